import { perAxis, type Dimension } from '../geometry.ts';
import { checkPlacement, isAnchor, PLACEMENT_RULES } from '../placement/check.ts';
import type { PlacementProps } from '../placement/props.ts';
import { anchorsStretch, namesAnchor, placementOf, vectorOf } from '../placement/read.ts';
import { RIVALS } from '../validate/messages.ts';
import { isVec2 } from '../validate/rules.ts';

/* None of these props have been checked yet. */

const POSITION_SPELLINGS = [['inset', 'offset'], ['anchoredPosition'], ['offsetMin', 'offsetMax']];

const spellingOf = (key: string): string[] | undefined => POSITION_SPELLINGS.find((keys) => keys.includes(key));

/** Whether two props say the same thing in different ways. */
const areRivals = (one: string, other: string): boolean =>
  !!(RIVALS[one]?.includes(other) || RIVALS[other]?.includes(one)) ||
  (!!spellingOf(one) && !!spellingOf(other) && spellingOf(one) !== spellingOf(other));

const stretches = (props: PlacementProps, dimension: Dimension): boolean =>
  (props.anchor == null || isAnchor(props.anchor)) && anchorsStretch(props, dimension);

function layOver<Props extends PlacementProps>(under: Props, over: PlacementProps): Props {
  const said = Object.keys(over).filter((key) => over[key as keyof object] != null);
  const kept = Object.entries(under).filter(([key]) => !said.some((other) => areRivals(key, other)));
  return { ...Object.fromEntries(kept), ...over } as Props;
}

const OFFSETS = ['offsetMin', 'offsetMax'];

/** `offsetMin` and `offsetMax` give a position and a size. Apart, either can be replaced while the other stays. */
function withOffsetsApart<Props extends PlacementProps>(base: Props, layers: readonly PlacementProps[]): Props {
  if (!base.offsetMin && !base.offsetMax) return base;
  const keys = layers.flatMap(Object.keys);
  if (keys.some((key) => OFFSETS.includes(key)) || !keys.some((key) => areRivals('offsetMin', key))) return base;
  const { offsetMin, offsetMax, ...rest } = base;
  const placement = placementOf(
    checkPlacement({ ...base, inset: undefined, offset: undefined }, PLACEMENT_RULES, () => {}),
  );
  // Between stretched anchors, an inset says the size itself.
  const saysSize = (i: Dimension): boolean => stretches(base, i) && layers.some(({ inset }) => inset != null);
  const sizeDelta = perAxis((i) => (saysSize(i) ? 0 : vectorOf(placement, 'delta')[i]));
  return { ...rest, anchoredPosition: vectorOf(placement, 'position'), sizeDelta } as Props;
}

/** A `width` replaces half of a `sizeDelta`. The other half becomes the `height`, and the other way round. */
function keepOtherSize(props: PlacementProps, stack: readonly PlacementProps[]): void {
  const sizer = stack.map((layer) => 'sizeDelta' in layer).lastIndexOf(true);
  const { sizeDelta } = stack[sizer] ?? {};
  if (!isVec2(sizeDelta) || props.sizeDelta || props.offsetMin || props.offsetMax) return;
  for (const [i, key] of (['width', 'height'] as const).entries()) {
    if (!stack.slice(sizer + 1).some((layer) => key in layer)) props[key] = sizeDelta[i];
  }
}

/** A size means nothing on an axis that a later layer has stretched. */
function dropStretchedSizes(props: PlacementProps, base: PlacementProps, layers: readonly PlacementProps[]): void {
  if (stretches(props, 0)) delete props.width;
  if (stretches(props, 1)) delete props.height;
  const { sizeDelta } = props;
  const sizer = layers.map((layer) => !!layer.sizeDelta).lastIndexOf(true);
  if (!isVec2(sizeDelta) || !layers.slice(sizer + 1).some(namesAnchor)) return;
  const whenSized = layOver(base, layers[sizer] ?? {});
  props.sizeDelta = perAxis((i) => (stretches(props, i) && !stretches(whenSized, i) ? 0 : sizeDelta[i]));
}

/** Lays props over a node's own, the last on top. What says the same thing in another spelling gives way. */
export function mergeProps<Props extends PlacementProps>(given: Props, layers: readonly PlacementProps[]): Props {
  if (!layers.length) return given;
  const base = withOffsetsApart(given, layers);
  const props = layers.reduce<Props>(layOver, base);
  keepOtherSize(props, [base, ...layers]);
  dropStretchedSizes(props, base, layers);
  return props;
}
