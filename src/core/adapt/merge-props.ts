import { perAxis, subtract, ZERO, type Dimension } from '../geometry.ts';
import { isAnchor } from '../placement/check.ts';
import type { PlacementProps } from '../placement/props.ts';
import { anchorsStretch, namesAnchor } from '../placement/read.ts';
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

const SIZES = ['width', 'height', 'sizeDelta', 'offsetMin', 'offsetMax'];

/** `offsetMin` and `offsetMax` give a size too. It outlives them if only their position was replaced. */
function keepSizeOfOffsets(props: PlacementProps, base: PlacementProps, layers: readonly PlacementProps[]): void {
  if (!(base.offsetMin || base.offsetMax) || props.offsetMin || props.offsetMax) return;
  const [min, max] = [base.offsetMin ?? ZERO, base.offsetMax ?? ZERO];
  if (!isVec2(min) || !isVec2(max) || layers.some((layer) => SIZES.some((key) => key in layer))) return;
  // Between stretched anchors, an inset says the size itself.
  props.sizeDelta = perAxis((i) => (props.inset != null && stretches(props, i) ? 0 : subtract(max, min)[i]));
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
export function mergeProps<Props extends PlacementProps>(base: Props, layers: readonly PlacementProps[]): Props {
  if (!layers.length) return base;
  const props = layers.reduce<Props>(layOver, base);
  keepSizeOfOffsets(props, base, layers);
  dropStretchedSizes(props, base, layers);
  return props;
}
