import { toSides } from '../../../core/geometry.ts';
import type { Shape } from '../../../core/hit/layers.ts';
import { shapeOf } from '../../../core/hit/shape.ts';
import { handlerRole, type PointerKind } from '../../../core/hit/touch.ts';
import { isWithin } from '../../../dom/measure/survey.ts';
import { partTarget, type PartTarget } from '../../../dom/measure/targets.ts';
import type { Run } from '../options.ts';
import type { View } from '../survey/gauges.ts';
import type { Item } from '../survey/model.ts';
import { RULER_UNITS } from '../survey/text.ts';
import type { Check } from './check.ts';
import { meet, shareLayer, type Suspect } from './suspects.ts';
import { greatestLoss, largestRect, touchAreaOf, type TouchArea } from './touch-area.ts';
import { winsSquare } from './wins-square.ts';

/** The audit's boxes are in px, so the slop must be too. */
function shapeIn(view: View, { part, box, ruler }: Item, pointer: PointerKind): Shape | undefined {
  if (ruler === undefined) return;
  const { props, canvas } = part.node!;
  const [across, down] = [view(ruler).width / RULER_UNITS, view(ruler).height / RULER_UNITS];
  const { top, right, bottom, left } = toSides(props.hitSlop);
  const hitSlop = { top: top * down, right: right * across, bottom: bottom * down, left: left * across };
  return shapeOf(view(box), { props: { ...props, hitSlop }, canvas }, pointer);
}

function targetIn(view: View, item: Item, pointer: PointerKind): PartTarget {
  const target = partTarget(item.part, view(item.box), view(item.touch), item.clips.map(view));
  target.shape = shapeIn(view, item, pointer);
  return target;
}

/** The grid that measures an area may make it a little too large or too small, but not by enough to change the verdict. */
const BARELY = 0.01;

/** `takers` is all that takes input, topmost first. */
export function smallTarget(suspect: Suspect, takers: Suspect[], { minTargetSize, pointer }: Run): Check | undefined {
  const { part, visible, fills, scroller } = suspect;
  if (!suspect.isControl || part.scrolls || !visible || fills || suspect.collapsed || !minTargetSize) return;
  const { onPan, onPanStart, onPanEnd, ...rest } = part.node?.props ?? {};
  // A pan can begin on anything inside, and the margin of a lender or a label is meant for what is inside.
  const ownsInside = part.node
    ? handlerRole(rest) !== 'control' && !!(onPan ?? onPanStart ?? onPanEnd ?? rest.hitSlop ?? rest.minTouchSize)
    : part.element.localName === 'label';
  const rivals = takers.filter(
    (other) =>
      other === suspect ||
      (meet(suspect, other) &&
        shareLayer(suspect, other) &&
        other.scroller === scroller &&
        !(ownsInside && isWithin(other.part, part)) &&
        // What a control stands on never takes a point from it.
        !isWithin(part, other.part)),
  );
  const own = rivals.indexOf(suspect);
  const targetsIn = (view: View): PartTarget[] => rivals.map((rival) => targetIn(view, rival, pointer));
  function areaIn(view: View): TouchArea {
    const targets = targetsIn(view);
    return touchAreaOf(targets[own]!, targets);
  }
  const lackIn = (view: View): number => minTargetSize - Math.min(...largestRect(areaIn(view)));
  function fails(view: View): boolean {
    const targets = targetsIn(view);
    return !winsSquare(targets[own]!, targets, minTargetSize);
  }
  return {
    kind: 'small-target',
    items: [suspect],
    // A ruler stays where it is, so it would make boxes that move as one seem to move apart.
    slots: rivals.flatMap(({ box, touch, clips }) => [box, touch, ...clips]),
    isCostly: rivals.some(({ ruler }) => ruler !== undefined),
    fails,
    excess(view) {
      const lack = lackIn(view);
      return fails(view) ? Math.max(lack, BARELY) : Math.min(lack, -BARELY);
    },
    severity: lackIn,
    cause(view) {
      const area = areaIn(view);
      const [width, height] = largestRect(area);
      return { is: 'small-area', width, height, loss: greatestLoss(area, suspect.clippers) };
    },
  };
}
