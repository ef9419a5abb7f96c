import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Hud } from './hud';

hydrateRoot(
  document.getElementById('root')!,
  <StrictMode>
    <Hud />
  </StrictMode>,
);
