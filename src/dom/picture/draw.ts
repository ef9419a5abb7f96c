import { ZERO, type Rect, type Vec2 } from '../../core/geometry.ts';
import { isSliced, type PictureProps } from '../../core/picture/props.ts';
import { bandsOf, spriteOf, type Band } from '../../core/picture/slices.ts';
import type { Style } from '../style/lengths.ts';
import { bandMask, CLEARANCE, exactRun, overlappingRun, tiledRun, type Art, type Run } from './bands.ts';
import { fillStyle } from './fill.ts';
import { cutAtFullSize } from './full-size.ts';
import { COVERING, styled, type Layer } from './layer.ts';

/*
 * A sprite or a slice is drawn as a border image, because browsers sample no px outside one of those.
 *
 * One border image for all nine slices has seams under a scale: where two slices each cover half of a pixel, one is
 * laid over the other and they cover three quarters. So each slice is a box of its own, and the boxes are added up.
 *
 * That is exact along an edge, but a GPU takes a corner that covers a quarter of a pixel to cover half, and four
 * corners make a bright dot. So slices are added up in columns, a little too wide, and each column is then masked.
 * A clip would not do: painting with no GPU moves one that is within an eighth of a pixel of whole pixels.
 *
 * An SVG's slices have hard edges, and a GPU can leave out the pixels whose centres lie on one. So its rows are masked
 * too. That doubles the cost, which a bitmap is spared.
 */

/** A picture that is ready to draw. */
interface Picture extends Omit<PictureProps, 'imageScale'>, Art {
  src: string;
  url: string;
  /** The part of the picture that is shown. There is none until it has loaded. */
  sprite: Rect | undefined;
}

/** A URL that cannot be an SVG's. */
const BITMAP = /^data:image\/(?!svg)|^(?!data:)[^?#]*\.(a?png|avif|gif|jpe?g|webp)([?#]|$)/i;

/** Blending is most of a panel's cost, and the first box has nothing to be added to. */
const addedUp = (layers: Layer[]): Layer[] =>
  layers.map((layer, index) => (index ? styled(layer, { mixBlendMode: 'plus-lighter' }) : layer));

const cssUrl = (src: string): string =>
  `url("${src.replace(/["\\\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}")`;

function drawing(x: Run, y: Run): Style {
  const isBorder = [y.part === 'start', x.part === 'end', y.part === 'end', x.part === 'start'];
  return {
    borderImageSlice: `${y.cuts[0]} ${x.cuts[1]} ${y.cuts[1]} ${x.cuts[0]}${isBorder.includes(true) ? '' : ' fill'}`,
    borderImageWidth: isBorder.map((is) => (is ? '100%' : 0)).join(' '),
    ...x.style,
    ...y.style,
  };
}

/** Repeats a cell along the axes on which it would stretch. It overlaps on every side. */
function tiles(picture: Picture, cell: [column: Band, row: Band]): Layer {
  // Until the size is known, a border's tiles take their length from its thickness, so that must be in px as well.
  const scales = cell.map(({ place }) => (place === 'middle' || !picture.sprite ? picture.imageScale : 1));
  const [x, y] = cell.map((band, axis) =>
    band.place === 'middle' ? tiledRun(band, picture) : overlappingRun(band, picture, scales[axis]),
  );
  const style = {
    ...drawing(x!, y!),
    borderImageRepeat: cell.map(({ place }) => (place === 'middle' ? 'repeat' : 'stretch')).join(' '),
    transformOrigin: cell.map(({ place }) => (place === 'end' ? '100%' : 0)).join(' '),
    scale: scales.join(' '),
  };
  return { style };
}

function slicedLayer(picture: Picture): Layer {
  const { src, slice, sprite, tile } = picture;
  const rows = bandsOf(slice, sprite, 1);
  const rowsAddUp = rows.length === 1 || BITMAP.test(src);
  const masked = (band: Band, inside: Layer[]): Layer => ({
    // A row lies in a column, which is clear of the rect already.
    style: { inset: band.vertical ? 0 : -picture.outset, ...bandMask(band, picture) },
    inside,
  });
  function cellLayer(column: Band, row: Band): Layer {
    if (tile) return masked(row, [tiles(picture, [column, row])]);
    const across = overlappingRun(column, picture);
    if (rowsAddUp) return { style: drawing(across, exactRun(row, picture)) };
    return masked(row, [{ style: drawing(across, overlappingRun(row, picture)) }]);
  }
  const columns = bandsOf(slice, sprite, 0);
  const inside = columns.map((column) => masked(column, addedUp(rows.map((row) => cellLayer(column, row)))));
  const overflow = [columns, rows].map((bands) => (tile && bands.length < 3 ? 'clip' : 'visible'));
  // Tiles run on until a border's mask or a clip ends them. Containment keeps the masks from adding anything to scroll to.
  return { style: { overflow: overflow.join(' '), contain: 'layout' }, inside: addedUp(inside) };
}

const onlyCell = ({ sprite }: Picture): [Band, Band] => [bandsOf(0, sprite, 0)[0]!, bandsOf(0, sprite, 1)[0]!];

function stretched(picture: Picture): Style {
  const [column, row] = onlyCell(picture);
  return drawing(exactRun(column, picture), exactRun(row, picture));
}

function tiledLayer(picture: Picture): Layer {
  const laid = tiles(picture, onlyCell(picture));
  // A background starts with a whole tile even if its size is unknown.
  const inside = picture.frame ? laid : styled(laid, { borderImageSource: 'none', backgroundImage: picture.url });
  return { style: { overflow: 'clip' }, inside: [inside] };
}

/** Keeps the sprite's shape. What `contain` draws is less than the rect, and that is what fills. */
function fittedLayer(picture: Picture, fill: Style): Layer {
  const { url, sprite, objectFit } = picture;
  if (!sprite) return { style: { ...fill, background: `${url} center / ${objectFit} no-repeat` } };
  const contains = objectFit === 'contain';
  const [pick, ratio] = [contains ? 'min' : 'max', sprite.width / sprite.height];
  const [width, height] = [`${pick}(100cqw, 100cqh * ${ratio})`, `${pick}(100cqh, 100cqw / ${ratio})`];
  const [left, top] = [width, height].map((length) => `calc(50% - ${length} / 2)`);
  const style = { ...stretched(picture), left, top, width, height, ...(contains && fill) };
  return {
    style: { containerType: 'size', ...(!contains && { ...fill, overflow: 'clip' }) },
    inside: [{ style }],
  };
}

function drawnLayer(picture: Picture): Layer {
  const fill = fillStyle(picture);
  if (isSliced(picture)) return styled(slicedLayer({ ...picture, outset: CLEARANCE }), fill);
  if (picture.tile) return styled(tiledLayer(picture), fill);
  return (picture.objectFit ?? 'fill') === 'fill'
    ? { style: { ...stretched(picture), ...fill } }
    : fittedLayer(picture, fill);
}

/** The boxes that paint a picture over its node's rect, given its size if that is known. */
export function layerOf(props: PictureProps, size: Vec2 | undefined): Layer {
  const { src, frame, pixelated, imageScale = 1 } = props;
  const sprite = size && spriteOf(frame, size);
  const own = { position: 'absolute', ...COVERING, zIndex: -1, borderImageWidth: 0 };
  // A frame is cut by its distance from the picture's far edges, so it waits for the size.
  if (!src || (sprite ? !sprite.width || !sprite.height : frame)) return { style: own };
  const url = cssUrl(src);
  const drawn = drawnLayer({ ...props, src, url, imageScale, size: size ?? ZERO, sprite, outset: 0 });
  return styled(cutAtFullSize(drawn, props), {
    ...own,
    borderImageSource: url,
    imageRendering: pixelated ? 'pixelated' : undefined,
    printColorAdjust: 'exact',
  });
}
