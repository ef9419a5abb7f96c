/** Markup that is safe to put in a page as it is. Only `html` makes it. */
class Markup {
  constructor(readonly text: string) {}
}

export type { Markup };

type Part = Markup | string | number | false | undefined | Part[];

function print(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(print).join('');
  if (part === false || part === undefined) return '';
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every string is text, whatever it holds. */
export const html = (pieces: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(pieces.map((piece, index) => piece + print(parts[index])).join(''));

/** A script of our own, to the letter, so that a content policy can name its hash. */
export const scriptOf = (code: string): Markup => new Markup(`<script>${code}</script>`);

export const percent = (share: number): string => `${+(100 * share).toFixed(2)}%`;
