import { sharedKey } from '../../../dom/node/shared.ts';

/*
 * A browser tells `matchMedia` listeners of a new size only before a paint, and no audited size is painted. Nor does it
 * say which lists a page has, so the only way to tell them is to wrap `matchMedia`, and note them as they are made.
 * test/browser/patched-globals.test.ts fails if that stops working, or is no longer needed.
 */

/** The name of the symbol under which a window keeps the way to tell its lists. */
export const MEDIA_LISTS = sharedKey('mediaLists').description!;

type Tracked = Window & Partial<Record<symbol, () => void>>;

/**
 * Call it with `MEDIA_LISTS`, before the page's own scripts run.
 * The command sends it to the page as text, so it can use nothing from outside itself.
 */
export function trackMediaLists(key: string): void {
  const view = window as unknown as Tracked;
  if (view[Symbol.for(key)]) return;
  const matchMedia = view.matchMedia.bind(view);
  // A hook may make a list at every render, and one with no listener should be free to go.
  const queries = new Map<string, { own: MediaQueryList; told: boolean; lists: Set<WeakRef<MediaQueryList>> }>();

  view.matchMedia = (text) => {
    const list = matchMedia(text);
    const { media } = list;
    if (!/width|height|orientation|aspect-ratio/.test(media)) return list;
    if (!queries.has(media)) {
      const own = matchMedia(text);
      const query = { own, told: own.matches, lists: new Set<WeakRef<MediaQueryList>>() };
      own.onchange = ({ matches }) => (query.told = matches);
      queries.set(media, query);
    }
    queries.get(media)!.lists.add(new WeakRef(list));
    return list;
  };

  view[Symbol.for(key)] = () => {
    for (const [media, query] of queries) {
      const { matches } = query.own;
      if (matches === query.told) continue;
      query.told = matches;
      for (const reference of [...query.lists]) {
        const list = reference.deref();
        if (list) list.dispatchEvent(new MediaQueryListEvent('change', { media, matches }));
        else query.lists.delete(reference);
      }
    }
  };
}

/** Sends `change` to each tracked list whose answer is not what it was last told. */
export const tellMediaLists = (view: Window): void => (view as Tracked)[Symbol.for(MEDIA_LISTS)]?.();
