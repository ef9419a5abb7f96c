import { createRoot } from 'react-dom/client';
import { Hud } from './hud.tsx';

const root = document.getElementById('root')!;
createRoot(root).render(<Hud width={Number(root.dataset.width)} />);
