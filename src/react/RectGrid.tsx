'use client';

import { forwardRef, type ElementType } from 'react';
import { checkPlacement } from '../core/placement/check.ts';
import { described, isPositive, isSize, isVec2, reject, type Rules } from '../core/validate/rules.ts';
import type { GridProps } from '../dom/node/container-props.ts';
import type { Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { arrangeGrid } from '../dom/style/containers.ts';
import { describeContainer, useContainer } from './container.ts';
import type { NodeType } from './describe.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { ARRANGE_RULES, NODE_RULES } from './rules.ts';

export type RectGridProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, GridProps>;

const isCount = described((value) => Number.isInteger(value) && isPositive(value), 'a whole number above 0');
const isSizePair = described((value) => isVec2(value) && value.every(isSize), 'two numbers, 0 or more');

const RULES: Rules = {
  ...NODE_RULES,
  ...ARRANGE_RULES,
  columns: isCount,
  rows: isCount,
  cellSize: isSizePair,
  gap: described((value) => isSize(value) || isSizePair(value), 'a number or [x, y], 0 or more'),
};

const GRID: Traits = { flow: {} };

const TYPE: NodeType<GridProps> = {
  kind: 'grid',
  rules: RULES,
  describe(given, around) {
    let props = checkPlacement(given, RULES, warnOfFault);
    if (props.columns && props.rows) props = reject(props, 'rows', warnOfFault);
    return describeContainer(props, GRID, arrangeGrid(props, around));
  },
};

/** A node that lays its children out in cells. `justify` places the cells across, and `align` down. */
export const RectGrid = forwardRef<never, AnyNodeProps & GridProps>(function RectGrid(props, ref) {
  return useContainer(props, TYPE, ref);
}) as NodeComponent<GridProps>;
