/* What an audit could not see, in words. */
import { hasLayout, isOnTop } from '../../dom/measure/boxes.ts';
import { CANVAS, CARRIER, MARKER, NODE } from '../../dom/node/parts.ts';
import { listBranches, type Branches } from './branches.ts';
import { MATRIX, sceneIn } from './scene-root.ts';
import type { Host } from './screen/host.ts';
import type { Frame } from './survey/frame.ts';
import { keyNodes, labelOf } from './survey/labels.ts';
import { ownRules, sheetsOf } from './survey/style-rules.ts';
import type { PassedOver } from './types.ts';
import { count, excuseOf, someOf } from './wording.ts';

const AS_ELEMENT = 'An element stood in for the window, so media queries, vw and resize listeners did not follow it.';

const ON_TOP =
  'The real window places a modal dialog or a popover, so it was not checked against the edges of the screen.';

const LATE_LAYOUT = {
  unknown: 'If a ResizeObserver or a debounced resize listener sets the layout, that was not seen.',
  partly:
    'A ResizeObserver or a debounced resize listener sets the layout. It was too slow to be followed to every width.',
};

/** The outermost nodes that no screen showed, such as a closed menu. */
function neverShown(root: Element, shown: Set<string>): string[] {
  const keys = keyNodes(root);
  const hidden = new Set(
    sceneIn(root).filter((each) => each.matches(NODE) && !each.closest(CARRIER) && !shown.has(keys.get(each)!)),
  );
  return [...hidden].filter((each) => !hidden.has(each.parentElement!.closest(NODE)!)).map(labelOf);
}

/** A picture that is this many times too wide or too tall looks so. */
const STRETCH = 1.2;

/** The names of the pictures that a frame draws out of their own shape. */
export const stretchedIn = ({ model, boxes, states }: Frame): string[] =>
  model.items.flatMap(({ plates }, index) =>
    plates.flatMap(({ part, box, shape }) => {
      if (!shape || !states[index]!.visible) return [];
      const stretch = boxes[box]!.width / boxes[box]!.height / shape;
      return Math.max(stretch, 1 / stretch) > STRETCH ? labelOf(part.element) : [];
    }),
  );

interface Sight {
  host: Host;
  /** What is to be said of a layout that comes late. */
  lateness: 'none' | 'unknown' | 'partly';
  branches: Branches;
  /** The keys of all that was laid out and not hidden, on any screen. */
  shown: Set<string>;
  stretched: Set<string>;
}

export function unseenIn({ host: { root, isWindow }, lateness, branches, shown, stretched }: Sight): string[] {
  const hidden = neverShown(root, shown);
  const all = listBranches(branches);
  const held = new Set(all.filter(({ holds }) => holds).map(({ condition }) => condition));
  const unmet = [...new Set(all.map(({ condition }) => condition))].filter((condition) => !held.has(condition));
  const opaque = [...root.querySelectorAll(`${CANVAS} :is(canvas,iframe)`)].filter(
    (each) => hasLayout(each) && !root.contains(each.closest(MATRIX)),
  );
  const sentences = [
    hidden.length > 0 && `Hidden on every screen, and so not audited: ${someOf(hidden)}.`,
    unmet.length > 0 && `No audited screen meets ${someOf(unmet.map((condition) => `"${condition}"`))}.`,
    stretched.size > 0 &&
      `Stretched out of shape on some screen, which may or may not be meant: ${someOf([...stretched])}.`,
    opaque.length > 0 &&
      `What is drawn inside ${count(opaque.length, '<canvas> or <iframe> element')} was not audited.`,
    sheetsOf([root]).some((sheet) => !ownRules(sheet)) &&
      'A stylesheet from another origin could not be read, so a query there may have been missed.',
    !isWindow && AS_ELEMENT,
    !isWindow && [...root.querySelectorAll('dialog,[popover]')].some(isOnTop) && ON_TOP,
    lateness !== 'none' && LATE_LAYOUT[lateness],
  ];
  return sentences.filter((sentence) => sentence !== false);
}

export const markersIn = (root: Element): PassedOver[] =>
  [
    ...new Set([...root.querySelectorAll(MARKER)].filter((each) => !root.contains(each.closest(MATRIX))).map(labelOf)),
  ].map((name) => excuseOf('marker', [name]));
