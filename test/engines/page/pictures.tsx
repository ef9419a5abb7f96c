import { RectImage } from 'rectnode';
import { frame, render, unmountAll } from '../../support/render.tsx';
import { Gallery, type GalleryProps } from '../pictures/gallery.tsx';

export const windowSize = () => [innerWidth, innerHeight] as const;

/** Not `decode()`: Chromium would then paint from a copy at full size, which an app's pictures do not have. */
const loaded = (src: string | undefined) =>
  new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src }));

/** Mounts a gallery, or shows its server HTML, and waits until it is painted. */
export async function showGallery(gallery: GalleryProps, html?: string): Promise<void> {
  unmountAll();
  const { host } = render(html ? null : <Gallery {...gallery} />, { width: innerWidth, height: innerHeight });
  if (html) host.appendChild(document.createElement('div')).innerHTML = html;
  await Promise.all(gallery.images.map(({ src }) => loaded(src)));
  await frame();
  await frame();
}

/** `--rect-fill` half way through a transition of the `fill` prop from 0.2 to 1. */
export function fillInTransition(): string {
  const bar = (fill: number) => (
    <RectImage width={9} height={9} fill={fill} style={{ transition: '--rect-fill 10s linear' }} />
  );
  const { host, rerender } = render(bar(0.2));
  const node = host.firstElementChild!;
  const shown = () => getComputedStyle(node.firstElementChild!).getPropertyValue('--rect-fill');
  shown();
  rerender(bar(1));
  for (const animation of node.getAnimations()) animation.currentTime = 5000;
  return shown();
}

/** Scrolls every picture in the gallery and waits until that is painted. */
export async function scrollGallery(by: number): Promise<void> {
  for (const node of document.querySelectorAll('[data-rect-image]')) {
    const { direction, flexDirection } = getComputedStyle(node);
    node.scrollBy(direction === 'rtl' ? -by : by, flexDirection === 'column-reverse' ? -by : by);
    if (!node.scrollLeft || !node.scrollTop) throw new Error('A picture did not scroll.');
  }
  await frame();
  await frame();
}
