import type { ReactElement } from 'react';
import { RectCanvas, RectImage } from 'rectnode';
import { frame } from '../../test/support/timing.ts';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

interface Options {
  kit: 'images' | 'divs';
  frames: number;
  art?: keyof typeof ART;
}

const BOXES = { boxSelector: '.box' };
const SCALE = 0.83;

function drawArt(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 48 });
  const context = canvas.getContext('2d')!;
  context.roundRect(0, 0, 48, 48, 8);
  context.fill();
  return canvas.toDataURL();
}

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48"><rect width="48" height="48" rx="8"/></svg>';

const ART = { png: drawArt(), svg: `data:image/svg+xml,${encodeURIComponent(SVG)}` };

/** Both kits are on a canvas, so that only the boxes differ. */
const grid = (count: number, box: (x: number, y: number, key: number) => ReactElement) => (
  <RectCanvas uiScale={SCALE}>
    {Array.from({ length: count }, (_, key) => box((key % 25) / 25, Math.floor(key / 25) / 20, key))}
  </RectCanvas>
);

const placed = (x: number, y: number) => ({ position: 'absolute', left: `${x * 100}%`, top: `${y * 100}%` }) as const;

const PANEL = { width: '3.8%', height: '4.6%' } as const;

const panels = (kit: Options['kit'], src: string) =>
  grid(500, (x, y, key) =>
    kit === 'images' ? (
      <RectImage key={key} className="box" anchor={[x, y]} pivot="top-left" {...PANEL} src={src} slice={8} />
    ) : (
      <div key={key} className="box" style={{ ...placed(x, y), ...PANEL, borderImage: `url(${src}) 8 fill / 8px` }} />
    ),
  );

export function mountPanels({ kit, art = 'png' }: Options): Scenario {
  const stage = createStage();
  return {
    before: () => stage.clear(),
    run: () => stage.render(panels(kit, ART[art])),
    rects: () => stage.rects(BOXES),
  };
}

export function resizePanels({ kit, frames, art = 'png' }: Options): Scenario {
  const stage = createStage();
  stage.render(panels(kit, ART[art]));
  return {
    async run() {
      for (let step = 1; step <= frames; step++) {
        stage.resize(1280 - 30 * step, 720 - 15 * step);
        await frame();
      }
    },
    rects: () => stage.rects(BOXES),
  };
}

const ICON = { width: 48, height: 36 };

const BY_HAND = {
  ...ICON,
  background: `url(${ART.png}) 0 0 / 100% 100%`,
  maskImage: 'conic-gradient(#000 calc(var(--amount, 1) * 360deg), #0000 0)',
};

/** Each kit sets one custom property on each box. */
export function cooldowns({ kit, frames }: Options): Scenario {
  const stage = createStage();
  const icon = (x: number, y: number, key: number) =>
    kit === 'images' ? (
      <RectImage
        key={key}
        className="box"
        anchor={[x, y]}
        pivot="top-left"
        {...ICON}
        src={ART.png}
        fillFrom="clockwise"
      />
    ) : (
      <div key={key} className="box" style={{ ...placed(x, y), ...BY_HAND }} />
    );
  stage.render(grid(50, icon));
  const boxes = [...stage.host.querySelectorAll<HTMLElement>(BOXES.boxSelector)];
  const property = kit === 'images' ? '--rect-fill' : '--amount';
  return {
    async run() {
      for (let step = 0; step < frames; step++) {
        boxes.forEach(({ style }, index) => style.setProperty(property, `${((step + index) % frames) / frames}`));
        await frame();
      }
    },
    rects: () => stage.rects(BOXES),
  };
}
