import type { Vec2 } from 'rectnode';
import { Code, printProps } from '../../src/core/print/jsx.ts';

/** A style rule, or one such as `@keyframes` that is kept whole. `atRules` are the conditions around it. */
export type LessonRule = { atRules: string[] } & (
  { selectors: string[]; declarations: string[] } | { name: string; whole: string }
);

/** What importing a component's file with `?lesson` gives. */
export interface LessonSource {
  name: string;
  imports: string;
  /** The component, and the declarations that it uses. */
  body: string;
  /** The words in the strings of `body`. */
  words: string[];
  rules: LessonRule[];
}

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');
const block = (open: string, content: string, close: string): string => `${open}\n${indent(content)}\n${close}`;

/** Only the rules whose classes are among the words, and the variables and keyframes that those rules name. */
function printRules(rules: LessonRule[], words: string[]): string {
  const applies = (selector: string): boolean =>
    [...selector.matchAll(/\.([a-z][\w-]*)/g)].every(([, name]) => words.includes(name!));
  const used = rules
    .map((rule) => ('whole' in rule ? rule : { ...rule, selectors: rule.selectors.filter(applies) }))
    .filter((rule) => 'whole' in rule || rule.selectors.length);
  const values = used.flatMap((rule) => ('whole' in rule ? [] : rule.declarations.map((it) => it.replace(/.*?:/, ''))));
  const named = new Set([...values, ...words].join(' ').match(/[\w-]+/g));
  const isNeeded = (declaration: string): boolean =>
    !/^--(?!rect-)/.test(declaration) || named.has(declaration.split(':')[0]!);

  const printed = used.flatMap((rule) => {
    const around = (css: string): string => rule.atRules.reduceRight((inner, at) => block(`${at} {`, inner, '}'), css);
    if ('whole' in rule) return !rule.name || named.has(rule.name) ? around(rule.whole) : [];
    const declarations = rule.declarations.filter(isNeeded).map((declaration) => `${declaration};`);
    return around(block(`${rule.selectors.join(', ')} {`, declarations.join('\n'), '}'));
  });
  return printed.join('\n');
}

/** `printProps` leaves out what is `false`, which for a prop that is on by default says something. */
const printable = (value: unknown): unknown =>
  typeof value === 'function' ? new Code('console.log') : value === false ? new Code('false') : value;

function printElement(name: string, props: object): string {
  const attributes = printProps(Object.fromEntries(Object.entries(props).map(([key, it]) => [key, printable(it)])));
  return attributes.length > 2
    ? block(`<${name}`, attributes.join('\n'), '/>')
    : [`<${name}`, ...attributes, '/>'].join(' ');
}

const inFrame = (element: string, [width, height]: Vec2): string =>
  block(
    `<div className="frame" style={{ width: ${width}, height: ${height} }}>`,
    block('<div className="frame-content">', element, '</div>'),
    '</div>',
  );

/** A lesson with these props as one file, which can be the `App.tsx` of a new app. */
export function wholeCode({ name, imports, body, words, rules }: LessonSource, props: object, frame?: Vec2): string {
  const element = printElement(name, props);
  const page = block(
    '<div className="lesson">',
    `<style>{STYLES}</style>\n${frame ? inFrame(element, frame) : element}`,
    '</div>',
  );
  const app = block('export default function App() {', block('return (', page, ');'), '}');
  const styles = printRules(rules, [...words, ...page.split('"')]);
  return `${[imports, app, body, `const STYLES = \`\n${styles}\n\`;`].join('\n\n')}\n`;
}
