import { RectCanvas, RectNode, useParentRect, type PointName, type RectNodeProps } from 'rectnode';
import { AnchorMarks } from '../kit/AnchorMarks.tsx';

/** Controls can say one thing twice, which a node would warn of. Here the RectTransform fields win. */
function oneSpelling(args: RectNodeProps): RectNodeProps {
  const props = { ...args };
  if (props.anchorMin || props.anchorMax) props.anchor = undefined;
  if (props.offsetMin || props.offsetMax) props.sizeDelta = props.anchoredPosition = undefined;
  if (props.offsetMin || props.offsetMax || props.sizeDelta) props.width = props.height = undefined;
  if (/^stretch($|-top|-middle|-bottom)/.test(`${props.anchor}`)) props.width = undefined;
  if (/^stretch($|-left|-center|-right)/.test(`${props.anchor}`)) props.height = undefined;
  return props;
}

/** Without a `pivot`, a named anchor lends its own point: `stretch-top` gives `top`. */
function pivotOf({ pivot, anchor }: RectNodeProps) {
  const point = typeof anchor === 'string' && anchor.replace(/^stretch-?(middle)?/, '');
  return pivot ?? ((point || 'center') as PointName);
}

function Readout() {
  const { x, y, width, height } = useParentRect();
  return <code>{`${Math.round(width)} × ${Math.round(height)} at ${Math.round(x)}, ${Math.round(y)}`}</code>;
}

/** A plain function, so that Storybook shows the nodes themselves as the story's code. */
export function renderPlayground(args: RectNodeProps) {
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
