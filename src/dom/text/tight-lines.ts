import { styleOf } from '../measure/boxes.ts';
import { perDocument } from '../node/shared.ts';
import { holdRules } from '../style/adopt.ts';

/*
 * Letters stick out of a line that is tighter than their font, and the node's clip would cut off their tails and
 * accents. Once such a text is fitted, nothing else of it sticks out, so the node clips only at its sides.
 */

/** About how tall letters are, in ems. */
const LETTER_HEIGHT = 1.2;

const TIGHT = 'data-rect-tight';

const holdRule = perDocument('tight-lines', (document) =>
  holdRules(document, `[${TIGHT}]{overflow-y:visible!important}`),
);

function isTight(box: HTMLElement): boolean {
  const { lineHeight, fontSize } = styleOf(box);
  return (
    parseFloat(lineHeight) < LETTER_HEIGHT * parseFloat(fontSize) - 0.01 &&
    styleOf(box.parentElement!).overflowX === 'clip'
  );
}

/** For the boxes of texts that have just been fitted. What clips one is its parent. */
export function spareTightLines(boxes: HTMLElement[]): void {
  const tight = new Set(boxes.filter(isTight));
  for (const box of tight) holdRule(box);
  for (const box of boxes) box.parentElement!.toggleAttribute(TIGHT, tight.has(box));
}
