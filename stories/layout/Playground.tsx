import { RectCanvas, RectNode, useParentRect, type PointName, type RectNodeProps } from 'rectnode';
import { AnchorMarks } from '../kit/AnchorMarks.tsx';

/** Every prop at once, in both spellings. */
export type PlaygroundArgs = Omit<RectNodeProps, never>;

/** Controls can say one thing twice, which a node would warn of. Here the RectTransform fields win. */
function oneSpelling(args: PlaygroundArgs): RectNodeProps {
  const props = { ...args };
  if (props.anchorMin || props.anchorMax) props.anchor = undefined;
  if (props.offsetMin || props.offsetMax) props.sizeDelta = props.anchoredPosition = undefined;
  if (props.offsetMin || props.offsetMax || props.sizeDelta) props.width = props.height = undefined;
  if (/^stretch($|-top|-middle|-bottom)/.test(`${props.anchor}`)) props.width = undefined;
  if (/^stretch($|-left|-center|-right)/.test(`${props.anchor}`)) props.height = undefined;
  return props as RectNodeProps;
}

/** Without a `pivot`, a named anchor lends its own point: `stretch-top` gives `top`. */
function pivotOf({ pivot, anchor }: RectNodeProps) {
  const point = typeof anchor === 'string' && anchor.replace(/^stretch-?(middle)?/, '');
  return pivot ?? ((point || 'center') as PointName);
}

const isPlainText = (value: unknown): value is string => typeof value === 'string' && /^[\w %-]*$/.test(value);

function Readout() {
  const { x, y, width, height } = useParentRect();
  return <code>{`${Math.round(width)} × ${Math.round(height)} at ${Math.round(x)}, ${Math.round(y)}`}</code>;
}

/** The node that the controls describe, as code to copy. */
export function toJsx(args: PlaygroundArgs): string {
  const { children = '', ...props } = oneSpelling(args);
  const lines = Object.entries(props)
    .filter(([, value]) => value !== undefined && typeof value !== 'function')
    .map(([name, value]) => `  ${name}=${isPlainText(value) ? `"${value}"` : `{${JSON.stringify(value)}}`}`);
  const content = isPlainText(children) ? children : `{${JSON.stringify(children)}}`;
  return ['<RectNode', ...lines, '>', `  ${content}`, '</RectNode>'].join('\n');
}

export function Playground(args: PlaygroundArgs) {
  const props = oneSpelling(args);
  const { anchor, anchorMin, anchorMax } = props;
  return (
    <RectCanvas className="playground show-hitboxes">
      <RectNode {...props} className="box subject">
        {props.children as string}
        <Readout />
        <RectNode anchor={pivotOf(props)} pivot="center" width={12} height={12} className="pivot-mark" />
      </RectNode>
      <AnchorMarks {...(anchor ? { anchor } : { anchorMin, anchorMax })} />
    </RectCanvas>
  );
}
