/** One component for several elements. What they have in common is its own, and each difference becomes a prop. */
import { Code, printValue, SPREAD } from '../../core/print/jsx.ts';
import type { Parameter } from '../context.ts';
import {
  defined,
  isDraft,
  Markup,
  Styling,
  type Component,
  type Content,
  type Draft,
  type Part,
  type Props,
} from '../draft.ts';
import { camel, Namer, pascal, wordsOf } from '../names.ts';
import { lineUp, share, type Bound } from './compare.ts';

/** A prop's name is a node's and then one of that node's props. These would be taken for props of the top node. */
const RESERVED = `minWidth minHeight maxWidth maxHeight minFontSize maxFontSize minTouchSize imageScale objectFit
  onKeyPress onLongPress className anchorMin anchorMax offsetMin offsetMax`.split(/\s+/);

const PLAIN_TYPES: [props: RegExp, type: string][] = [
  [/^(name|id|src|tint|aria-label|data-.*)$/, 'string'],
  [/^(hidden|disabled|checked|clip)$/, 'boolean'],
  [/^onPress$/, '() => void'],
];

function propsTypeOf({ tag, props }: Draft): string {
  if (/^[a-z]/.test(tag)) return `ComponentProps<"${tag}">`;
  return props?.as ? `${tag}Props<"${props.as as string}">` : `${tag}Props`;
}

const typeOf = (draft: Draft, key: string): string =>
  PLAIN_TYPES.find(([keys]) => keys.test(key))?.[1] ?? `${propsTypeOf(draft)}[${JSON.stringify(key)}]`;

const keysOf = (objects: (object | undefined)[]): string[] => [
  ...new Set(objects.flatMap((one) => Object.keys(one ?? {}))),
];

const isEmpty = (object: object | undefined): boolean => !Object.keys(defined(object)).length;

class Template {
  readonly parameters: Parameter[] = [];
  /** What each use says. */
  readonly elements: (Draft & Required<Part>)[];
  private readonly names = new Namer(RESERVED);

  constructor(name: string, uses: Draft[]) {
    this.elements = uses.map(({ label }) => ({ tag: name, label, props: {}, style: {}, liveStyle: {}, children: [] }));
  }

  /** A prop, where the uses differ. Returns what the component writes in that place. */
  private propFor(wanted: string, type: string, values: unknown[], bound: Bound): unknown {
    const { usual, own } = share(values, bound);
    if (own.every((value) => value == null)) return usual;
    const name = this.names.take(wanted);
    const initial = usual == null ? undefined : printValue(usual);
    this.parameters.push({ name, type, initial, isRequired: !own.includes(undefined) });
    for (const [i, value] of own.entries()) this.elements[i]!.props[name] = value;
    return new Code(name);
  }

  /** The style that the component keeps, and what each use lays over it. */
  private styleOf(drafts: Draft[], bound: Bound): [kept: Required<Part>, own: Required<Part>[]] {
    const [kept, ...own] = [{}, ...drafts].map(() => ({ props: {}, style: {}, liveStyle: {} }) as Required<Part>);
    for (const kind of ['style', 'liveStyle'] as const) {
      for (const key of keysOf(drafts.map((draft) => draft[kind]))) {
        const shared = share(
          drafts.map((draft) => draft[kind]?.[key]),
          bound,
        );
        for (const [i, part] of [kept!, ...own].entries()) {
          const value = i ? shared.own[i - 1] : shared.usual;
          if (value != null) part[kind][key] = value as string;
        }
      }
    }
    return [kept!, own];
  }

  private childrenOf(drafts: Draft[], stem: string | undefined, bound: Bound): Content[] {
    const { before, middles, after } = lineUp(
      drafts.map(({ children = [] }) => children),
      bound,
    );
    const merge = (rows: Draft[][]): Draft[] => rows.map((row) => this.inner(row, stem ?? '', bound));
    const [start, middle] = [merge(before), this.middleOf(middles, stem, bound)];
    return [...start, ...middle, ...merge(after)];
  }

  /** The children that differ. Those of the top node, which has no `stem`, are the component's own children. */
  private middleOf(middles: Content[][], stem: string | undefined, bound: Bound): Content[] {
    const values = middles.map((list) => (list.length > 1 || isDraft(list[0]) ? new Markup(list) : list[0]));
    const { usual, own } = share(values, bound);
    if (own.every((value) => value == null)) return usual == null ? [] : [usual as Content];
    if (stem == null) {
      this.parameters.push({ name: 'children', type: 'ReactNode' });
      for (const [i, middle] of middles.entries()) this.elements[i]!.children = middle;
      return [new Code('children')];
    }
    const isText = values.every((value) => !(value instanceof Markup));
    const name = /text$/i.test(stem) && isText ? stem : stem + (isText ? 'Text' : 'Content');
    return [this.propFor(name, 'ReactNode', values, bound) as Content];
  }

  private inner(drafts: Draft[], around: string, outerBound: Bound): Draft {
    const first = drafts[0]!;
    const bound = first.parameter ? [...outerBound, first.parameter] : outerBound;
    const stem = first.label === 'lines' ? around : camel(wordsOf(first.label ?? first.tag), 'node');
    const props: Props = {};
    for (const key of keysOf(drafts.map((draft) => draft.props))) {
      const name = /^on[A-Z]/.test(key) ? `on${pascal([stem])}${key.slice(2)}` : stem + pascal(wordsOf(key));
      props[key] = this.propFor(
        name,
        typeOf(first, key),
        drafts.map((draft) => draft.props?.[key]),
        bound,
      );
    }
    const [{ style, liveStyle }, own] = this.styleOf(drafts, bound);
    const stylings = own.map((part) =>
      isEmpty(part.style) && isEmpty(part.liveStyle) ? undefined : new Styling(part),
    );
    const passed = this.propFor(`${stem}Style`, 'CSSProperties', stylings, bound) as Code | undefined;
    const children = this.childrenOf(drafts, stem, bound);
    return { ...first, props, style, liveStyle: { ...liveStyle, ...(passed && { [SPREAD]: passed }) }, children };
  }

  /** A use's props and style go straight to the top node. React 18 would not pass on a `ref`. */
  top(uses: Draft[], label: string): Draft {
    const props: Props = {};
    for (const key of keysOf(uses.map((use) => use.props))) {
      const values = uses.map((use) => use.props?.[key]);
      if (key === 'ref') {
        props.ref = this.propFor('nodeRef', typeOf(uses[0]!, key), values, []);
        continue;
      }
      const { usual, own } = key === 'name' ? { usual: undefined, own: values } : share(values, []);
      props[key] = usual;
      for (const [i, value] of own.entries()) this.elements[i]!.props[key] = value;
    }
    const [{ style }, own] = this.styleOf(uses, []);
    for (const [i, { style, liveStyle }] of own.entries()) Object.assign(this.elements[i]!, { style, liveStyle });
    return {
      tag: uses[0]!.tag,
      label,
      props: { ...props, [SPREAD]: new Code('props') },
      style,
      liveStyle: isEmpty(style) ? {} : { [SPREAD]: new Code('props.style') },
      children: this.childrenOf(uses, undefined, []),
    };
  }
}

/** The component, and the element of it that stands for each use. */
export function templateOf(name: string, uses: Draft[]): { component: Component; elements: Draft[] } {
  const template = new Template(name, uses);
  const element = template.top(uses, name);
  const passesOn = `Omit<${propsTypeOf(uses[0]!)}, "as" | "children" | "ref">`;
  const { parameters, elements } = template;
  return { component: { name, parameters, passesOn, statements: [], element }, elements };
}
