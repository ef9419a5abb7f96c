/** Which of a baseline's faults are one site's. Every site has a page called `/`, so the target does not say. */
import { isWebAddress } from '../settings.ts';
import type { Site } from '../site.ts';
import type { KnownFault } from './format.ts';

export interface Share {
  /** The `site` under which the run's faults are recorded. */
  site: string;
  faults: KnownFault[];
}

/** The `site` of what `auditPage` records. A test's own name for a screen is the same on any server. */
export const TESTS_SITE = 'auditPage';

const isOfPage = ({ target }: KnownFault): boolean => target.startsWith('/');

/**
 * A site owns the faults that are recorded under its id, and two folders are always two sites. But a fault may name no
 * site, and a server does not say which folder it serves. Such faults are the site's if it plainly has their subject:
 * one of their stories, or the nodes of one of them. `nodes` are those of the page, if the site is a page.
 */
export function shareOf(baseline: KnownFault[], site: Site, nodes: string[]): Share {
  const isOfTarget = ({ target }: KnownFault): boolean => target === site.targets[0]!.id;
  const isOfTests = (fault: KnownFault): boolean => fault.site === TESTS_SITE;
  if (site.noun === 'screen') {
    const faults = baseline.filter((fault) => isOfTarget(fault) && (isOfTests(fault) || fault.site === undefined));
    return { site: TESTS_SITE, faults };
  }
  const isPage = site.noun === 'page';
  const candidates = baseline.filter((fault) => (isPage ? isOfTarget(fault) : !isOfPage(fault)));
  const isFamiliar = (fault: KnownFault): boolean =>
    isPage ? fault.nodes.every((name) => nodes.includes(name)) : !site.hasLost(fault.target);
  const familiarSites = new Set(candidates.filter(isFamiliar).map((fault) => fault.site));

  const isRecorded = candidates.some((fault) => fault.site === site.id);
  const aliases = [...familiarSites].filter(
    (id) => id !== undefined && id !== TESTS_SITE && [id, site.id].some(isWebAddress),
  );
  const recordedAs = !isRecorded && aliases.length === 1 ? aliases[0]! : site.id;
  return {
    // A folder's path outlasts a server's port.
    site: isWebAddress(site.id) ? recordedAs : site.id,
    faults: candidates.filter((fault) =>
      fault.site === undefined ? familiarSites.has(undefined) : fault.site === recordedAs,
    ),
  };
}
