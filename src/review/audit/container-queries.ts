function rulesOf(holder: CSSStyleSheet | CSSRule | null): CSSRule[] {
  try {
    return [...((holder as CSSStyleSheet | null)?.cssRules ?? [])];
  } catch {
    // A sheet from another origin cannot be read.
    return [];
  }
}

/** Whether a container query may style something in an element. If so, any one width can look different. */
export function hasContainerQueries(root: Element): boolean {
  const applies = (rule: CSSRule, queried: boolean, selector: string): boolean => {
    const own = (rule as Partial<CSSStyleRule>).selectorText?.replace(/::[\w-]+/g, '');
    const target = own ? own.replaceAll('&', `:is(${selector})`) : selector;
    const inQuery = queried || 'containerQuery' in rule;
    if (inQuery && 'style' in rule && root.querySelector(`:is(${target})`)) return true;
    const holder = 'styleSheet' in rule ? (rule as CSSImportRule).styleSheet : rule;
    return rulesOf(holder).some((inner) => applies(inner, inQuery, target));
  };
  const scope = root.getRootNode() as Document | ShadowRoot;
  return [...scope.styleSheets, ...scope.adoptedStyleSheets].some((sheet) =>
    rulesOf(sheet).some((rule) => applies(rule, false, '*')),
  );
}
