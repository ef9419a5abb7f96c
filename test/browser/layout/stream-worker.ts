import { renderToReadableStream } from 'react-dom/server';
import { gate, gatedScene } from './gated-scene.tsx';

const slow = gate();
const stream = await renderToReadableStream(gatedScene(slow));
const html = new Response(stream).text();
setTimeout(slow.open);
postMessage(await html);
