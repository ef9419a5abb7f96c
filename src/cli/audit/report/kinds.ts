import type { FindingKind } from '../../../review/audit/types.ts';

/** Each kind of fault, and its usual cure, for someone who does not code. */
export const KINDS: Record<FindingKind, { name: string; advice: string }> = {
  'off-screen': { name: 'Off the edge', advice: 'Move it in, or let it shrink with the screen.' },
  overlap: {
    name: 'Overlap',
    advice: 'Let the two shrink, or put one below the other where there is no room for both.',
  },
  collapsed: { name: 'Squeezed to nothing', advice: 'Make its margins smaller, or give it a smallest size.' },
  'small-target': { name: 'Hard to hit', advice: 'Make it larger, or leave more space around it.' },
  'unsafe-area': {
    name: 'Under the notch or a bar',
    advice: 'Keep it inside the part of the screen that is always clear.',
  },
  'content-overflow': { name: 'Spills over', advice: 'Let it grow with what it holds, or give it more room.' },
  'small-text': { name: 'Hard to read', advice: 'Use larger text, or do not let the layout shrink so far.' },
  'clipped-text': { name: 'Text cut off', advice: 'Let the text wrap or shrink to fit, or end it with “…”.' },
  unreachable: {
    name: 'Out of reach by keys or pad',
    advice: 'Line it up with a neighbour, so that an arrow points at it.',
  },
  'hidden-control': { name: 'Hidden button', advice: 'Give it room, or bring it in front of what covers it.' },
};
