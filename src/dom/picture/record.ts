import type { PictureProps } from '../../core/picture/props.ts';
import { PICTURE } from '../node/parts.ts';
import { sharedKey } from '../node/shared.ts';

/* The box that paints a picture holds its props for the audit. A node cannot: it never sees those that a wrapper gives. */

const PROPS = /* @__PURE__ */ sharedKey('picture');

type Latest = { current: PictureProps };
type Marked = Record<symbol, Latest | undefined>;

export function keepPictureProps(box: Element, latest: Latest): void {
  (box as unknown as Marked)[PROPS] = latest;
}

/** Of the first picture in an element, which in a `RectImage` is its own. */
export const picturePropsIn = (element: Element): PictureProps | undefined =>
  (element.querySelector(PICTURE) as Marked | null)?.[PROPS]?.current;
