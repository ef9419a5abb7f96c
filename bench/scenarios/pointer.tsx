import { RectCanvas, RectNode } from 'rectnode';
import { createStage, toElements } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';
import { controlsOf, seededTree } from '../page/tree.ts';

/** In both margins, nearer the first button, while the second one's hitbox lies on top. */
const CONTESTED = [622, 310] as const;

/** Returns the way to put in two new buttons, so that no sample inherits the last one's verdict. */
function mountCrowd(onPressStart?: (name: string) => void) {
  const tree = seededTree(4);
  const crowd = toElements(RectNode, tree, controlsOf(tree));
  const stage = createStage();
  let generation = 0;
  return () =>
    stage.render(
      <RectCanvas>
        {crowd}
        <RectNode key={generation++} anchor="top-left" offset={[560, 260]} width={140} height={100} touch="solid">
          {['nearer', 'farther'].map((name, index) => (
            <RectNode
              key={name}
              anchor="top-left"
              offset={[40 + index * 30, 40]}
              width={20}
              height={20}
              hitSlop={12}
              onPressStart={() => onPressStart?.(name)}
            />
          ))}
        </RectNode>
      </RectCanvas>,
    );
}

/** A finger landing is `pointerover`, `pointerdown` and `touchstart` in one task. This times from the first to the last. */
export function pointerDown(): Scenario {
  let start: number | undefined;
  let end: number | undefined;
  const pressed: string[] = [];
  addEventListener('pointerover', () => (start ??= performance.now()), true);
  addEventListener('touchstart', () => (end = performance.now()), true);
  const renew = mountCrowd((name) => pressed.push(name));
  return {
    touchAt: CONTESTED,
    before() {
      renew();
      start = end = undefined;
    },
    run() {
      const winners = pressed.splice(0).join();
      if (winners !== 'nearer') throw new Error(`The nearer button should have been pressed, not "${winners}".`);
      return Number(end) - Number(start);
    },
  };
}

export function elementsFromPoint(): Scenario {
  return {
    before: mountCrowd(),
    run() {
      const start = performance.now();
      document.elementsFromPoint(...CONTESTED);
      return performance.now() - start;
    },
  };
}
