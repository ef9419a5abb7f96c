import { toSides, type Edges, type Rect } from '../geometry.ts';
import { described, isEdges, isNumber, isObject, isPositive, isSize, oneOf, type Rule } from '../validate/rules.ts';

export type FillFrom = 'left' | 'right' | 'top' | 'bottom' | 'clockwise' | 'anticlockwise';

/** What a `RectImage` paints. */
export interface PictureProps {
  /**
   * The picture's URL.
   * @default none
   */
  src?: string | undefined;
  /**
   * What the picture shows, for those who cannot see it.
   * @default none, which makes it decoration
   */
  alt?: string | undefined;
  /**
   * One sprite of a sheet, in the picture's px.
   * @default the whole picture
   */
  frame?: Rect | undefined;
  /**
   * The borders of a nine-slice, in the picture's px. They keep their size, and what lies between them stretches.
   * @default 0
   */
  slice?: Edges | undefined;
  /**
   * Canvas units for each px of the picture. It sizes borders and tiles, and a node that has no size.
   * @default 1
   */
  imageScale?: number | undefined;
  /**
   * Repeats what would be stretched, from its top-left.
   * @default false
   */
  tile?: boolean | undefined;
  /**
   * How a picture with no `slice` and no `tile` takes a rect of another shape.
   * @default 'fill'
   */
  objectFit?: 'fill' | 'contain' | 'cover' | undefined;
  /**
   * How much of the drawn picture shows, from 0 to 1. `--rect-fill` on the node stands in for it, with no render.
   * @default 1
   */
  fill?: number | undefined;
  /**
   * The side that `fill` starts at, or the way that it sweeps round the middle.
   * @default 'left'
   */
  fillFrom?: FillFrom | undefined;
  /**
   * Where a sweep starts, in degrees clockwise from twelve o'clock.
   * @default 0
   */
  fillStart?: number | undefined;
  /**
   * A CSS colour that multiplies the picture. It changes neither the picture's transparency nor the children.
   * @default none
   */
  tint?: string | undefined;
  /**
   * Scales the picture with no smoothing.
   * @default false
   */
  pixelated?: boolean | undefined;
}

const isText = (expected: string): Rule => described((value) => typeof value === 'string', expected);

const isSwitch = described((value) => typeof value === 'boolean', 'true or false');

function isFrame(value: unknown): boolean {
  const { x, y, width, height } = value as Rect;
  return isObject(value) && [x, y].every(isSize) && [width, height].every(isPositive);
}

const isSlice = (value: unknown): boolean => isEdges(value) && Object.values(toSides(value as Edges)).every(isSize);

export const PICTURE_RULES: Record<keyof PictureProps, Rule> = {
  src: isText('a URL, as a string'),
  alt: isText('a string'),
  frame: described(isFrame, '{x, y, width, height} in px of the picture, with a size above 0'),
  slice: described(isSlice, 'px of the picture, 0 or more, or {top, right, bottom, left, x, y}'),
  imageScale: isPositive,
  tile: isSwitch,
  objectFit: oneOf('fill', 'contain', 'cover'),
  fill: described((value) => isNumber(value), 'a number from 0 to 1'),
  fillFrom: oneOf('left', 'right', 'top', 'bottom', 'clockwise', 'anticlockwise'),
  fillStart: isNumber,
  tint: isText('a CSS colour, as a string'),
  pixelated: isSwitch,
};

export const isSliced = ({ slice }: PictureProps): boolean => Object.values(toSides(slice)).some(Boolean);
