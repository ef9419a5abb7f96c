/** Words as they may stand in an identifier. Letters that only a new compiler knows are left out. */
export const wordsOf = (name: string): string[] =>
  name
    .normalize('NFC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .match(/[0-9A-Za-zÀ-ÖØ-öø-ȳΑ-ΡΣ-ώЁ-џא-תء-غف-يぁ-ゖァ-ヺー一-龥가-힣]+/g)
    ?.slice(0, 8) ?? [];

export const pascal = (words: string[]): string => words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');

/** The start of a variable's name or a key. */
export function camel(words: string[], fallback: string): string {
  const [first = fallback, ...rest] = /^\d/.test(words[0] ?? '') ? [fallback, ...words] : words;
  return first.toLowerCase() + pascal(rest);
}

/** Hands out names, each only once. */
export class Namer {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(reserved: string[] = []) {
    this.taken = new Set(reserved);
  }

  /** The first choice that is free, or else the last with a number. */
  take(...choices: string[]): string {
    const last = choices.at(-1)!;
    let name = choices.find((choice) => !this.taken.has(choice)) ?? last;
    while (this.taken.has(name)) {
      const count = (this.counts.get(last) ?? 1) + 1;
      this.counts.set(last, count);
      // A second Level1 is not Level12.
      name = `${last}${/\d$/.test(last) ? '_' : ''}${count}`;
    }
    this.taken.add(name);
    return name;
  }
}

/** The names that an output file imports, declares or takes from the browser, less `Props` or `Node` where they end so. */
const RESERVED =
  `RectCanvas RectGrid RectImage RectNode RectOverrides RectScroll RectStack RectText RectPanEvent Vec2 Rect
  React Component CSSProperties ReactNode PointerEvent Ref RefObject ScrollSync Overrides Switches SharedActive Element
  Array HTMLElement HTMLDivElement NonNullable Object Omit Partial Record ResizeObserver URL`.split(/\s+/);

/** JSX takes a name for a component's only if it starts with a capital. */
function componentName(words: string[]): string {
  const name = pascal(words);
  return /^\p{Lu}/u.test(name) ? name : `Ui${name}`;
}

export class ComponentNamer {
  private readonly names = new Namer(RESERVED);

  /** `around` is a name to put before it if it is taken. */
  take(name: string, around = ''): string {
    return this.names.take(componentName(wordsOf(name)), componentName([...wordsOf(around), ...wordsOf(name)]));
  }
}
