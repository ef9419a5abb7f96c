/* A mend as JSX. */
import { Code, printProps } from '../../core/print/jsx.ts';
import { listOf } from '../audit/wording.ts';
import { isData } from '../inspector/node-jsx.ts';
import { editsFor, type Drafts } from './draft.ts';
import { entriesOf, type Props } from './props.ts';
import type { Target } from './target.ts';

const LINE = 100;

/** A longer value, such as a picture's data, is not worth repeating. */
const LONGEST_VALUE = 160;

/** In an entry, `undefined` says something: that a prop of the node's own does not apply. */
const spelledWhen = (props: Props): Props =>
  Object.fromEntries(
    entriesOf(props).map(([condition, entry]) => [
      condition,
      Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, value ?? new Code('undefined')])),
    ]),
  );

function attributeOf(key: string, props: Props): string {
  if (props[key] === false) return `${key}={false}`;
  return printProps({ [key]: key === 'when' ? spelledWhen(props) : props[key] })[0]!;
}

/** Such as "timer: add when, and remove height". */
function headingOf(target: Target, edits: Props): string {
  const { name, count, props, overridden } = target;
  const verbOf = (key: string): string => (edits[key] === undefined ? 'remove' : props[key] == null ? 'add' : 'change');
  const deeds = ['add', 'change', 'remove'].flatMap((verb) => {
    const keys = Object.keys(edits).filter((key) => verbOf(key) === verb);
    return keys.length ? `${verb} ${listOf(keys)}` : [];
  });
  const who = count === 1 ? name : target.keys ? `${name}, and the ${count - 1} like it` : `${name}, all ${count}`;
  const elsewhere = overridden.filter((key) => key in edits);
  const note = elsewhere.length ? `. A RectOverrides sets ${listOf(elsewhere)}, so make that change there` : '';
  return `${who}: ${deeds.join('; ')}${note}`.replaceAll('*/', '* /');
}

function wrap(words: string[]): string {
  const lines = [words[0]!];
  for (const word of words.slice(1)) {
    if (lines.at(-1)!.length + word.length < LINE || /^\/?>$/.test(word))
      lines.push(`${lines.pop()}${word === '>' ? '' : ' '}${word}`);
    else lines.push(`  ${word}`);
  }
  return lines.join('\n');
}

/** The opening tag. What cannot be written down, such as a handler or a value that code works out, is named in a comment. */
function tagOf(target: Target, { children, ...props }: Props, edits: Props): string {
  const keys = Object.keys(props).filter((key) => props[key] != null);
  const isWritten = (key: string): boolean =>
    key in edits || (!target.varying.has(key) && isData(props[key]) && attributeOf(key, props).length <= LONGEST_VALUE);
  const rest = [...(target.count > 1 ? ['key'] : []), ...keys.filter((key) => !isWritten(key))];
  return wrap([
    `<${target.component}`,
    ...keys.filter(isWritten).map((key) => attributeOf(key, props)),
    ...(rest.length ? [`/* ${rest.join(', ')} as before */`] : []),
    children === undefined ? '/>' : '>',
  ]);
}

export const printDrafts = (drafts: Drafts): string =>
  [...drafts]
    .map(([target, props]) => {
      const edits = editsFor(target, props);
      return `{/* ${headingOf(target, edits)} */}\n${tagOf(target, props, edits)}`;
    })
    .join('\n');

/** Such as "give quest minHeight={24}, and take height from quest". */
export function sayDrafts(drafts: Drafts): string {
  const deeds = [...drafts].flatMap(([target, props]) => {
    const keys = Object.keys(editsFor(target, props));
    const [set, unset] = [keys.filter((key) => key in props), keys.filter((key) => !(key in props))];
    return [
      ...(set.length ? [`give ${target.name} ${set.map((key) => attributeOf(key, props)).join(' ')}`] : []),
      ...(unset.length ? [`take ${listOf(unset)} from ${target.name}`] : []),
    ];
  });
  return deeds.join(', and ');
}
