import { isTabStop } from './controls.ts';
import { areOneChoice } from './fields.ts';
import type { FocusMap } from './focus-map.ts';
import { isControl } from './focusables.ts';
import { focusOn } from './reveal.ts';
import type { Scope } from './scopes.ts';

/** After every positive `tabindex`. */
const UNNUMBERED = 1e5;

const turnOf = ({ tabIndex }: HTMLElement): number => (tabIndex > 0 ? tabIndex : UNNUMBERED);

/** Keeps Tab inside a trap. The browser makes the move itself wherever that stays inside. */
export function trapTab(map: FocusMap, trap: Scope, focused: HTMLElement | undefined, event: KeyboardEvent): void {
  const order = [...map.focusables].sort((a, b) => turnOf(a) - turnOf(b));
  if (event.shiftKey) order.reverse();
  const isInside = (element: HTMLElement): boolean => map.scopesOf(element).includes(trap);
  // A group of radio buttons is one stop: the one that is checked, if any is.
  const isStop = (element: HTMLElement): boolean =>
    isTabStop(element) &&
    map.isAvailable(element) &&
    !order.some((at) => at !== element && areOneChoice(element, at) && (at === focused || at.matches(':checked')));

  const index = order.indexOf(focused!);
  // The focus is deep in a web component, whose own order is not known.
  if (index < 0 && focused && isInside(focused)) return;
  const later = order.slice(index + 1);
  const native = later.find(isStop);
  // Only some browsers stop at text that scrolls.
  if (focused && isInside(focused) && native && isInside(native) && isControl(native)) return;
  event.preventDefault();
  focusOn([...later, ...order].filter(isInside).find(isStop), true);
}
