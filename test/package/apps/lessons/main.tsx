import { StrictMode, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

const pasted = import.meta.glob<ComponentType>('./pasted/*.tsx', { import: 'default' });
const App = await pasted[`./pasted/${location.search.slice(1)}.tsx`]();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
