import { auditLayout, proposeMends } from 'rectnode/review';
import css from '../../stories/review/broken-hud.css?inline';
import { BrokenHud } from '../../stories/review/BrokenHud.tsx';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

function onBrokenHud(work: (host: HTMLElement) => Promise<void>): Scenario {
  const stage = createStage();
  document.head.appendChild(document.createElement('style')).textContent = css;
  stage.render(<BrokenHud />);
  return {
    async run() {
      const start = performance.now();
      await work(stage.host);
      return performance.now() - start;
    },
  };
}

export const audit = (): Scenario =>
  onBrokenHud(async (host) => {
    if (!(await auditLayout(host)).length) throw new Error('The audit missed the planted faults.');
  });

export const mends = (): Scenario =>
  onBrokenHud(async (host) => {
    const left = (await proposeMends(host)).filter(({ fault, reason }) => reason && fault.kind !== 'unsafe-area');
    if (left.length) throw new Error(`No mend was found for: ${left[0]!.fault.message}`);
  });
