import { FOCUSABLE } from '../../../dom/node/interactive.ts';
import { NODE } from '../../../dom/node/parts.ts';

const LONGEST_QUOTE = 24;

/** What to call a node: its name, or else its tag and what it says or where it is. */
export function labelOf(element: Element): string {
  const name = element.getAttribute('data-rect-node');
  if (name) return name;
  const tag = `<${element.localName}>`;
  const words = element.getAttribute('aria-label') ?? element.getAttribute('alt') ?? element.textContent;
  const quote = [...words.trim().replace(/\s+/g, ' ')];
  if (quote.length) return `${tag} "${quote.slice(0, LONGEST_QUOTE).join('')}${quote[LONGEST_QUOTE] ? '…' : ''}"`;
  const named = element.parentElement?.closest(`${NODE}:not([data-rect-node=""])`);
  return named ? `${tag} in ${labelOf(named)}` : tag;
}

/** For each node and plain control in an element, in document order, a key that survives its being remounted at another size. */
export function keyNodes(root: Element): Map<Element, string> {
  const keys = new Map<Element, string>();
  const counts = new Map<string, number>();
  for (const element of root.querySelectorAll(`${NODE},${FOCUSABLE}`)) {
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
