import type { Vec2 } from '../../core/geometry.ts';
import type { Band, Span } from '../../core/picture/slices.ts';
import { percent, type Style } from '../style/lengths.ts';

/* One axis of a nine-slice: where each band lies in the rect, and which px of the picture are drawn there. */

/** How far a band is drawn past its mask, in canvas units. That is enough down to a scale of a fifth. */
const OVERLAP = 3;

/** How far a mask or a clip stays outside the rect, in canvas units. On the rect's edge it would fade that a second time. */
export const CLEARANCE = 5;

/** Tiles are laid over at most this many px of the picture, and clipped. */
const TILED_LENGTH = 2 ** 16;

/** How a band is drawn along its axis. */
export interface Run {
  /** The two slices of a border image. */
  cuts: Vec2;
  /** Which of that image's three parts is drawn. */
  part: Band['place'];
  /** The drawing's place in the rect. */
  style: Style;
}

/** What a run depends on besides its band. */
export interface Art {
  /** The whole picture's size. It counts only for a band that has a source. */
  size: Vec2;
  imageScale: number;
  /** How far the box that holds the runs lies outside the rect. */
  outset: number;
}

const NAMES = [
  ['left', 'width', 'right', 'maxWidth'],
  ['top', 'height', 'bottom', 'maxHeight'],
] as const;

/** A border's thickness. Where the rect is too small for both borders of an axis, they share it in proportion. */
function thickness({ borders }: Band, side: 0 | 1, { imageScale, outset }: Art, times = 1): string {
  const px = borders[side] * times;
  const share = px / (borders[0] + borders[1]);
  return `min(${px * imageScale}px, ${percent(share)} - ${2 * outset * share}px)`;
}

/** From a side of the holding box to the middle band. */
const edgeOf = (band: Band, side: 0 | 1, art: Art, overlap: number): string =>
  band.borders[side] ? `calc(${thickness(band, side, art)} + ${art.outset - overlap}px)` : `${art.outset}px`;

/** Shows only a band of the holding box. The masks of one axis add up to 1 at every pixel. */
export function bandMask(band: Band, art: Art): Style {
  const shade = (place: Band['place']): string => (place === band.place ? '#000' : '#0000');
  const [first, last] = ([0, 1] as const).map((side) => (band.borders[side] ? edgeOf(band, side, art, 0) : '0px'));
  const stops = `${shade('start')} ${first}, ${shade('middle')} 0 calc(100% - ${last}), ${shade('end')} 0`;
  return { WebkitMaskImage: `linear-gradient(to ${NAMES[band.vertical][2]}, ${stops})` };
}

/** Any span of a picture is the middle of some border image, but that takes the picture's size to say. */
const cropped = ({ vertical }: Band, { from, length }: Span, { size }: Art): Pick<Run, 'cuts' | 'part'> => ({
  cuts: [from, Math.max(0, size[vertical] - from - length)],
  part: 'middle',
});

function middleRun(band: Band, art: Art, style: Style): Run {
  return { ...(band.source ? cropped(band, band.source.own, art) : { cuts: band.borders, part: 'middle' }), style };
}

/** A border, and `extra` px of what lies inside it, as far as the sprite has them. */
function borderRun(band: Band, art: Art, extra: number, scale: number): Run {
  const { place, borders, source } = band;
  const side = place === 'start' ? 0 : 1;
  const own = source?.own.length ?? borders[side];
  const length = Math.min(own + extra, source?.sprite.length ?? Infinity);
  const [before, size, after] = NAMES[band.vertical];
  const style = { [side ? after : before]: art.outset, [size]: thickness(band, side, art, length / own / scale) };
  if (!source) return { cuts: side ? [0, length] : [length, 0], part: place, style };
  const from = source.sprite.from + side * (source.sprite.length - length);
  return { ...cropped(band, { from, length }, art), style };
}

function stretchedRun(band: Band, art: Art, overlap: number, scale: number): Run {
  // Twice as far, for a border that has had to shrink.
  if (band.place !== 'middle') return borderRun(band, art, Math.ceil((2 * overlap) / art.imageScale), scale);
  const [before, , after] = NAMES[band.vertical];
  return middleRun(band, art, { [before]: edgeOf(band, 0, art, overlap), [after]: edgeOf(band, 1, art, overlap) });
}

/** Covers a band, and no more. */
export const exactRun = (band: Band, art: Art): Run => stretchedRun(band, art, 0, 1);

/**
 * Runs on past each edge that a band shares with another. A border goes on into the picture. The middle is stretched
 * a little more, since px from beyond it would be smeared along it.
 * @param scale What a border's drawing is yet to be scaled by.
 */
export const overlappingRun = (band: Band, art: Art, scale = 1): Run => stretchedRun(band, art, OVERLAP, scale);

/** Repeats the middle, from before its start to past the rect. It is in the picture's px, and is yet to be scaled. */
export function tiledRun(band: Band, art: Art): Run {
  const tile = band.source?.own.length ?? 1;
  const units = tile * art.imageScale;
  // A border image centres its tiles, so an odd number of them starts with a whole one.
  const count = 2 * Math.ceil(TILED_LENGTH / tile / 2) + 1;
  const lead = Math.ceil(OVERLAP / units) * units;
  const [before, length, , limit] = NAMES[band.vertical];
  return middleRun(band, art, {
    // With no border, a clip makes the edge: Firefox rounds a scaled box's own differently from its neighbours'.
    [before]: band.source && !band.borders[0] ? art.outset - lead : edgeOf(band, 0, art, lead),
    [length]: count * tile,
    // WebKit tints what is clipped away too, and draws nothing if that is too much. A browser with no round() skips this.
    [limit]: `calc(round(up, (100% + ${lead}px) / ${art.imageScale}, ${2 * tile}px) + ${tile}px)`,
  });
}
