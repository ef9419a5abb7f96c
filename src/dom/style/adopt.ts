import { STYLESHEET } from './stylesheet.ts';

type Root = Document | ShadowRoot;

interface Sheet {
  sheet: CSSStyleSheet;
  hasLayers: boolean;
  /** The rules that mounted nodes have added, by their text. */
  held: Map<string, { rule: CSSRule; holders: number }>;
}

const sheets = new WeakMap<Document, Sheet>();

/** Chromium before 99 drops a layer whole. What is in ours has no specificity, so a class beats it without one too. */
const fitted = (rules: string, hasLayers: boolean): string =>
  hasLayers ? rules : rules.replaceAll('@layer base', '@media all');

/** A document's one sheet. jsdom has none, and needs none. */
function sheetOf(root: Root): Sheet | undefined {
  const document = root.ownerDocument ?? root;
  const view = document.defaultView;
  if (!root.adoptedStyleSheets || !view) return;
  if (!sheets.has(document)) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync('@layer base {}');
    const hasLayers = sheet.cssRules.length > 0;
    sheet.replaceSync(fitted(STYLESHEET, hasLayers));
    sheets.set(document, { sheet, hasLayers, held: new Map() });
  }
  return sheets.get(document);
}

/**
 * Gives a root our rules. A constructed sheet adds no element, and passes a strict `style-src`.
 * A shadow root's document gets it too, since `@property` counts only there.
 */
export function adoptStylesheet(root: Root): void {
  const sheet = sheetOf(root)?.sheet;
  if (!sheet) return;
  for (const scope of [root, root.ownerDocument ?? root]) {
    if (!scope.adoptedStyleSheets.includes(sheet)) scope.adoptedStyleSheets = [sheet, ...scope.adoptedStyleSheets];
  }
}

/** Keeps some rules in a root's sheet for as long as anyone holds them. Returns the way to let go. */
export function holdRules(root: Root, rules: string): () => void {
  const known = sheetOf(root);
  if (!known) return () => {};
  const { sheet, hasLayers, held } = known;
  if (!held.has(rules)) {
    // Wrapped, so that they come and go as one rule.
    const index = sheet.insertRule(`@media all { ${fitted(rules, hasLayers)} }`, sheet.cssRules.length);
    held.set(rules, { rule: sheet.cssRules[index]!, holders: 0 });
  }
  const hold = held.get(rules)!;
  hold.holders++;
  return () => {
    if (--hold.holders) return;
    held.delete(rules);
    sheet.deleteRule([...sheet.cssRules].indexOf(hold.rule));
  };
}
