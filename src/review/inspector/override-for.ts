import { withOverrides, type Override } from '../../core/adapt/when.ts';
import { ZERO } from '../../core/geometry.ts';
import { PLACEMENT_RULES } from '../../core/placement/check.ts';
import type { Placement } from '../../core/placement/props.ts';
import { namesAnchor, placementOf, vectorOf } from '../../core/placement/read.ts';
import { round } from '../../core/print/jsx.ts';
import { placementPropsIn } from '../../core/print/shortest.ts';

type Props = Record<string, unknown>;

/** What says the same as leaving a prop out. Where nothing does, `undefined` is written. */
const NEUTRAL: Props = { anchor: 'center', inset: 0, offset: ZERO, anchoredPosition: ZERO, rotation: 0, scale: 1 };

/** Equal for two placements that do the same. In a container, naming an anchor and an `offset` count by themselves. */
export function meaningOf(placement: Placement, isContained: boolean): string {
  const { offset = ZERO, rotation = 0, scale = 1, ...model } = placementOf(placement);
  const meaning = [model, rotation, scale, isContained && [offset, namesAnchor(placement)]];
  return JSON.stringify(meaning, (_, value) => (typeof value === 'number' ? round(value, 5) : value));
}

/** An override changed so that over `under` it gives `wanted`. It gains no more props than that takes. */
export function overrideFor(override: Override, under: Placement, wanted: Placement, isContained: boolean): Override {
  const meant = meaningOf(wanted, isContained);
  const gives = (props: Props): boolean =>
    meaningOf(withOverrides(under, [{ ...override, props }]), isContained) === meant;
  const unsaid = Object.keys({ ...placementPropsIn(override.props), ...under }).map((key) => [key, undefined]);
  const others = Object.entries(override.props).filter(([key]) => !(key in PLACEMENT_RULES));
  const neutral: Props = { ...NEUTRAL, pivot: vectorOf(placementOf(wanted), 'pivot') };

  let props: Props = { ...wanted, ...Object.fromEntries(unsaid), ...wanted, ...Object.fromEntries(others) };
  for (const key of Object.keys(props)) {
    const { [key]: value, ...without } = props;
    // What the author wrote may be there to beat another condition.
    if (value !== undefined && key in override.props) continue;
    const simpler = [without, { ...props, [key]: value ?? neutral[key] }].find(gives);
    props = simpler ?? props;
  }
  return { ...override, props };
}
