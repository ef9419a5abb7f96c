import type { KnownFault } from '../../../src/cli/audit/baseline/format.ts';
import { compare } from '../../../src/cli/audit/compare.ts';
import { outcomeOf, type Outcome } from '../../../src/cli/audit/outcome.ts';
import type { Screens } from '../../../src/cli/audit/settings.ts';
import type { Site } from '../../../src/cli/audit/site.ts';
import type { Visit } from '../../../src/cli/audit/examine.ts';
import { ALL_KINDS, type Coverage, type Finding } from '../../../src/review/audit/types.ts';

export const SCREENS: Screens = {
  widths: [320, 2560],
  devices: [],
  kinds: ALL_KINDS,
  places: [{ height: 700, widths: [320, 2560] }],
};

export const COVERAGE: Coverage = { nodes: 12, screens: 2241, places: SCREENS.places, passedOver: [], unseen: [] };

export const overlap = (from: number, to: number, nodes = ['score', 'timer']): Finding => ({
  kind: 'overlap',
  nodes,
  height: 700,
  widths: [from, to],
  message: `${nodes[0]} overlaps ${nodes[1]} at ${from === to ? `width ${from}` : `widths ${from} to ${to}`} (height 700)`,
  detail: `by 9 px at width ${from}`,
  worstWidth: from,
});

export const knownOverlap = (target: string, from: number, to: number, nodes = ['score', 'timer']): KnownFault => ({
  target,
  kind: 'overlap',
  nodes,
  screens: [{ height: 700, widths: [from, to] }],
});

type Told = Finding[] | { error: string } | { skipped: string };

/** The outcome of a run over a Storybook that has these stories, and one more, `left-out`, that the run leaves out. */
export function outcomeWith(stories: Record<string, Told>, baseline?: KnownFault[], site?: Partial<Site>): Outcome {
  const visits = Object.entries(stories).map(([id, told]): Visit => {
    const target = {
      id,
      title: `Hud/${id}`,
      url: `http://127.0.0.1:6006/sb/iframe.html?id=${id}`,
      noun: 'story' as const,
    };
    if (!Array.isArray(told)) return { target, nodes: [], findings: [], faults: [], mended: [], ...told };
    const known = baseline?.filter((fault) => fault.target === id) ?? [];
    return {
      target,
      nodes: [],
      findings: told,
      screens: SCREENS,
      coverage: COVERAGE,
      ...compare(told, known, SCREENS),
    };
  });
  const targets = visits.map(({ target }) => target);
  const hasLost = (id: string): boolean => !(id in stories) && id !== 'left-out';
  return outcomeOf(
    { name: 'built', id: 'built', noun: 'story', targets, hasLost, close() {}, ...site },
    visits,
    baseline,
  );
}
