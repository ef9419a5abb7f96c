import { expect, test } from 'vitest';
import { adapt } from '../../src/react/adaptive/adapt.ts';
import type { NodeType } from '../../src/react/describe.ts';
import { PLAIN_NODE } from '../../src/react/RectNode.tsx';

/** How many times one render describes a node. */
function casesIn(when: object): number {
  let count = 0;
  const type: NodeType = { ...PLAIN_NODE, describe: (...given) => (count++, PLAIN_NODE.describe(...given)) };
  adapt(type, { width: 10, height: 10, when }, {}, undefined);
  return count;
}

const CONDITIONS = [
  ...['portrait', 'touch'],
  ...[900, 800, 700, 600, 500].flatMap((px) => [`width < ${px}`, `height < ${px}`]),
];

test.each([1, 2, 4, 8, 12])('%i conditions that set the same props are one case each', (count) => {
  const entries = CONDITIONS.slice(0, count).map((condition, i) => [condition, { width: 20 + i, offset: [i, 0] }]);
  expect(casesIn(Object.fromEntries(entries))).toBe(count + 1);
});

test('so are conditions on props that have nothing to do with one another', () => {
  const when = {
    portrait: { width: 20 },
    touch: { hitSlop: 8 },
    'width < 400': { hidden: true },
    'height < 400': { scale: 0.8 },
  };
  expect(casesIn(when)).toBe(5);
});
