import { createRoot } from 'react-dom/client';
import { RectCanvas, RectNode } from 'rectnode';
import { Hud } from './hud.tsx';

const element = document.getElementById('root')!;
const root = createRoot(element);
const showHud = (): void => root.render(<Hud width={Number(element.dataset.width)} />);

// With `?first=WORDS`, it shows those until `&fetch=PATH` has answered or `&timer=MS` has passed.
const { first, fetch: path, timer } = Object.fromEntries(new URLSearchParams(location.search));
if (first) {
  root.render(
    <RectCanvas>
      <RectNode name="first">{first}</RectNode>
    </RectCanvas>,
  );
  if (path) void fetch(path).then(showHud);
  else setTimeout(showHud, Number(timer));
} else showHud();
