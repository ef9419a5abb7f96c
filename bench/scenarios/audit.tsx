import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';
import { auditLayout } from 'rectnode/review';
import { createRandom } from '../../test/support/random.ts';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

/** Each of the three flips within the widths that are audited. */
const WHEN = { portrait: { height: 160 }, 'width < 600': { width: 150 }, 'width >= 1600': { height: 180 } } as const;

/** 20 panels of 9 buttons and labels. They fit a wide screen and collide on a narrow one, so there is much to find. */
export function panels(adapts: boolean) {
  const random = createRandom(3);
  return Array.from({ length: 20 }, (_, panel) => (
    <RectNode
      key={panel}
      name={`panel ${panel}`}
      anchor={[(panel % 5) / 4, Math.floor(panel / 5) / 3]}
      pivot={[(panel % 5) / 4, Math.floor(panel / 5) / 3]}
      width={random.integer(150, 240)}
      height={150}
      when={adapts ? WHEN : undefined}
      style={{ background: '#ddd' }}
    >
      {Array.from({ length: 9 }, (_, item) => {
        const point = [(item % 3) / 2, Math.floor(item / 3) / 2] as const;
        const kind = random.chance(0.3) ? { width: 44, height: 44, onPress() {} } : {};
        return (
          <RectNode key={item} name={`item ${panel}.${item}`} anchor={point} pivot={point} {...kind}>
            {random.integer(1, 999)}
          </RectNode>
        );
      })}
    </RectNode>
  ));
}

export function audit({ inSafeArea = false, adapts = false } = {}): Scenario {
  const stage = createStage();
  const scene = panels(adapts);
  stage.render(<RectCanvas>{inSafeArea ? <RectSafeArea>{scene}</RectSafeArea> : scene}</RectCanvas>);
  return {
    async run() {
      const start = performance.now();
      const findings = await auditLayout(stage.host, { widths: [320, 2560], heights: [640, 800, 1080] });
      if (findings.length === 0) throw new Error('The audit missed the panels that collide.');
      return performance.now() - start;
    },
  };
}
