import { createRoot } from 'react-dom/client';
import { RectCanvas } from 'rectnode';
import { panels } from '../scenarios/audit.tsx';

const host = document.body.appendChild(document.createElement('div'));
host.style.cssText = 'position:fixed;inset:0';
createRoot(host).render(<RectCanvas>{panels(location.search === '?adapts')}</RectCanvas>);
