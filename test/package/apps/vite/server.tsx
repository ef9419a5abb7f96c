import { renderToString } from 'react-dom/server';
import { Hud } from './hud';

console.warn = console.error = (...parts) => {
  throw new Error(`Rendering on the server warned: ${parts.join(' ')}`);
};

console.log(renderToString(<Hud />));
