import type { Override } from '../../core/adapt/when.ts';
import { PLACEMENT_RULES } from '../../core/placement/check.ts';
import { Code, printProps } from '../../core/print/jsx.ts';
import { shortestProps } from '../../core/print/shortest.ts';
import { draftOf, flipFor, isMarker, markerPlacement, mustNameAnchor } from './draft.ts';
import { componentOf, type Subject } from './subject.ts';

/** Whether a value can be written down. The depth is a guard against cycles. */
export function isData(value: unknown, depth = 4): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || !value) return typeof value === 'string' || typeof value === 'boolean';
  if (Array.isArray(value)) return depth > 0 && value.every((item) => isData(item, depth - 1));
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  return depth > 0 && isPlain && Object.values(value).every((field) => field == null || isData(field, depth - 1));
}

function printChildren(children: unknown): string {
  const shown = [children].flat(Infinity).filter((child) => child != null && typeof child !== 'boolean');
  if (!shown.every((child) => typeof child === 'string' || typeof child === 'number'))
    return '{/* children as before */}';
  const text = shown.join('');
  // JSX trims some white space, reads entities, and gives braces and angles a meaning.
  return /^\s|\s$|[{}<>&\p{C}\p{Zl}\p{Zp}]/u.test(text) ? `{${JSON.stringify(text)}}` : text;
}

/** Here `undefined` says something: that a prop of the node's own does not apply. */
function printWhen(overrides: Override[]): string[] {
  const spelled = (props: object): object =>
    Object.fromEntries(Object.entries(props).map(([key, value]) => [key, value ?? new Code('undefined')]));
  return printProps({ when: Object.fromEntries(overrides.map(({ condition, props }) => [condition, spelled(props)])) });
}

/** The element that makes a node as it is now. What cannot be written down, such as a handler, is named in a comment. */
export function jsxOf({ node, edits, placement, inFlow }: Subject): string {
  const { name, as, children, when: _, ...props } = node.given as Record<string, unknown>;
  const component = componentOf(node);
  const { base, overrides } = draftOf(node, edits);
  const written = flipFor(node, placement);
  const shortest = inFlow ? written : shortestProps(written, { namesAnchor: mustNameAnchor(node) });
  // Conditions replace props one by one, so under them another spelling would be another node.
  // And a picture's own size is among the props that it is drawn with, though nobody wrote it.
  const spelled = overrides.length || (component === 'RectImage' && !edits.length) ? base : shortest;
  const placed = isMarker(node) ? markerPlacement(spelled) : spelled;
  const others = Object.entries(props).filter(([key]) => !(key in PLACEMENT_RULES));
  const given = [...Object.entries({ name, as, ...placed }), ...others].filter(([, value]) => value != null);

  const attributes = given
    .filter(([, value]) => isData(value))
    .flatMap(([key, value]) => (value === false ? `${key}={false}` : printProps({ [key]: value })));
  if (overrides.length) attributes.push(...printWhen(overrides));
  const unwritten = given.filter(([, value]) => !isData(value)).map(([key]) => key);
  if (unwritten.length) attributes.push(`/* ${unwritten.join(', ')} as before */`);

  const opening = [`<${component}`, ...attributes].join(' ');
  const content = printChildren(children);
  return content ? `${opening}>${content}</${component}>` : `${opening} />`;
}
