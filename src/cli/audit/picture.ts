import { boundsOf, type Corners, type Rect } from '../../core/geometry.ts';
import type { Finding } from '../../review/audit/types.ts';
import type { Device } from '../../review/devices.ts';
import type { Fault } from './compare.ts';
import type { Driver } from './drive.ts';
import { within } from './ranges.ts';
import type { Screens } from './settings.ts';

/** Where a node at fault is drawn. */
export interface Mark {
  /** Its place in the fault's `nodes`. */
  node: number;
  corners: Corners;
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
/** In px: the room left around the nodes and the screen, and how much of a wide screen a small node is shown in. */
const [MARGIN, CONTEXT] = [20, 560];
/** In image px: twice the width at which the report shows it. */
const IMAGE_WIDTH = 880;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** A view that holds the marks, with some of their surroundings, and as little as it can of what is off the screen. */
export function frameMarks(marks: Mark[], { width, height }: Pick<Device, 'width' | 'height'>): Rect {
  // Rows that share a name may be pages apart, so the first of each stands for all.
  const firsts = marks.filter(({ node }, index) => marks.findIndex((mark) => mark.node === node) === index);
  const corners = firsts.flatMap((mark) => mark.corners);
  const subject = corners.length
    ? boundsOf(corners.map(([x, y]) => [clamp(x, -width, 2 * width), clamp(y, -height / 2, 1.5 * height)]))
    : { x: 0, y: 0, width, height };
  const across = Math.max(
    Math.max(subject.width, Math.min(width, CONTEXT)) + 2 * MARGIN,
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

/** Shows a fault where it is new, if it is new anywhere. `findings` is the whole of what the auditor returned. */
export async function takePicture(
  { stage, call }: Driver,
  fault: Fault,
  findings: Finding[],
  screens: Screens,
): Promise<Picture> {
  const range = fault.fresh[0] ?? fault.ranges[0]!;
  const finding = fault.findings.find((each) => within([range], [each]).length > 0)!;
  const size = { width: clamp(finding.worstWidth, ...range.widths), height: Math.round(range.height) };
  const device = screens.devices.find(({ name, height }) => name === range.device && height === range.height);
  const screen: Device = device ?? { name: '', ...size, safeArea: 0, pointer: range.pointer ?? 'touch' };

  const marks = await call('show', findings.indexOf(finding), screen);
  const view = frameMarks(marks, size);
  const shot = boundsOf([
    [Math.max(0, view.x), Math.max(0, view.y)],
    [Math.min(size.width, view.x + view.width), Math.min(size.height, view.y + view.height)],
  ]);
  return { screen, marks, view, shot, image: await stage.capture(shot, IMAGE_WIDTH / view.width) };
}
