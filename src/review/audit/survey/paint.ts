import type { Rect } from '../../../core/geometry.ts';
import type { PictureProps } from '../../../core/picture/props.ts';
import type { Part } from '../../../dom/measure/survey.ts';
import { picturePropsIn } from '../../../dom/picture/record.ts';
import { IMAGE } from '../../../dom/picture/rules.ts';
import { filledRects } from './fills.ts';
import { isOpaquePicture, shapeOfPicture } from './pictures.ts';

/** What an element draws of its own, apart from text. */
export interface Paint {
  /** It has a background or a picture, and not only an edge or a shadow. */
  isFilled: boolean;
  /** Nothing shows through it. */
  isOpaque: boolean;
  isPicture: boolean;
  /** It is a circle or a pill. */
  isRound: boolean;
}

const PICTURE_TAG = /^(img|svg|canvas|video|iframe|embed|object)$/;
const WIDGET = /^(input|select|textarea|progress|meter|hr)$/;
const COLOR = /\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;

/** From this alpha up, what lies beneath cannot be read. */
const OPAQUE = 0.9;

/** Of a computed colour. */
export const alphaOf = (color: string): number => Number(/(?:^rgba\(.*,|\/) ([\d.e-]+)\)$/.exec(color)?.[1] ?? 1);

/** For each gradient in a computed list of images, the alpha of its faintest stop. */
const gradientAlphas = (images: string): number[] =>
  images
    .replace(/url\(".*?"\)/g, '')
    .split('gradient(')
    .slice(1)
    .map((gradient) => Math.min(...(gradient.match(COLOR) ?? []).map(alphaOf)));

const urlsIn = (images: string): string[] => [...images.matchAll(/url\("(.*?)(?<!\\)"\)/g)].map(([, url]) => url!);

/** A gradient that fades to nothing is a wash, which has no edge to collide with. */
const hasBackground = ({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean =>
  alphaOf(backgroundColor) > 0 ||
  backgroundImage.includes('url(') ||
  gradientAlphas(backgroundImage).some((alpha) => alpha > 0);

const hasEdge = (style: CSSStyleDeclaration): boolean =>
  style.borderImageSource !== 'none' ||
  style.boxShadow !== 'none' ||
  (/[1-9]/.test(style.borderWidth) && !!style.borderColor.match(COLOR)?.some(alphaOf));

const hasDecoration = (element: Element): boolean =>
  ['::before', '::after'].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (/^(none|normal)$/.test(style.content)) return false;
    return !/^"\s*"$/.test(style.content) || hasBackground(style) || hasEdge(style);
  });

const maskOf = (style: CSSStyleDeclaration): string => style.maskImage ?? style.webkitMaskImage;

const opacityOf = (part: Part | undefined): number => (part ? Number(part.style.opacity) * opacityOf(part.parent) : 1);

const fillsBox = ({ backgroundRepeat, backgroundSize }: CSSStyleDeclaration): boolean =>
  backgroundRepeat === 'repeat' || /^(cover|100% 100%)$/.test(backgroundSize);

/** The props of a `RectImage` that paints anything, with the fill that a class or a script may have given it. */
function pictureOf({ element, style }: Part): PictureProps | undefined {
  const picture = element.hasAttribute(IMAGE) ? picturePropsIn(element) : undefined;
  if (!picture?.src) return;
  const fill = parseFloat(style.getPropertyValue('--rect-fill'));
  return fill <= 0 ? undefined : { ...picture, fill };
}

const isContained = ({ objectFit, slice, tile }: PictureProps): boolean => objectFit === 'contain' && !slice && !tile;

function isSeeThrough(part: Part): boolean {
  const { style } = part;
  const isCutOut = style.clipPath !== 'none' || maskOf(style) !== 'none' || style.mixBlendMode !== 'normal';
  return isCutOut || opacityOf(part) < OPAQUE;
}

/** The props of a `RectImage` that, if it were full, would hide all that it is taken to paint. */
function opaquePictureOf(part: Part): PictureProps | undefined {
  const picture = pictureOf(part);
  if (!picture || (isContained(picture) && !containedShapeOf(part))) return;
  return !isSeeThrough(part) && isOpaquePicture(picture.src!, picture.frame) ? picture : undefined;
}

/** What a picture that is not full hides, in fractions of what it would. */
export function opaqueRectsOf(part: Part): Rect[] {
  const picture = opaquePictureOf(part);
  return picture && picture.fill! < 1 ? filledRects(picture) : [];
}

function isOpaque(part: Part): boolean {
  const { element, style } = part;
  if (isSeeThrough(part)) return false;
  if (alphaOf(style.backgroundColor) >= OPAQUE || (opaquePictureOf(part)?.fill ?? 0) >= 1) return true;
  const backgrounds = fillsBox(style) ? style.backgroundImage : '';
  const pictures = [
    ...urlsIn(backgrounds),
    ...(style.borderImageSlice.includes('fill') ? urlsIn(style.borderImageSource) : []),
    ...(element.localName === 'img' && (/fill|cover/.test(style.objectFit) || containedShapeOf(part))
      ? [(element as HTMLImageElement).currentSrc]
      : []),
  ];
  return gradientAlphas(backgrounds).some((alpha) => alpha >= OPAQUE) || pictures.some((url) => isOpaquePicture(url));
}

function isRound({ element, style: { borderRadius } }: Part): boolean {
  if (!/^[\d.e+]+(px|%)$/.test(borderRadius) || borderRadius === '0px') return false;
  const half = borderRadius.endsWith('%') ? 50 : Math.min(element.offsetWidth, element.offsetHeight) / 2;
  return parseFloat(borderRadius) >= half;
}

export function paintOf(part: Part): Paint | undefined {
  const { element, style } = part;
  if (gradientAlphas(maskOf(style)).includes(0) && !maskOf(style).includes('conic')) return;
  // Such a background is the colour of the text.
  const isTextFill = style.backgroundClip === 'text';
  const isPicture =
    !!pictureOf(part) ||
    PICTURE_TAG.test(element.localName) ||
    style.backgroundImage.includes('url(') ||
    style.borderImageSource !== 'none';
  const isFilled = !isTextFill && (isPicture || WIDGET.test(element.localName) || hasBackground(style));
  if (!isFilled && !hasEdge(style) && !hasDecoration(element)) return;
  return { isFilled, isOpaque: isFilled && isOpaque(part), isPicture, isRound: isRound(part) };
}

/** For a picture that keeps its shape, and so may draw less than its box: its width over its height. */
export function containedShapeOf(part: Part): number | undefined {
  const { element, style } = part;
  const picture = pictureOf(part);
  if (hasBackground(style) || hasEdge(style)) return;
  if (picture && isContained(picture)) return shapeOfPicture(picture.src!, picture.frame);
  if (element.localName === 'img' && style.objectFit === 'contain' && style.objectPosition === '50% 50%') {
    return shapeOfPicture((element as HTMLImageElement).currentSrc);
  }
}

/** For a picture of something, which is stretched to its box: its own width over its height. */
export function stretchedShapeOf(part: Part): number | undefined {
  const { element, style } = part;
  const picture = pictureOf(part);
  if (picture?.alt && (picture.objectFit ?? 'fill') === 'fill' && !picture.slice && !picture.tile)
    return shapeOfPicture(picture.src!, picture.frame);
  if (element.matches('img[alt]:not([alt=""])') && style.objectFit === 'fill')
    return shapeOfPicture((element as HTMLImageElement).currentSrc);
}
