import type { ComponentProps } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import { frame, sleep } from '../../test/support/timing.ts';
import { createStage, toElements, type BoxProps } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';
import { controlsOf, seededTree } from '../page/tree.ts';

let renders = 0;

/** A node renders its `as` component whenever it renders itself, and production builds have no Profiler. */
function Counted(props: ComponentProps<'div'>) {
  renders++;
  return <div {...props} />;
}

const CountedNode = (props: BoxProps) => <RectNode as={Counted} {...props} />;

export function count({ after }: { after: 'mount' | 'resize' | 'move' }): Scenario {
  const tree = seededTree(4);
  const nodes = toElements(CountedNode, tree, controlsOf(tree));
  const stage = createStage();
  const draw = (shift: number) =>
    stage.render(
      <RectCanvas referenceSize={[1280, 720]}>
        <RectNode anchor="stretch" offset={[shift, 0]}>
          {nodes}
        </RectNode>
      </RectCanvas>,
    );
  const actions = { mount: () => draw(0), resize: () => stage.resize(900, 700), move: () => draw(25) };
  return {
    before() {
      stage.resize(1280, 720);
      if (after === 'mount') stage.render(null);
      else draw(0);
    },
    async run() {
      renders = 0;
      actions[after]();
      await frame();
      await sleep(400);
      return renders;
    },
  };
}
