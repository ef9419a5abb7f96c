import { STATUSES } from '../compare.ts';
import type { Linker } from '../links.ts';
import { hasNewFaults, isComplete, type Outcome } from '../outcome.ts';
import type { Visit } from '../examine.ts';
import {
  count,
  coverageOf,
  describeMended,
  describeMends,
  describeStale,
  hasSlack,
  plain,
  tallyOf,
  TIGHTEN,
  verdictOf,
} from '../words.ts';
import { CARD_STYLE } from './card-style.ts';
import { cardOf } from './card.ts';
import { html, type Markup } from './html.ts';
import { ON_DISK, ON_DISK_HASH } from './on-disk.ts';
import { PAGE_STYLE } from './page-style.ts';

/** The report fetches nothing, and runs only our one script. */
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src '${ON_DISK_HASH}'`;

/** How a report begins, in every release: with our policy, spelled as `html` escapes it, and then our title. */
const OPENING =
  /^\s*<!doctype html>\s*<html lang="en">\s*<head>\s*<meta charset="utf-8" \/>\s*<meta http-equiv="Content-Security-Policy" content="default-src &#39;none&#39;;[^>]*>\s*<meta [^>]*>\s*<title>Layout audit: /;

/** Whether a page is one that `reportOf` wrote, and so may be replaced. */
export const isReport = (page: string): boolean => OPENING.test(page);

const STATUS_KEY = 'A known fault was accepted earlier. A widened one now shows on more screens than it did then.';

const rankOf = ({ faults }: Visit): number => STATUSES.indexOf(faults[0]!.status);

/** A story's name, after the folders that it is in. */
function titleOf({ target: { title, noun } }: Visit): Markup {
  const path = noun === 'story' ? plain(title).split('/') : [title === '/' ? 'Front page' : title];
  return html`${path.slice(0, -1).map((folder) => html`<span class="folder">${folder} / </span>`)}${path.at(-1)}`;
}

function listOf(heading: string, rows: Markup[], { isOpen = true, tone = '' } = {}): Markup | false {
  return (
    rows.length > 0 &&
    html`<details class="${tone}" ${isOpen && 'open'}>
      <summary>${heading} <small>${rows.length}</small></summary>
      <ul>
        ${rows}
      </ul>
    </details>`
  );
}

function contentsOf(faulty: Visit[]): Markup | false {
  const links = faulty.map((visit, index) => {
    const { status } = visit.faults[0]!;
    return html`<a href="#target-${index}"
      ><span>${titleOf(visit)}</span><b class="status ${status}">${visit.faults.length}</b></a
    >`;
  });
  return links.length > 1 && html`<nav aria-label="Contents">${links}</nav>`;
}

function bodyOf(outcome: Outcome, linkTo: Linker): Markup {
  const { site, visits, stale, hasBaseline } = outcome;
  const { nodes, screens } = coverageOf(outcome);
  const faulty = visits.filter(({ faults }) => faults.length > 0).sort((one, other) => rankOf(one) - rankOf(other));
  function linkedTitle(visit: Visit): Markup {
    const link = linkTo(visit);
    return link ? html`<a href="${link}">${titleOf(visit)}</a>` : html`<b>${titleOf(visit)}</b>`;
  }
  const row = (visit: Visit, note?: string): Markup =>
    html`<li>${linkedTitle(visit)}${note && html`<p>${plain(note)}</p>`}</li>`;

  const errors = visits.filter(({ error }) => error).map((visit) => row(visit, visit.error));
  const skipped = visits.filter((visit) => visit.skipped).map((visit) => row(visit, visit.skipped));
  const clean = visits.filter(({ screens, faults }) => screens && faults.length === 0).map((visit) => row(visit));
  const mended = visits.flatMap((visit) =>
    visit.mended.map((fault) => row(visit, `${fault.kind}: ${describeMended(fault)}`)),
  );
  const unseen = visits.flatMap((visit) => visit.coverage?.unseen.map((text) => row(visit, text)) ?? []);
  const meant = visits.flatMap((visit) => visit.coverage?.passedOver.map(({ message }) => row(visit, message)) ?? []);
  const left = stale.map((fault) => html`<li>${plain(`${fault.kind}: ${describeStale(fault)}`)}</li>`);
  const sections = faulty.map(
    (visit, index) =>
      html`<section id="target-${index}">
        <h2>${titleOf(visit)} <small>${count(visit.faults.length, 'fault')}</small></h2>
        ${visit.faults.map((fault) => cardOf(fault, visit, hasBaseline, linkTo))}
      </section>`,
  );

  return html`<header>
      <p class="site">Layout audit of <b>${site.name}</b></p>
      <h1 class="${isComplete(outcome) && !hasNewFaults(outcome) ? 'good' : 'bad'}">${verdictOf(outcome)}</h1>
      <p>${tallyOf(outcome).join(', ')}. ${describeMends(outcome)} ${hasSlack(outcome) && TIGHTEN}</p>
      ${hasBaseline && faulty.length > 0 && html`<p>${STATUS_KEY}</p>`} ${contentsOf(faulty)}
    </header>
    <main>
      ${listOf('Could not be audited', errors, { tone: 'bad' })}${sections}
      ${listOf('Mended', mended, { tone: 'good' })}${listOf('Left in the baseline', left)}
      ${listOf('No faults', clean, { isOpen: faulty.length === 0 })}${listOf('Skipped', skipped, { isOpen: false })}
      ${listOf('Not checked', unseen, { isOpen: faulty.length === 0 })}${listOf('Taken to be on purpose', meant, { isOpen: false })}
    </main>
    <footer>Checked ${count(nodes, 'part')} of the layout, at ${count(screens, 'window size')} in all.</footer>`;
}

export const reportOf = (outcome: Outcome, linkTo: Linker): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Layout audit: ${verdictOf(outcome)}</title>
        <link rel="icon" href="data:," />
        ${PAGE_STYLE}${CARD_STYLE}
      </head>
      <body>
        ${bodyOf(outcome, linkTo)}${ON_DISK}
      </body>
    </html>`.text;
