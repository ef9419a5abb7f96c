import { endEdge, startEdge, toSides, type Dimension, type Rect, type Vec2 } from '../../core/geometry.ts';
import { isSliced, type PictureProps } from '../../core/picture/props.ts';
import { bandsOf, spriteOf, type Band } from '../../core/picture/slices.ts';
import { percent, type Style } from '../style/lengths.ts';
import { fillStyle } from './fill.ts';

/*
 * A part of a picture is drawn as a border image, because browsers sample no px outside a slice, as they do around a
 * background's edge. But one border image for all nine slices has seams under a scale: where two slices each cover
 * half of a pixel, one is laid over the other and they cover three quarters. So each slice is a box of its own, and
 * the boxes are added together, which is exact.
 */

/** One box of a painted picture. */
export interface Layer {
  style: Style;
  inside?: Layer[];
}

/** A picture that is ready to draw. Its size and its sprite are unknown until it has loaded. */
interface Picture extends PictureProps {
  url: string;
  size: Vec2 | undefined;
  sprite: Rect | undefined;
}

type Cell = [column: Band, row: Band];

const COVERING: Style = { position: 'absolute', inset: 0 };

/** Tiles are laid over this many px of the picture, and clipped. */
const TILED_LENGTH = 2 ** 16;

const cssUrl = (src: string): string =>
  `url("${src.replace(/["\\\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}")`;

/** Stretches one cell of the picture over a box: as the middle of a border image, or as its border if that is all we know. */
function cellStyle({ size, slice }: Picture, [column, row]: Cell): Style {
  const [x, y] = [column.source, row.source];
  if (size && x && y) {
    const cuts = [y.from, size[0] - x.from - x.length, size[1] - y.from - y.length, x.from];
    return { borderImageSlice: `${cuts.map((cut) => Math.max(0, cut)).join(' ')} fill`, borderImageWidth: 0 };
  }
  const { top, right, bottom, left } = toSides(slice);
  const isBorder = [row.place === 'start', column.place === 'end', row.place === 'end', column.place === 'start'];
  return {
    borderImageSlice: `${top} ${right} ${bottom} ${left}${isBorder.includes(true) ? '' : ' fill'}`,
    borderImageWidth: isBorder.map((is) => (is ? '100%' : 0)).join(' '),
  };
}

/** A border image centres its tiles, so an odd number of them starts with a whole one. */
function tiledLength({ place, source }: Band): string {
  const tile = source?.length ?? 1;
  return place === 'middle' ? `${tile * (2 * Math.ceil(TILED_LENGTH / tile / 2) + 1)}px` : '100%';
}

/** Repeats a cell along the axes on which it would stretch. */
function tiledLayer(picture: Picture, cell: Cell): Layer {
  const { url, size, frame, imageScale = 1 } = picture;
  const repeats = cell.map(({ place }) => place === 'middle');
  const borderImageRepeat = repeats.map((does) => (does ? 'repeat' : 'stretch')).join(' ');
  const drawn = { ...cellStyle(picture, cell), borderImageRepeat };
  // A border's tiles are scaled with it already.
  if (!size && repeats.includes(false)) return { style: drawn };
  const before = ({ place, source }: Band): number =>
    place === 'middle' ? -(source?.length ?? (isSliced(picture) ? 9 : 0)) * imageScale : 0;
  const tiles: Style = {
    ...(frame || isSliced(picture) ? { ...drawn, borderImageSource: 'inherit' } : { backgroundImage: url }),
    position: 'absolute',
    left: before(cell[0]),
    top: before(cell[1]),
    width: tiledLength(cell[0]),
    height: tiledLength(cell[1]),
    transformOrigin: '0 0',
    scale: repeats.map((does) => (does ? imageScale : 1)).join(' '),
  };
  // A clip along an edge that is drawn would shave it.
  const overflow = repeats.map((does) => (does ? 'clip' : 'visible')).join(' ');
  return { style: { overflow, borderImageWidth: 0 }, inside: [{ style: tiles }] };
}

function cellLayer(picture: Picture, cell: Cell): Layer {
  const isTiled = picture.tile && cell.some(({ place }) => place === 'middle');
  return isTiled ? tiledLayer(picture, cell) : { style: cellStyle(picture, cell) };
}

/** Where the rect is too small for both borders of an axis, they share it in proportion. */
function bandStyle({ slice, imageScale = 1 }: Picture, { place }: Band, vertical: Dimension): Style {
  const borders = [startEdge(slice, vertical), endEdge(slice, vertical)] as const;
  const [start, end] = borders.map(
    (px) => px && `min(${px * imageScale}px, ${percent(px / (borders[0] + borders[1]))})`,
  );
  const [before, length, after] = vertical ? ['top', 'height', 'bottom'] : ['left', 'width', 'right'];
  if (place === 'middle') return { [before]: start, [after]: end };
  return place === 'start' ? { [before]: 0, [length]: start } : { [after]: 0, [length]: end };
}

const cellsOf = ({ slice, sprite }: Picture): Cell[] =>
  bandsOf(slice, sprite, 1).flatMap((row) => bandsOf(slice, sprite, 0).map((column): Cell => [column, row]));

function slicedLayer(picture: Picture): Layer {
  const inside = cellsOf(picture).map((cell) => {
    const place = { position: 'absolute', ...bandStyle(picture, cell[0], 0), ...bandStyle(picture, cell[1], 1) };
    return styled(cellLayer(picture, cell), {
      ...place,
      borderImageSource: 'inherit',
      mixBlendMode: 'plus-lighter',
      boxShadow: '0 0 0 4px transparent',
    });
  });
  return { style: { borderImageWidth: 0, scale: picture.tile ? '1.000001' : undefined }, inside };
}

/** Keeps the sprite's shape. What `contain` draws is less than the rect, and that is what fills. */
function fittedLayer(picture: Picture, fill: Style): Layer {
  const { url, sprite, objectFit } = picture;
  if (!sprite) {
    const background = `${url} center / ${objectFit} no-repeat`;
    return { style: { ...fill, background, borderImageWidth: 0 } };
  }
  const contains = objectFit === 'contain';
  const [pick, ratio] = [contains ? 'min' : 'max', sprite.width / sprite.height];
  const [width, height] = [`${pick}(100cqw, 100cqh * ${ratio})`, `${pick}(100cqh, 100cqw / ${ratio})`];
  const [left, top] = [width, height].map((length) => `calc(50% - ${length} / 2)`);
  const drawn = { ...cellStyle(picture, cellsOf(picture)[0]!), borderImageSource: 'inherit' };
  const style = { ...drawn, position: 'absolute', left, top, width, height, ...(contains && fill) };
  const outer = { containerType: 'size', borderImageWidth: 0, ...(!contains && { ...fill, overflow: 'clip' }) };
  return { style: outer, inside: [{ style }] };
}

const styled = (layer: Layer, style: Style): Layer => ({ ...layer, style: { ...layer.style, ...style } });

function drawnLayer(picture: Picture): Layer {
  const fill = fillStyle(picture);
  if (isSliced(picture)) return styled(slicedLayer(picture), fill);
  if (!picture.tile && (picture.objectFit ?? 'fill') !== 'fill') return fittedLayer(picture, fill);
  return styled(cellLayer(picture, cellsOf(picture)[0]!), fill);
}

/** The boxes that paint a picture over its node's rect, given its size if that is known. */
export function layerOf(props: PictureProps, size: Vec2 | undefined): Layer {
  const { src, frame, pixelated } = props;
  const sprite = size && spriteOf(frame, size);
  const own = { ...COVERING, zIndex: -1 };
  // A frame is cut by its distance from the picture's far edges.
  if (!src || (sprite ? !sprite.width || !sprite.height : frame)) return { style: own };
  const url = cssUrl(src);
  return styled(drawnLayer({ ...props, url, size, sprite }), {
    ...own,
    borderImageSource: url,
    imageRendering: pixelated ? 'pixelated' : undefined,
    printColorAdjust: 'exact',
  });
}
