import { breakpointsOfMedia } from '../audit/survey/breakpoints.ts';
import { ownRules, sheetsOf } from '../audit/survey/style-rules.ts';

const VIEWPORT_UNIT = /\d[sld]?v(w|h|i|b|min|max)\b/;

/** Whether something in an element is styled by the size of the window, which a screen that is no window cannot change. */
export function followsWindow(root: Element): boolean {
  const asksSize = (media: MediaList | undefined): boolean => !!media && breakpointsOfMedia(media).length > 0;

  function applies(rule: CSSRule, isQueried: boolean, outer: string): boolean {
    const { selectorText, style, media, styleSheet } = rule as Partial<CSSStyleRule & CSSImportRule>;
    const selector = selectorText?.replace(/::[\w-]+/g, '').replaceAll('&', `:is(${outer})`) ?? outer;
    const inQuery = isQueried || asksSize(media);
    const follows = style && selector && (inQuery || VIEWPORT_UNIT.test(style.cssText));
    if (follows && root.querySelector(`:is(${selector})`)) return true;
    return [...(ownRules(styleSheet ?? rule) ?? [])].some((inner) => applies(inner, inQuery, selector));
  }

  return (
    [...root.querySelectorAll('[style]')].some((element) => VIEWPORT_UNIT.test(element.getAttribute('style')!)) ||
    sheetsOf([root]).some((sheet) =>
      [...(ownRules(sheet) ?? [])].some((rule) => applies(rule, asksSize(sheet.media), '')),
    )
  );
}
