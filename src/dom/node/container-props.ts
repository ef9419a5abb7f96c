import type { Edges, Vec2 } from '../../core/geometry.ts';

/** What stacks and grids share. */
export interface ArrangeProps {
  /**
   * Room inside the border, in canvas units.
   * @default 0
   */
  padding?: Edges | undefined;
  /**
   * Where children sit across the direction of the flow.
   * @default 'start'
   */
  align?: 'start' | 'center' | 'end' | 'stretch' | undefined;
  /**
   * Where children sit along the direction of the flow.
   * @default 'start'
   */
  justify?: 'start' | 'center' | 'end' | 'space-between' | 'space-evenly' | undefined;
}

export interface StackProps extends ArrangeProps {
  /**
   * A row follows the writing direction.
   * @default 'column'
   */
  direction?: 'row' | 'column' | undefined;
  /**
   * Between children, in canvas units.
   * @default 0
   */
  gap?: number | undefined;
  /**
   * Starts a new line when the children do not fit.
   * @default false
   */
  wrap?: boolean | undefined;
  /**
   * Runs from the far end, as CSS's `row-reverse` and `column-reverse` do.
   * @default false
   */
  reverse?: boolean | undefined;
}

export interface GridProps extends ArrangeProps {
  /**
   * How many columns. Children fill one row after another.
   * @default as many as fit
   */
  columns?: number | undefined;
  /**
   * How many rows. Children fill one column after another. Not with `columns`.
   * @default as many as are needed
   */
  rows?: number | undefined;
  /**
   * The size of every cell, in canvas units. A child with no size fills its cell.
   * @default equal shares of the grid, as deep as their content
   */
  cellSize?: Vec2 | undefined;
  /**
   * Between cells, in canvas units: one number, or `[x, y]`.
   * @default 0
   */
  gap?: number | Vec2 | undefined;
}

export interface ScrollProps {
  /**
   * The direction that it scrolls in.
   * @default 'y'
   */
  axis?: 'y' | 'x' | 'both' | undefined;
}
