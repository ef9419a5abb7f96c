import { createRef } from 'react';
import { RectCanvas, RectFollower, RectNode } from 'rectnode';
import { frame, sleep } from '../../test/support/timing.ts';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

const COUNT = 100;
const BELOW = { anchor: 'bottom', pivot: 'top', offset: [0, 4], width: 60, height: 16 } as const;

/** Targets on a grid, in a group that can be moved, each with a label below it. */
function mount(labels: 'followers' | 'children') {
  const group = createRef<HTMLDivElement>();
  const score = createRef<HTMLDivElement>();
  const targets = Array.from({ length: COUNT }, () => createRef<HTMLDivElement>());
  const stage = createStage();
  stage.resize(1280, 720);
  stage.render(
    <RectCanvas referenceSize={[1600, 900]}>
      <RectNode ref={score} anchor="top" width={100} height={10} />
      <RectNode ref={group} anchor="stretch" inset={60}>
        {targets.map((ref, index) => (
          <RectNode
            key={index}
            ref={ref}
            anchor={[(index % 10) / 10, Math.floor(index / 10) / 10]}
            width={40}
            height={30}
          >
            {labels === 'children' && <RectNode {...BELOW}>{index}</RectNode>}
          </RectNode>
        ))}
      </RectNode>
      {labels === 'followers' &&
        targets.map((ref, index) => <RectFollower key={index} target={ref} {...BELOW} children={index} />)}
    </RectCanvas>,
  );
  return { group, score };
}

/** Counts the reads of the page and the frames asked for, through an idle second and then a bar's changing width. */
export function rest(): Scenario {
  const { score } = mount('followers');
  let calls = 0;
  const counted = [
    [window, 'getComputedStyle'],
    [window, 'requestAnimationFrame'],
    [Element.prototype, 'getBoundingClientRect'],
    [Element.prototype, 'getClientRects'],
    [Document.prototype, 'getAnimations'],
  ] as unknown as [Record<string, (...args: unknown[]) => unknown>, string][];
  for (const [owner, name] of counted) {
    const original = owner[name]!;
    owner[name] = function (...args) {
      calls++;
      return original.apply(this, args);
    };
  }
  return {
    async before() {
      for (let count = 0; count < 10; count++) await frame();
    },
    async run() {
      calls = 0;
      await sleep(1000);
      for (let width = 10; width < 40; width++) {
        score.current!.style.width = `${width}px`;
        await sleep(16);
      }
      return calls;
    },
  };
}

export function move({ labels, frames }: { labels: 'followers' | 'children'; frames: number }): Scenario {
  const { group } = mount(labels);
  return {
    async run() {
      for (let time = 1; time <= frames; time++) {
        group.current!.style.left = `${60 + time}px`;
        await frame();
      }
    },
  };
}
