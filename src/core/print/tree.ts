import { Code, printProps, printValue } from './jsx.ts';

export type JsxChild = JsxElement | Code | string;

export interface JsxElement {
  tag: string;
  props: object;
  children?: JsxChild[];
  /** Makes its one child the result of a function with this parameter. */
  parameter?: string;
}

export const LINE_WIDTH = 120;

/** JSX trims the ends of a line, and reads braces, angle brackets and entities. `//` looks like a stray comment. */
const NEEDS_QUOTES = /^\s|\s$|^$|\s\s|[{}<>&\p{C}\p{Zl}\p{Zp}]|^\/[/*]/u;

function printLeaf(leaf: Code | string, isAlone: boolean): string {
  // Two runs of text on lines of their own would be joined by a space.
  return typeof leaf === 'string' && isAlone && !NEEDS_QUOTES.test(leaf) ? leaf : `{${printValue(leaf)}}`;
}

const isLeaf = (child: JsxChild): child is Code | string => typeof child === 'string' || child instanceof Code;

function addLines({ tag, props, children = [], parameter }: JsxElement, indent: string, lines: string[]): void {
  const attributes = printProps(props);
  const opening = `${indent}<${[tag, ...attributes].join(' ')}${children.length ? '>' : ' />'}`;
  const [first] = children;
  const isAlone = children.length === 1;
  const isOneLine = !opening.includes('\n');
  if (isOneLine && isAlone && isLeaf(first!)) {
    const line = `${opening}${printLeaf(first, true)}</${tag}>`;
    if (line.length <= LINE_WIDTH) return void lines.push(line);
  }

  const inner = `${indent}  `;
  const indented = attributes.map((one) => inner + one.replaceAll('\n', `\n${inner}`));
  if (isOneLine && opening.length <= LINE_WIDTH) lines.push(opening);
  else lines.push(`${indent}<${tag}`, ...indented, indent + (children.length ? '>' : '/>'));
  if (!children.length) return;

  if (parameter) lines.push(`${inner}{(${parameter}) => (`);
  for (const child of children) {
    if (isLeaf(child)) lines.push(inner + printLeaf(child, isAlone));
    else addLines(child, parameter ? `${inner}  ` : inner, lines);
  }
  if (parameter) lines.push(`${inner})}`);
  lines.push(`${indent}</${tag}>`);
}

/** An element and all that is in it, with a prop to a line where they do not fit on one. */
export function printTree(element: JsxElement, indent = ''): string {
  const lines: string[] = [];
  addLines(element, indent, lines);
  return lines.join('\n');
}
