import { cloneElement, isValidElement, type ReactElement, type ReactNode } from 'react';
import { mapCases, valuesOf, type Cases } from '../../core/adapt/cases.ts';
import type { Attributes } from '../../dom/node/attributes.ts';
import { CHILD_DEFAULTS, FLOW_DEFAULTS } from '../../dom/style/container-rules.ts';
import type { Style } from '../../dom/style/lengths.ts';
import { switchedStyle } from '../../dom/style/switches.ts';

/* A node is rendered once for each kind of screen, and these are merged into one element whose CSS switches. */

type Rendered = ReactElement<Attributes & { style?: Style; children?: ReactNode }>;

const partName = ({ props }: Rendered): unknown => props['data-rect-part'];

const isOurs = (child: ReactNode): child is Rendered =>
  isValidElement<Attributes>(child) && ['part', 'node', 'hitbox'].some((what) => `data-rect-${what}` in child.props);

const childrenIn = ({ props: { children } }: Rendered): ReactNode[] =>
  Array.isArray(children) ? children : [children];

const isHidden = (element: Rendered): boolean =>
  !!element.props.hidden ||
  (!!partName(element) && childrenIn(element).some((child) => isOurs(child) && isHidden(child)));

const DEFAULTS: Record<string, Record<string, Style>> = {
  'data-rect-flow': FLOW_DEFAULTS,
  'data-rect-child': CHILD_DEFAULTS,
};

const wordsOf = (props: Attributes, attribute: string): string[] => `${props[attribute] ?? ''}`.match(/\S+/g) ?? [];

/** One list of cases for each aspect. They all begin with the same case, and no two change the same CSS property. */
type Aspects = Cases<Rendered>[];

/** CSS cannot switch an attribute. The words that hold on only some screens are said by the style instead. */
function styleOf(element: Rendered, constant: Attributes): Style {
  const defaults = Object.entries(DEFAULTS).flatMap(([attribute, styleOfWord]) =>
    wordsOf(element.props, attribute)
      .filter((word) => !wordsOf(constant, attribute).includes(word))
      .map((word) => styleOfWord[word]),
  );
  return Object.assign({}, ...defaults, element.props.style);
}

function mergeStyles(aspects: Aspects, constant: Attributes): Style {
  const first = styleOf(valuesOf(aspects[0]!)[0]!, constant);
  const style = { ...first };
  for (const cases of aspects) {
    const switched = switchedStyle(mapCases(cases, (element) => styleOf(element, constant)));
    for (const property in switched) if (switched[property] !== first[property]) style[property] = switched[property];
  }
  return style;
}

function mergeAttributes(aspects: Aspects): Attributes {
  const all = [...new Set(aspects.flatMap(valuesOf))].map(({ props }) => props);
  const props: Attributes = {};
  for (const each of all) for (const key in each) props[key] ??= each[key];
  for (const attribute in DEFAULTS) {
    const isAlways = (word: string): boolean => all.every((each) => wordsOf(each, attribute).includes(word));
    if (props[attribute]) props[attribute] = wordsOf(all[0]!, attribute).filter(isAlways).join(' ');
  }
  if (props['data-rect-touch']) {
    props['data-rect-touch'] = [...new Set(all.flatMap((each) => wordsOf(each, 'data-rect-touch')))].join(' ');
  }

  let style = mergeStyles(aspects, props);
  const hidden = aspects.map((cases) => mapCases(cases, isHidden)).find((cases) => 'question' in cases);
  if (hidden) {
    props.hidden = undefined;
    style = { ...style, ...switchedStyle(mapCases(hidden, (is) => ({ display: is ? 'none' : style.display }))) };
  }
  if (Object.keys(style).length) props.style = style;
  return props;
}

/** One element that is each of these on its own screens. */
export function mergeElements(given: Cases<ReactElement>[]): ReactElement<Attributes> {
  const aspects = given as Aspects;
  const placed = valuesOf(aspects[0]!);
  // A clip that takes its size from its content serves a node that has sizes, too.
  const hug = placed.find((element) => partName(element) === 'hug');
  if (hug) return hug;

  const first = placed[0]!;
  const { children, ...props } = mergeAttributes(aspects);
  // A canvas's own box cannot depend on conditions that are about that box.
  if ('data-rect-canvas' in props) props.style = first.props.style;
  if (!childrenIn(first).some(isOurs)) return cloneElement(first, props);
  const merged = childrenIn(first).map((child, index) =>
    isOurs(child)
      ? mergeElements(aspects.map((cases) => mapCases(cases, (element) => childrenIn(element)[index] as Rendered)))
      : child,
  );
  return cloneElement(first, props, ...merged);
}
