import { gather } from '../../../review/audit/gather.ts';
import { listOf, withPointer } from '../../../review/audit/wording.ts';
import type { Fault } from '../compare.ts';
import { inRowOf, rowsOf, without, type Range } from '../ranges.ts';
import type { Screens } from '../settings.ts';
import { describeWidths } from '../words.ts';
import { html, percent, type Markup } from './html.ts';

const COMMON_WIDTHS = [390, 480, 600, 768, 1024, 1440, 1920];

/** The least distance between two labels, as a share of the bar. */
const LABEL_GAP = 0.125;

/** The failing widths at each height, on a logarithmic scale, which gives phones the room that they deserve. */
export function rangeBarsOf({ ranges, fresh }: Fault, { widths: [min, max], places }: Screens): Markup | false {
  if (ranges.every(({ device }) => device !== undefined)) return false;
  const shareOf = (width: number): number => Math.log(width / min) / Math.log((max + 1) / min);

  const spans = (parts: Range[], name: string): Markup[] =>
    parts.map(({ widths: [from, to] }) => {
      const style = `left:${percent(shareOf(from))};width:${percent(shareOf(to + 1) - shareOf(from))}`;
      return html`<i class="${name}" style="${style}"></i>`;
    });

  // With a mouse, only what differs is found.
  const rows = rowsOf(places)
    .map(([row]) => row!)
    .filter((row) => !row.pointer || inRowOf(row, ranges).length > 0);
  const lookOf = (row: Range): unknown[] => [
    row.pointer,
    ...[ranges, fresh].map((some) => inRowOf(row, some).map(({ widths }) => widths)),
  ];
  const bars = gather(rows, lookOf).map((alike) => {
    const [row] = alike;
    const heights = listOf(alike.map(({ height }) => `${height}`));
    const [failing, added] = [inRowOf(row, ranges), inRowOf(row, fresh)];
    const widths = failing.map((range) => describeWidths(range.widths)).join(', ');
    const where = widths === describeWidths([min, max]) && min < max ? 'every width' : `${widths} px wide`;
    return html`<p class="range">
        <b>${widths ? `Breaks at ${where}` : 'Fine at every width'}</b> when ${heights} px tall${withPointer(row)}
      </p>
      <div class="bar">${spans(without(failing, added), 'known')}${spans(added, 'new')}</div>`;
  });

  const ticks = [min];
  for (const width of COMMON_WIDTHS) {
    if (shareOf(width) - shareOf(ticks.at(-1)!) > LABEL_GAP && shareOf(width) < 1 - 1.5 * LABEL_GAP) ticks.push(width);
  }
  const labels = ticks.slice(1).map((width) => html`<span style="left:${percent(shareOf(width))}">${width}</span>`);
  return html`<div>
    ${bars}
    <div class="scale" aria-hidden="true">${min}${labels}<em>${max}</em></div>
  </div>`;
}
