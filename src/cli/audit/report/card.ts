import { isOnlyTurned } from '../../../review/audit/group-findings.ts';
import { runAt } from '../../../review/audit/options.ts';
import type { Fault } from '../compare.ts';
import { openingOf, type Linker } from '../links.ts';
import { within, type Range } from '../ranges.ts';
import type { Screens } from '../settings.ts';
import type { Visit } from '../examine.ts';
import { describeRanges, plain } from '../words.ts';
import { changeOf } from './change.ts';
import { figureOf } from './figure.ts';
import { html, type Markup } from './html.ts';
import { KINDS } from './kinds.ts';
import { rangeBarsOf } from './range-bar.ts';

/** The summary, with each node's name in the colour of its mark. */
function headlineOf({ summary, nodes }: Fault): Markup {
  const [first = '', second] = nodes;
  const name = (text: string, index: number): Markup => html`<bdi class="name node-${index}">${plain(text)}</bdi>`;
  const phrase = summary.slice(first.length, summary.length - (second?.length ?? 0));
  return html`${name(first, 0)}${phrase}${second !== undefined && name(second, 1)}`;
}

function devicesOf({ ranges: all, fresh }: Fault, { devices }: Screens): Markup | false {
  const ranges = all.filter(({ device }) => device !== undefined);
  const chip = (own: Range[], text: Markup | string): Markup =>
    html`<li class="${within(own, fresh).length > 0 ? 'new' : 'known'}">${text}</li>`;
  const chipOf = (name: string): Markup => {
    const own = ranges.filter(({ device }) => device === name);
    const held = own.length > 1 ? 'both ways' : isOnlyTurned(name, own) && 'landscape only';
    return chip(own, html`${plain(name)} <small>${held}</small>`);
  };
  const isOnAll = ranges.length > 1 && ranges.length === devices.length;
  const names = [...new Set(ranges.map(({ device }) => device!))];
  return (
    ranges.length > 0 &&
    html`<div>
      <p class="range"><b>Breaks on</b></p>
      <ul class="devices">
        ${isOnAll ? chip(ranges, 'Every device') : names.map(chipOf)}
      </ul>
    </div>`
  );
}

export function cardOf(fault: Fault, visit: Visit, hasBaseline: boolean, linkTo: Linker): Markup {
  const { kind, nodes, summary, status, fresh, worst, plainly, picture, mend, after } = fault;
  const screens = visit.screens!;
  const link = linkTo(visit, fault);
  const { minTargetSize: targetSize } = runAt(worst.widths, worst.height, picture?.screen.pointer ?? 'touch', screens);
  const subject = { nodes, targetSize, description: plain(summary) };
  const hasChange = !!mend?.changes.length;
  return html`<article>
    ${picture && figureOf(picture, { ...subject, label: after && 'Before' })}
    <div class="facts">
      <div>
        <p class="tags">${hasBaseline && html`<span class="status ${status}">${status}</span>`}${KINDS[kind].name}</p>
        <h3>${headlineOf(fault)}</h3>
        <p class="measure">${plain(plainly ?? '')}</p>
        ${!hasChange && html`<p class="advice">${KINDS[kind].advice}</p>`}
        ${status === 'widened' && html`<p class="growth">New ${plain(describeRanges(fresh))}.</p>`}
      </div>
      ${rangeBarsOf(fault, screens)}${devicesOf(fault, screens)}
      ${link && html`<a class="open" href="${link}">${openingOf(visit, fault)}</a>`}
      <p class="technical">
        For a developer: <code>${kind}</code>, ${plain(worst.detail)}.
        ${mend?.reason && `No mend was found. ${plain(mend.reason)}`}
      </p>
    </div>
    ${after && figureOf(after, { ...subject, label: 'After', description: 'The same screen, with the change' })}
    ${hasChange && changeOf(mend)}
  </article>`;
}
