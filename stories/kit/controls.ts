import type { ArgTypes } from '@storybook/react-vite';
import type { AnchorName, PointName } from 'rectnode';
import { ALL_KINDS } from '../../src/review/audit/types.ts';

const POINTS: PointName[] = [
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
];

const STRETCHES: AnchorName[] = [
  'stretch-top',
  'stretch-middle',
  'stretch-bottom',
  'stretch-left',
  'stretch-center',
  'stretch-right',
  'stretch',
];

/** Storybook needs one shape of args, and placement is a union of spellings. This is the one with `anchor` and `width`. */
export type Anchored<Props> = Omit<Props, 'anchorMin' | 'anchorMax' | 'sizeDelta' | 'offsetMin' | 'offsetMax'>;

export const range = (min: number, max: number, step = 1) => ({ control: { type: 'range', min, max, step } }) as const;
export const choice = (...options: string[]) => ({ control: 'select', options }) as const;
export const toggle = { control: 'boolean' } as const;
/** `start` is the value that the control's "Set object" button gives it. */
export const json = (start: object) => ({ control: 'object', start }) as const;

const size = { control: { type: 'number', min: 0 } } as const;
const handler = { control: false } as const;

/** Puts rows of the prop table under a heading. */
export const under = (category: string, rows: ArgTypes): ArgTypes =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, { ...row, table: { category } }]));

/** A control for each prop of a node. Descriptions and defaults come from the source. */
export const nodeControls: ArgTypes = {
  ...under('Placement', {
    anchor: choice(...POINTS, ...STRETCHES),
    pivot: choice(...POINTS),
    width: size,
    height: size,
    inset: range(0, 80),
    offset: json([0, 0]),
    rotation: range(-180, 180),
    scale: range(0.25, 2, 0.05),
  }),
  ...under('RectTransform fields', {
    anchorMin: json([0.25, 0.25]),
    anchorMax: json([0.75, 0.75]),
    anchoredPosition: json([0, 0]),
    sizeDelta: json([120, 64]),
    offsetMin: json([-60, 0]),
    offsetMax: json([60, 64]),
  }),
  ...under('Adapting', { when: json({ 'width < 480': { anchor: 'bottom-left' } }), mirror: toggle }),
  ...under('Limits', {
    minWidth: size,
    maxWidth: size,
    minHeight: size,
    maxHeight: size,
    aspectRatio: range(0.25, 4, 0.05),
    fit: choice('contain', 'cover'),
  }),
  ...under('Touch', {
    hitSlop: range(-24, 48),
    minTouchSize: range(0, 160),
    hitShape: choice('ellipse'),
    touch: choice('solid', 'through', 'tap', 'none'),
    disabled: toggle,
    panThreshold: range(0, 48),
    panAxis: choice('both', 'x', 'y'),
  }),
  ...under('Events', {
    onPressStart: handler,
    onSoftTouch: handler,
    onPress: handler,
    onLongPress: handler,
    onPressEnd: handler,
    onPanStart: handler,
    onPan: handler,
    onPanEnd: handler,
  }),
  ...under('In a container', { grow: size, ignoreLayout: toggle }),
  ...under('Element', {
    as: choice('div', 'span', 'button'),
    name: { control: 'text' },
    children: { control: 'text' },
    clip: toggle,
    style: json({ opacity: 0.8 }),
    auditIgnore: { control: 'check', options: ALL_KINDS },
  }),
};

/** For a container, whose story supplies the children. */
export const containerControls: ArgTypes = { ...nodeControls, ...under('Element', { children: { control: false } }) };

/** For a container that fills its parent. It shares the type of `anchor` with every node, but not the default. */
export const fillingControls: ArgTypes = {
  ...containerControls,
  anchor: { ...nodeControls.anchor, table: { category: 'Placement', defaultValue: { summary: "'stretch'" } } },
};

/** What stacks and grids share. */
export const arrangeControls: ArgTypes = {
  gap: range(0, 40),
  padding: range(0, 40),
  align: choice('start', 'center', 'end', 'stretch'),
  justify: choice('start', 'center', 'end', 'space-between', 'space-evenly'),
};
