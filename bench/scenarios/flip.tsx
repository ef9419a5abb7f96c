import type { ComponentProps } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import { frame } from '../../test/support/timing.ts';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

const PLACES = Array.from({ length: 1000 }, (_, index) => [(index % 40) * 16, Math.floor(index / 40) * 16] as const);

let renders = 0;

function Counted(props: ComponentProps<'div'>) {
  renders++;
  return <div {...props} />;
}

const nodes = (as: 'div' | typeof Counted) => (
  <RectCanvas>
    {PLACES.map(([x, y], key) => (
      <RectNode
        key={key}
        as={as}
        className="box"
        anchor="top-left"
        offset={[x, y]}
        width={12}
        height={12}
        when={{ portrait: { anchor: 'bottom-left', offset: [y, -x] } }}
      />
    ))}
  </RectCanvas>
);

const BY_HAND = `.box{position:absolute;width:12px;height:12px;left:var(--x);top:var(--y)}
@container (orientation:portrait){.box{left:var(--y);top:auto;bottom:var(--x)}}`;

const divs = (
  <div style={{ position: 'absolute', inset: 0, containerType: 'size' }}>
    <style>{BY_HAND}</style>
    {PLACES.map(([x, y], key) => (
      <div key={key} className="box" style={{ '--x': `${x}px`, '--y': `${y}px` } as object} />
    ))}
  </div>
);

/** Turns the screen, `frames` times. `counted` gives the number of renders that this caused. */
export function flip({ scene, frames }: { scene: 'nodes' | 'counted' | 'divs'; frames: number }): Scenario {
  const stage = createStage();
  stage.render(scene === 'divs' ? divs : nodes(scene === 'counted' ? Counted : 'div'));
  return {
    async run() {
      renders = 0;
      for (let turn = 0; turn < frames; turn++) {
        stage.resize(turn % 2 ? 680 : 720, 700);
        await frame();
      }
      return renders;
    },
    rects: () => stage.rects({ boxSelector: '.box' }),
  };
}
