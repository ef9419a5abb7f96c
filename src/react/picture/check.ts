import type { Vec2 } from '../../core/geometry.ts';
import type { PictureProps } from '../../core/picture/props.ts';
import { show } from '../../core/validate/messages.ts';
import { warn } from '../../dom/node/warn.ts';
import { NODE_RULES } from '../rules.ts';

/** Warns of what no rule for one value can see. Call it only in development. */
export function warnOfPicture(props: PictureProps, size: Vec2 | undefined): void {
  const { fill, frame, tint } = props;
  // Without the value, which a game would change in each frame.
  if (fill != null && (fill < 0 || fill > 1))
    warn(props, `fill is ${fill < 0 ? 'below 0' : 'above 1'}. Use a number from 0 to 1`);
  if (tint && globalThis.CSS?.supports?.('color', tint) === false)
    warn(props, `tint is ${show(tint)}. Use a CSS colour`);
  if (frame && size && (frame.x + frame.width > size[0] || frame.y + frame.height > size[1])) {
    warn(props, `frame is ${show(frame)}, but the picture is ${size.join(' by ')} px. Keep it inside`);
  }
}

/** Warns of what a picture that is another node's `as` cannot use. Call it only in development. */
export function warnOfNodeProps(props: object): void {
  const ignored = Object.entries(props)
    .filter(([key, value]) => key in NODE_RULES && value != null && !/^(as|name|disabled|style|children)$/.test(key))
    .map(([key]) => key);
  const problem = `the RectImage in the component given as "as" only paints, so it ignores ${ignored.join(', ')}`;
  if (ignored.length) warn(props, `${problem}. Give such props to the node that has the "as"`);
}
