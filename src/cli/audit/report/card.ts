import type { FindingKind } from '../../../review/audit/types.ts';
import type { Fault } from '../compare.ts';
import { within } from '../ranges.ts';
import type { Screens } from '../settings.ts';
import type { Visit } from '../examine.ts';
import { describeRanges, plain } from '../words.ts';
import { figureOf } from './figure.ts';
import { html, type Markup } from './html.ts';
import type { Linker } from './links.ts';
import { rangeBarsOf } from './range-bar.ts';

const ADVICE: Record<FindingKind, string> = {
  'off-screen': 'Let it stretch with the screen, up to a maximum width.',
  overlap: 'Put the two in a stack, or give them widths in percent.',
  collapsed: 'Its insets add up to more than its parent. Make them smaller, or give it a minimum size.',
  'small-target': 'Its neighbours or a clip take part of its margin. Give it more room.',
  'unsafe-area': 'A notch or a home indicator covers it. Keep it inside the safe area.',
  'content-overflow': 'Let its content set its height, or give it more room.',
  'small-text': 'Use a larger font, or stop the canvas from scaling so far down.',
  'clipped-text': 'Let the text wrap or shrink to fit, or end it with an ellipsis.',
  unreachable: 'No path of arrow keys leads to it. Line it up with a neighbour, or name it as one’s next.',
  'hidden-control': 'Give it room inside what clips it, or bring it in front of what covers it.',
};

/** The summary, with each node's name in the colour of its mark. */
function headlineOf({ summary, nodes }: Fault): Markup {
  const [first = '', second] = nodes;
  const name = (text: string, index: number): Markup => html`<bdi class="name node-${index}">${plain(text)}</bdi>`;
  const phrase = summary.slice(first.length, summary.length - (second?.length ?? 0));
  return html`${name(first, 0)}${phrase}${second !== undefined && name(second, 1)}`;
}

function devicesOf(fault: Fault, { devices }: Screens): Markup | false {
  const ranges = fault.ranges.filter(({ device }) => device !== undefined);
  const statuses = ranges.map((range) => (within([range], fault.fresh).length > 0 ? 'new' : 'known'));
  const isOnAll = ranges.length > 1 && ranges.length === devices.length && new Set(statuses).size === 1;
  const chips = isOnAll
    ? html`<li class="${statuses[0]}">Every device</li>`
    : ranges.map(
        ({ device, widths, height }, index) =>
          html`<li class="${statuses[index]}">${device} <small>${widths[0]} × ${height}</small></li>`,
      );
  return (
    ranges.length > 0 &&
    html`<ul class="devices" aria-label="Devices that it shows on">
      ${chips}
    </ul>`
  );
}

export function cardOf(fault: Fault, { target, screens }: Visit, hasBaseline: boolean, linkTo: Linker): Markup {
  const { kind, summary, status, fresh, picture } = fault;
  const size = target.noun === 'story' && picture && ` at ${picture.screen.width} × ${picture.screen.height}`;
  return html`<article>
    ${picture && figureOf(picture, plain(summary))}
    <div class="facts">
      <div>
        <p class="tags">${hasBaseline && html`<span class="status ${status}">${status}</span>`}${kind}</p>
        <h3>${headlineOf(fault)}</h3>
        <p class="advice">${plain(fault.detail).replace(/^./, (first) => first.toUpperCase())}.</p>
        <p class="advice">${ADVICE[kind]}</p>
        ${status === 'widened' && html`<p class="growth">New ${describeRanges(fresh)}.</p>`}
      </div>
      ${rangeBarsOf(fault, screens!)}${devicesOf(fault, screens!)}
      ${target.noun !== 'screen' && html`<a class="open" href="${linkTo(target, picture?.screen)}">Open the ${target.noun}${size}</a>`}
    </div>
  </article>`;
}
