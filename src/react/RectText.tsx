'use client';

import { forwardRef, useMemo, type ElementType, type ReactNode } from 'react';
import type { Rect } from '../core/geometry.ts';
import { checkValues, isPositive, oneOf, type Rules } from '../core/validate/rules.ts';
import { warn, warnOfFault } from '../dom/node/warn.ts';
import { WHOLE_STYLE, type FontRange } from '../dom/text/fit.ts';
import { keepFitted } from '../dom/text/keep-fitted.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { PLAIN_NODE } from './RectNode.tsx';
import { showNode, useNode } from './use-node.tsx';
import { whileMounted } from './while-mounted.ts';

export interface TextProps {
  /**
   * The least font size, in canvas units. Text that is too large even so ends in an ellipsis.
   * @default 10
   */
  minFontSize?: number | undefined;
  /**
   * The greatest font size, in canvas units. Server HTML has this one.
   * @default 40
   */
  maxFontSize?: number | undefined;
  /**
   * Where the text lies in a rect that is taller than it.
   * @default as in the plain element: 'center' in a `<button>`, else 'top'
   */
  verticalAlign?: 'top' | 'center' | 'bottom' | undefined;
}

export type RectTextProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, TextProps>;

const RULES: Rules = {
  minFontSize: isPositive,
  maxFontSize: isPositive,
  verticalAlign: oneOf('top', 'center', 'bottom'),
};

/** In a column. Unlike `justify-content`, margins keep the first line in view while the text is too tall. */
const MARGINS = { top: {}, center: { marginTop: 'auto', marginBottom: 'auto' }, bottom: { marginTop: 'auto' } };

/** A default gives way to the limit that is given. Of two that are given the least wins, as in CSS. */
function fontRangeOf(props: TextProps): FontRange {
  const { minFontSize, maxFontSize } = props;
  const min = minFontSize ?? Math.min(10, maxFontSize ?? 10);
  if (process.env.NODE_ENV !== 'production' && min > (maxFontSize ?? min)) {
    warn(props, `minFontSize is ${min}, but maxFontSize is ${maxFontSize}. Swap them`);
  }
  return { min, max: Math.max(min, maxFontSize ?? 40) };
}

/** A node whose font is the largest at which its text fits its rect. It clips, unless `clip` is false. */
export const RectText = /* @__PURE__ */ forwardRef<never, AnyNodeProps & TextProps>(function RectText(given, ref) {
  const use = useNode(given, PLAIN_NODE);
  const checked = checkValues(use.props, RULES, warnOfFault);
  const { minFontSize, maxFontSize, verticalAlign, children, style, clip = true, ...props } = checked;
  const { min, max } = fontRangeOf(checked);
  const fit = useMemo(() => whileMounted((box: HTMLElement) => keepFitted(box, { min, max })), [min, max]);
  const boxed = (text: ReactNode): ReactNode => (
    <span
      ref={fit}
      data-rect-part="text"
      style={{ ...WHOLE_STYLE, ...MARGINS[verticalAlign ?? 'top'] }}
      children={text}
    />
  );
  const content = typeof children === 'function' ? (rect: Rect) => boxed(children(rect)) : boxed(children);
  const column = verticalAlign && { 'data-rect-flow': 'column' };
  const drawn = { ...props, ...column, clip, style: { ...style, fontSize: max }, children: content };
  return showNode({ ...use, props: drawn }, PLAIN_NODE, ref);
}) as NodeComponent<TextProps>;
