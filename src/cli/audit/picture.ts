import { boundsOf, type Corners, type Rect } from '../../core/geometry.ts';
import type { Device } from '../../review/devices.ts';
import type { Fault } from './compare.ts';
import type { Driver } from './drive.ts';
import type { Visit } from './examine.ts';

/** Where a node at fault is drawn. */
export interface Mark {
  /** Its place in the fault's `nodes`. */
  node: number;
  corners: Corners;
  /** For a control that is hard to hit, the pieces of the area that it wins. */
  touch?: Corners[];
}

/** A fault on one screen. Everything is in px from that screen's top-left. */
export interface Picture {
  /** Its name is empty for a size that is no device's. */
  screen: Device;
  marks: Mark[];
  /** What the report shows. It may reach past the screen, as a node can. */
  view: Rect;
  /** The part of the screen that is in the view, and that part as a data URL. */
  shot: Rect;
  image: string;
}

const VIEW_ASPECT = 4 / 3;
/** In px: the room left around the nodes and the screen. */
const MARGIN = 20;
/** In px: how much of a wide screen a small node is shown in, and how much if a few px are what is wrong. */
const [CONTEXT, CLOSE_UP] = [560, 200];
/** In image px: twice the width at which the report shows it. */
const IMAGE_WIDTH = 880;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** A view that holds the marks, with some of their surroundings, and as little as it can of what is off the screen. */
export function frameMarks(
  marks: Mark[],
  { width, height }: Pick<Device, 'width' | 'height'>,
  context = CONTEXT,
): Rect {
  // Rows that share a name may be pages apart, so the first of each stands for all.
  const firsts = marks.filter(({ node }, index) => marks.findIndex((mark) => mark.node === node) === index);
  const corners = firsts.flatMap((mark) => mark.corners);
  const subject = corners.length
    ? boundsOf(corners.map(([x, y]) => [clamp(x, -width, 2 * width), clamp(y, -height / 2, 1.5 * height)]))
    : { x: 0, y: 0, width, height };
  const across = Math.max(
    Math.max(subject.width, Math.min(width, context)) + 2 * MARGIN,
    (subject.height + 2 * MARGIN) * VIEW_ASPECT,
  );
  const place = (start: number, length: number, screen: number, view: number): number => {
    const [first, last] = [Math.min(0, start) - MARGIN, Math.max(screen, start + length) + MARGIN];
    if (last - first <= view) return (first + last - view) / 2;
    // Some of the screen stays in view, even beside a node that is far off it.
    return clamp(clamp(start + (length - view) / 2, first, last - view), 2 * MARGIN - view, screen - 2 * MARGIN);
  };
  const down = across / VIEW_ASPECT;
  return {
    x: Math.round(place(subject.x, subject.width, width, across)),
    y: Math.round(place(subject.y, subject.height, height, down)),
    width: Math.round(across),
    height: Math.round(down),
  };
}

const isInView = ({ corners }: Mark, view: Rect): boolean =>
  corners.every(([x, y]) => x >= view.x && x <= view.x + view.width && y >= view.y && y <= view.y + view.height);

/** Shows a fault where it is worst, and the same screen with its mend, if it has one. */
export async function takePictures(
  { stage, call }: Driver,
  { kind, worst, mend }: Fault,
  { findings, screens, mends }: Visit,
): Promise<Pick<Fault, 'picture' | 'after'>> {
  const size = { width: worst.worstWidth, height: Math.round(worst.height) };
  const device = screens!.devices.find(({ name, height }) => name === worst.device && height === worst.height);
  const screen: Device = device ?? { name: '', ...size, safeArea: 0, pointer: worst.pointer ?? 'touch' };
  const frame = (marks: Mark[]): Rect => frameMarks(marks, size, kind === 'small-target' ? CLOSE_UP : CONTEXT);

  async function shoot(marks: Mark[], view: Rect): Promise<Picture> {
    const shot = boundsOf([
      [Math.max(0, view.x), Math.max(0, view.y)],
      [Math.min(size.width, view.x + view.width), Math.min(size.height, view.y + view.height)],
    ]);
    return { screen, marks, view, shot, image: await stage.capture(shot, IMAGE_WIDTH / view.width) };
  }

  const index = findings.indexOf(worst);
  const marks = await call('show', index, screen);
  const picture = await shoot(marks, frame(marks));
  if (!mend?.changes.length) return { picture };
  const moved = await call('show', index, screen, mends!.indexOf(mend));
  // Two pictures are easiest to compare if they show the same place.
  const isNear = moved.every((mark) => isInView(mark, picture.view));
  return { picture, after: await shoot(moved, isNear ? picture.view : frame(moved)) };
}
