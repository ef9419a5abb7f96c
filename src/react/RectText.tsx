'use client';

import { forwardRef, useMemo, type ElementType, type ReactNode } from 'react';
import type { Rect } from '../core/geometry.ts';
import { checkValues, isPositive, type Rules } from '../core/validate/rules.ts';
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
}

export type RectTextProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, TextProps>;

const RULES: Rules = { minFontSize: isPositive, maxFontSize: isPositive };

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
  const { minFontSize, maxFontSize, children, style, clip = true, ...props } = checked;
  const { min, max } = fontRangeOf(checked);
  const fit = useMemo(() => whileMounted((box: HTMLElement) => keepFitted(box, { min, max })), [min, max]);
  const boxed = (text: ReactNode): ReactNode => (
    <span ref={fit} data-rect-part="text" style={WHOLE_STYLE} children={text} />
  );
  const content = typeof children === 'function' ? (rect: Rect) => boxed(children(rect)) : boxed(children);
  const drawn = { ...props, clip, style: { ...style, fontSize: max }, children: content };
  return showNode({ ...use, props: drawn }, PLAIN_NODE, ref);
}) as NodeComponent<TextProps>;
