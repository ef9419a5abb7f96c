/** One component as text. */
import { Code, printField, SPREAD } from '../../core/print/jsx.ts';
import { LINE_WIDTH, printTree, type JsxChild, type JsxElement } from '../../core/print/tree.ts';
import type { Parameter } from '../context.ts';
import { defined, isDraft, Markup, Styling, type Component, type Draft, type Part, type Style } from '../draft.ts';
import { camel, Namer, wordsOf } from '../names.ts';
import { printable } from '../summary.ts';

/** On one line if it fits, else with an item to a line. */
export function printList(open: string, items: string[], close: string, indent = ''): string {
  const line = `${indent}${open} ${items.join(', ')} ${close}`;
  if (line.length <= LINE_WIDTH) return line;
  const last = (item: string): string => (item.startsWith(SPREAD) && item === items.at(-1) ? '' : ',');
  return [indent + open, ...items.map((item) => `${indent}  ${item}${last(item)}`), indent + close].join('\n');
}

export const comment = (text: string): string =>
  `/** ${printable(text).replaceAll('*/', '* /').replaceAll('@', '\\@')} */`;

/** Gives each distinct style a name, after the first element that has it. */
export class StyleTable {
  readonly entries: string[] = [];
  private readonly keys = new Map<string, string>();
  private readonly names = new Namer();

  add(style: Style, label: string): Code | undefined {
    const fields = Object.entries(style).map(printField);
    if (!fields.length) return;
    let key = this.keys.get(`${fields}`);
    if (!key) {
      this.keys.set(`${fields}`, (key = this.names.take(camel(wordsOf(label), 'node'))));
      // React's type for a style has no CSS variables.
      const close = Object.keys(style).some((name) => name.startsWith('--')) ? '} as CSSProperties,' : '},';
      this.entries.push(printList(`${key}: {`, fields, close, '  '));
    }
    return new Code(`styles.${key}`);
  }
}

/** What the components of a file have used so far. */
export interface Uses {
  styles: StyleTable;
  tags: Set<string>;
}

function styleValue({ style, liveStyle }: Part, label: string, { styles }: Uses): unknown {
  const named = styles.add(defined(style), label);
  const { [SPREAD]: passed, ...live } = defined(liveStyle);
  const spreads = [named, passed].flatMap((one) => (one instanceof Code ? one.source : []));
  const joined = spreads.length ? new Code(spreads.join(`, ${SPREAD}`)) : undefined;
  return Object.keys(live).length || spreads.length > 1 ? { [SPREAD]: joined, ...live } : joined;
}

function toElement(draft: Draft, uses: Uses): JsxElement {
  const { tag, label = tag, parameter } = draft;
  function valueOf(key: string, value: unknown): unknown {
    if (value instanceof Styling) return styleValue(value.part, `${label} ${key.replace(/Style$/, '')}`, uses);
    if (!(value instanceof Markup)) return value;
    const [only, second] = value.children;
    const element = toElement(isDraft(only) && second == null ? only : { tag: '', children: value.children }, uses);
    return new Code(`\n${printTree(element, '  ')}\n`);
  }
  uses.tags.add(tag);
  const style = styleValue(draft, label, uses);
  const props = Object.fromEntries(Object.entries(draft.props ?? {}).map(([key, value]) => [key, valueOf(key, value)]));
  const children = draft.children?.map((child): JsxChild => (isDraft(child) ? toElement(child, uses) : child));
  return { tag, props: { ...props, style }, parameter, children };
}

/** As many to a line as fit. */
function printNames(type: string, names: Set<string>): string {
  const lines = [`export type ${type} =`];
  for (const name of names.size ? [...names].map((one) => JSON.stringify(one)) : ['never']) {
    const fits = lines.length > 1 && `${lines.at(-1)} | ${name};`.length <= LINE_WIDTH;
    lines.push(`${fits ? lines.pop() : ' '} | ${name}`);
  }
  return `${lines.join('\n')};\n`;
}

/** A prop may be given as `undefined`, as another component that passes it on does. */
function printMember({ name, type, doc, isRequired }: Parameter): string[] {
  const admitsUndefined = type === 'ReactNode' || type.endsWith(']');
  const whole = admitsUndefined ? type : `${type.includes('=>') ? `(${type})` : type} | undefined`;
  return [...(doc ? [`  ${comment(doc)}`] : []), `  ${name}${isRequired ? '' : '?'}: ${whole};`];
}

export function printComponent(component: Component, uses: Uses): string {
  const { name, doc, passesOn, nodeNames, statements, element } = component;
  const overrides = { name: 'overrides', type: `Overrides<${name}Node>`, doc: 'Props for the nodes inside, by name.' };
  const parameters: Parameter[] = [...component.parameters, ...(nodeNames ? [overrides] : [])];
  const members = parameters.flatMap(printMember);
  const names = parameters.map(({ name, initial }) => (initial ? `${name} = ${initial}` : name));
  const type = members.length
    ? [`export interface ${name}Props ${passesOn ? `extends ${passesOn} ` : ''}{`, ...members, '}']
    : [`export type ${name}Props = ${passesOn};`];
  return [
    ...(nodeNames ? [printNames(`${name}Node`, nodeNames)] : []),
    ...type,
    '',
    ...(doc ? [comment(doc)] : []),
    members.length
      ? printList(`export function ${name}({`, [...names, ...(passesOn ? ['...props'] : [])], `}: ${name}Props) {`)
      : `export function ${name}(props: ${name}Props) {`,
    ...statements.map((line) => `  ${line}`),
    '  return (',
    printTree(toElement(element, uses), '    '),
    '  );',
    '}',
  ].join('\n');
}
