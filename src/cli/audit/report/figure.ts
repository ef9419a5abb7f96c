import { boundsOf, toSides, type Corners, type Rect } from '../../../core/geometry.ts';
import { isOnlyTurned } from '../../../review/audit/group-findings.ts';
import type { Mark, Picture } from '../picture.ts';
import { plain } from '../words.ts';
import { html, percent, type Markup } from './html.ts';

const pointsOf = (corners: Corners): string =>
  corners
    .flat()
    .map((value) => +value.toFixed(1))
    .join(' ');

/** The strips that a notch and a home indicator cover. */
function insetsOf({ width, height, safeArea }: Picture['screen']): Markup {
  const { top, right, bottom, left } = toSides(safeArea);
  const outline = `M0 0H${width}V${height}H0Z`;
  return html`<path class="insets" d="${outline}M${left} ${top}H${width - right}V${height - bottom}H${left}Z" />`;
}

/** A mark is hard to find if it is under this share of the view both ways, as a collapsed node's often is. */
const TINY = 0.05;

function ringOf({ node, corners, touch }: Mark, view: Rect): Markup | false {
  const { x, y, width, height } = boundsOf(corners);
  const radius = TINY * view.width;
  const isTiny = Math.max(width, height) < radius;
  return (
    isTiny && !touch && html`<circle class="node-${node}" cx="${x + width / 2}" cy="${y + height / 2}" r="${radius}" />`
  );
}

/** The area that a control wins, and around its middle the square that it should. */
function touchOf({ corners, touch }: Mark, side: number): Markup | undefined {
  if (!touch) return undefined;
  const { x, y, width, height } = boundsOf(touch.length > 0 ? touch.flat() : corners);
  const square = (name: string): Markup =>
    html`<rect
      class="${name}"
      x="${x + (width - side) / 2}"
      y="${y + (height - side) / 2}"
      width="${side}"
      height="${side}"
    />`;
  return html`<path
      class="touch"
      d="${touch.map((piece) => `M${pointsOf(piece)}Z`).join('')}"
    />${square('under-square')}${square('square')}`;
}

/** What a picture is of. */
export interface Subject {
  nodes: string[];
  /** For those who cannot see it. */
  description: string;
  /** The side of the square that a control must win, in px. */
  targetSize: number;
  /** "Before" or "After", where there are both. */
  label?: string | undefined;
}

/** It lists only what this picture has. */
function legendOf({ screen, marks, view }: Picture, { nodes, targetSize }: Subject): Markup {
  const { top, right, bottom, left } = toSides(screen.safeArea);
  const strips = [
    top && view.y < top,
    left && view.x < left,
    bottom && view.y + view.height > screen.height - bottom,
    right && view.x + view.width > screen.width - right,
  ];
  const [pointer, press] = screen.pointer === 'mouse' ? ['mouse', 'click'] : ['finger', 'tap'];
  const key = (name: string, text: string): Markup => html`<li><i class="key ${name}"></i><bdi>${text}</bdi></li>`;
  return html`<ul class="legend" aria-label="Legend">
    ${nodes.map((name, index) => marks.some(({ node }) => node === index) && key(`node-${index}`, plain(name)))}
    ${
      marks.some(({ touch }) => touch) && [
        key('touch', `Where a ${press} reaches it`),
        key('square', `The ${targetSize} px square that a ${pointer} needs`),
      ]
    }
    ${strips.some(Boolean) && key('insets', 'Covered by the notch or the system’s bars')}
  </ul>`;
}

function captionOf({ name, width, height }: Picture['screen']): string {
  const isTurned = isOnlyTurned(name, [{ device: name, height, widths: [width, width] }]);
  return `${name ? plain(name) + (isTurned ? ' (landscape)' : '') : 'A window'}, ${width} × ${height}`;
}

/** The marks are drawn over the screenshot and not in it, so that they can go on past the edge of the screen. */
export function figureOf(picture: Picture, subject: Subject): Markup {
  const { screen, marks, view, shot, image } = picture;
  const { description, targetSize, label } = subject;
  const place = ({ x, y, width, height }: Rect): string =>
    `left:${percent((x - view.x) / view.width)};top:${percent((y - view.y) / view.height)};` +
    `width:${percent(width / view.width)};height:${percent(height / view.height)}`;
  const outlines = (name: string): Markup[] =>
    marks.map(
      ({ node, corners, touch }) =>
        html`<polygon class="${name} node-${node}${touch && ' bare'}" points="${pointsOf(corners)}" />`,
    );
  return html`<figure>
    <figcaption>${label && html`<b>${label}</b> `}${captionOf(screen)}</figcaption>
    <div class="view">
      <div class="screen" style="${place({ x: 0, y: 0, ...screen })}"></div>
      <img src="${image}" alt="${description}" style="${place(shot)}" />
      <svg viewBox="${view.x} ${view.y} ${view.width} ${view.height}" preserveAspectRatio="none" aria-hidden="true">
        ${insetsOf(screen)}${marks.map((mark) => touchOf(mark, targetSize))}${outlines('halo')}${outlines('mark')}${marks.map((mark) => ringOf(mark, view))}
      </svg>
    </div>
    ${legendOf(picture, subject)}
  </figure>`;
}
