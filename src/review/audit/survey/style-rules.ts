type Holder = CSSStyleSheet | CSSRule | null;

/** There are none to be had from a sheet of another origin. */
export function ownRules(holder: Holder): CSSRuleList | undefined {
  try {
    return (holder as CSSStyleSheet | null)?.cssRules;
  } catch {
    return undefined;
  }
}

/** The rules in a sheet or a rule, at any depth and through imports. */
export const rulesIn = (holder: Holder): CSSRule[] =>
  [...(ownRules(holder) ?? [])].flatMap((rule) => [
    rule,
    ...rulesIn('styleSheet' in rule ? (rule as CSSImportRule).styleSheet : rule),
  ]);

/** The sheets of the documents and shadow roots that some elements are in. */
export const sheetsOf = (elements: readonly Element[]): CSSStyleSheet[] =>
  [...new Set(elements.map((element) => element.getRootNode() as Document | ShadowRoot))].flatMap((scope) => [
    ...scope.styleSheets,
    ...(scope.adoptedStyleSheets ?? []),
  ]);
