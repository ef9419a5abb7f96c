import { FOCUSABLE } from '../../../dom/node/interactive.ts';
import { CANVAS, HITBOX, NODE, PART, PICTURE } from '../../../dom/node/parts.ts';

const LONGEST_QUOTE = 24;

/** Some words in quotes, cut short if they are many. */
export function quote(words: string): string {
  const letters = [...words.trim().replace(/\s+/g, ' ')];
  return `"${letters.slice(0, LONGEST_QUOTE).join('')}${letters[LONGEST_QUOTE] ? '…' : ''}"`;
}

/** What to call a node: its name, or else its tag and what it says or where it is. */
export function labelOf(element: Element): string {
  const name = element.getAttribute('data-rect-node');
  if (name) return name;
  const tag = `<${element.localName}>`;
  const words = element.getAttribute('aria-label') ?? element.getAttribute('alt') ?? element.textContent;
  if (words.trim()) return `${tag} ${quote(words)}`;
  const named = element.parentElement?.closest(`${NODE}:not([data-rect-node=""])`);
  return named ? `${tag} in ${labelOf(named)}` : tag;
}

/** `labelOf`, for an element that may be a part that the library has added to a node. */
export const ownerLabelOf = (element: Element): string =>
  labelOf((element.matches(PART) && element.closest(NODE)) || element);

const PLAIN = `:not(${HITBOX},${PICTURE},${PICTURE} *,svg *)`;
const KEYED = `${NODE},${FOCUSABLE},${NODE} ${PLAIN},${CANVAS} ${PLAIN}`;

/** For all that a finding can be about, in document order, a key that survives its being remounted at another size. */
export function keyNodes(root: Element): Map<Element, string> {
  const keys = new Map<Element, string>();
  const counts = new Map<string, number>();
  for (const element of root.querySelectorAll(KEYED)) {
    const name = element.getAttribute('data-rect-node');
    const joint = name === null ? ' ' : '>';
    const kind = name
      ? JSON.stringify(name)
      : `${keys.get(element.parentElement!.closest(NODE)!) ?? ''}${joint}${element.localName}.${element.classList[0] ?? ''}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    keys.set(element, `${kind}#${counts.get(kind)}`);
  }
  return keys;
}
