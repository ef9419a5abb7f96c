import type { ArgTypes } from '@storybook/react-vite';
import type { AnchorName, PointName } from 'rectnode';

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
export const json = { control: 'object' } as const;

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
    offset: json,
    rotation: range(-180, 180),
    scale: range(0.25, 2, 0.05),
  }),
  ...under('RectTransform fields', {
    anchorMin: json,
    anchorMax: json,
    anchoredPosition: json,
    sizeDelta: json,
    offsetMin: json,
    offsetMax: json,
  }),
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
    touch: choice('solid', 'through', 'none'),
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
    style: json,
    auditIgnore: {
      control: 'check',
      options: ['off-screen', 'overlap', 'collapsed', 'small-target', 'unsafe-area', 'content-overflow'],
    },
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
