import { Code } from '../core/print/jsx.ts';
import type { Parameter } from './context.ts';
import type { Prefab } from './read/entity.ts';

/** An expression that means the same anywhere in the file. Any other `Code` belongs to one component. */
export class Constant extends Code {}

export type Props = Record<string, unknown>;

export type Style = Record<string, string | number | Code | undefined>;

/** What one concern, such as placement or a picture, adds to an element. */
export interface Part {
  props?: Props;
  /** Goes in the file's table of styles. */
  style?: Style;
  /** Depends on state, so it is written on the element. */
  liveStyle?: Style;
}

/** An element of the output, before its style has a name. */
export interface Draft extends Part {
  tag: string;
  /** What to name its style after. */
  label?: string;
  children?: Content[];
  /** See `JsxElement`. */
  parameter?: string;
  /** See `GameObject`. */
  prefabs?: Prefab[];
}

export type Content = Draft | Code | string;

export const isDraft = (content: Content | undefined): content is Draft =>
  typeof content === 'object' && !(content instanceof Code);

/** Elements or text, as the value of a prop. */
export class Markup {
  constructor(readonly children: Content[]) {}
}

/** A style, as the value of some other prop than `style`. */
export class Styling {
  constructor(readonly part: Pick<Part, 'style' | 'liveStyle'>) {}
}

/** A component of the output. */
export interface Component {
  name: string;
  doc?: string;
  parameters: Parameter[];
  /** The type of the other props that it takes, which it passes to its element as `props`. */
  passesOn?: string;
  /** For one that takes `overrides`: the names that it finds. */
  nodeNames?: Set<string>;
  statements: string[];
  element: Draft;
}

/** An object less its fields that are undefined. */
export const defined = <Value extends object>(value: Value | undefined): Value =>
  Object.fromEntries(Object.entries(value ?? {}).filter(([, field]) => field !== undefined)) as Value;

/** Later parts win. */
export function merged(...parts: (Part | undefined)[]): Required<Part> {
  const all = (key: keyof Part) => Object.assign({}, ...parts.map((part) => defined(part?.[key])));
  return { props: all('props'), style: all('style'), liveStyle: all('liveStyle') };
}
