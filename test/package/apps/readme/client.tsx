import { createRoot } from 'react-dom/client';
// The check writes this file from the README.
import { Hud } from './hud';

const calls: string[] = [];
Object.assign(window, { calls });

createRoot(document.getElementById('root')!).render(<Hud score={1200} close={() => calls.push('close')} />);
