import type { Edges, Vec2 } from '../geometry.ts';

/** One of the nine points of a rectangle. */
export type PointName =
  'top-left' | 'top' | 'top-right' | 'left' | 'center' | 'right' | 'bottom-left' | 'bottom' | 'bottom-right';

/** The nine points, the whole parent, three full-width bands and three full-height bands. */
export type AnchorName =
  | PointName
  | 'stretch'
  | 'stretch-top'
  | 'stretch-middle'
  | 'stretch-bottom'
  | 'stretch-left'
  | 'stretch-center'
  | 'stretch-right';

/** Canvas units, or a share of the parent such as `"63%"`. */
export type Length = number | `${number}%`;

/** Every placement prop. */
export interface PlacementProps {
  /**
   * Where on the parent the node attaches: a name, or fractions of the parent's size.
   * @default 'center'; 'stretch' for RectScroll and RectSafeArea
   */
  anchor?: AnchorName | Vec2 | undefined;
  /**
   * The point of the node that attaches, and that it turns, scales and grows about: a name, or fractions of its size.
   * @default a named anchor's own point, else 'center'
   */
  pivot?: PointName | Vec2 | undefined;
  /**
   * Canvas units or a percentage of the parent, where the width is not stretched.
   * @default the width of the content, or of your CSS
   */
  width?: Length | undefined;
  /**
   * Canvas units or a percentage of the parent, where the height is not stretched.
   * @default the height of the content, or of your CSS
   */
  height?: Length | undefined;
  /**
   * Distance inward from the anchors, in canvas units.
   * @default 0
   */
  inset?: Edges | undefined;
  /**
   * A shift right and down, in canvas units.
   * @default [0, 0]
   */
  offset?: Vec2 | undefined;
  /**
   * The top-left anchor, in fractions of the parent's size. Not with `anchor`.
   * @default anchorMax, else [0.5, 0.5]
   */
  anchorMin?: Vec2 | undefined;
  /**
   * The bottom-right anchor, in fractions of the parent's size. Not with `anchor`.
   * @default anchorMin, else [0.5, 0.5]
   */
  anchorMax?: Vec2 | undefined;
  /**
   * From the anchor reference point to the pivot, in canvas units.
   * @default [0, 0]
   */
  anchoredPosition?: Vec2 | undefined;
  /**
   * The node's size less the distance between its anchors, in canvas units. Not with `width` or `height`.
   * @default 0 on a stretched axis
   */
  sizeDelta?: Vec2 | undefined;
  /**
   * From the top-left anchor to the top-left corner, in canvas units. With `offsetMax`, it sets position and size.
   * @default [0, 0]
   */
  offsetMin?: Vec2 | undefined;
  /**
   * From the bottom-right anchor to the bottom-right corner, in canvas units.
   * @default [0, 0]
   */
  offsetMax?: Vec2 | undefined;
  /**
   * Degrees clockwise about the pivot.
   * @default 0
   */
  rotation?: number | undefined;
  /**
   * A factor about the pivot, or one for each axis.
   * @default 1
   */
  scale?: number | Vec2 | undefined;
  /**
   * The least width, in canvas units or a percentage of the parent. It wins over `maxWidth`.
   * @default none
   */
  minWidth?: Length | undefined;
  /**
   * The greatest width, in canvas units or a percentage of the parent.
   * @default none
   */
  maxWidth?: Length | undefined;
  /**
   * The least height, in canvas units or a percentage of the parent. It wins over `maxHeight`.
   * @default none
   */
  minHeight?: Length | undefined;
  /**
   * The greatest height, in canvas units or a percentage of the parent.
   * @default none
   */
  maxHeight?: Length | undefined;
  /**
   * Width divided by height. It gives the missing size, or the shape for `fit`.
   * @default none
   */
  aspectRatio?: number | undefined;
  /**
   * Fits `aspectRatio` inside or over the rect the node would have had. An axis with no size offers the parent's.
   * @default none
   */
  fit?: 'contain' | 'cover' | undefined;
}

/** Those of `Keys` that are certainly given: neither optional nor possibly `undefined`. */
type Certain<Given, Keys> = {
  [Key in Keys & keyof Given]: undefined extends Given[Key] ? never : Key;
}[Keys & keyof Given];

/** Asks for a prop that nobody has, and whose name is the message. */
type Clash<Given, Keys extends string, Rivals extends string> = {
  [Message in `${Certain<Given, Keys> & string} cannot go with ${Certain<Given, Rivals> & string}`]: never;
};

type Clashes<Given> = Clash<Given, 'anchorMin' | 'anchorMax', 'anchor'> &
  Clash<Given, 'sizeDelta', 'width' | 'height'> &
  Clash<Given, 'offsetMin' | 'offsetMax', 'width' | 'height' | 'sizeDelta' | 'anchoredPosition'>;

/**
 * Makes it a type error for one call to say one thing twice. A wrapper may spread props that may or may not be there.
 * The copy of `Given` is what the compiler infers it from. Under a condition, it lets no unknown prop through.
 */
export type SaidOnce<Given> = [keyof Clashes<Given>] extends [never]
  ? unknown
  : Record<keyof Clashes<Given>, never> & { [Key in keyof Given]: Given[Key] };

/** Where a node sits in its parent. */
export type Placement = PlacementProps;
