import { toSides } from '../../../core/geometry.ts';
import type { Shape } from '../../../core/hit/layers.ts';
import { shapeOf } from '../../../core/hit/shape.ts';
import { handlerRole, type PointerKind } from '../../../core/hit/touch.ts';
import { isWithin } from '../../../dom/measure/survey.ts';
import { partTarget, type PartTarget } from '../../../dom/measure/targets.ts';
import type { Check } from './checks.ts';
import type { View } from '../survey/frame.ts';
import { isControlNode, RULER_UNITS, type Item } from '../survey/model.ts';
import type { Run } from '../options.ts';
import { meet, shareLayer, type Suspect } from './suspects.ts';
import { winsSquare } from './wins-rect.ts';

/** The excess of a check that knows only yes or no. */
const BARELY = 1e-6;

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

/** `takers` is all that takes input, topmost first. */
export function smallTarget(suspect: Suspect, takers: Suspect[], { minTargetSize, pointer }: Run): Check | undefined {
  const { part, visible, fills, scroller } = suspect;
  if (!isControlNode(part) || part.scrolls || !visible || fills || suspect.collapsed || !minTargetSize) return;
  const { onPan, onPanStart, onPanEnd, ...rest } = part.node!.props;
  // A pan can begin on anything inside, and a lender's margin is meant for what is inside.
  const ownsInside =
    handlerRole(rest) !== 'control' && !!(onPan ?? onPanStart ?? onPanEnd ?? rest.hitSlop ?? rest.minTouchSize);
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
  return {
    fault: 'small-target',
    items: [suspect],
    // A ruler stays where it is, so it would make boxes that move as one seem to move apart.
    slots: rivals.flatMap(({ box, touch, clips }) => [box, touch, ...clips]),
    isCostly: rivals.some(({ ruler }) => ruler !== undefined),
    excess(view) {
      const seen = rivals.map((rival) => targetIn(view, rival, pointer));
      return winsSquare(seen[own]!, seen, minTargetSize) ? -BARELY : BARELY;
    },
  };
}
