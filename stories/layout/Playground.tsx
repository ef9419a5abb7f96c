import { RectCanvas, RectNode, useParentRect, type Anchoring, type PointName, type RectNodeProps } from 'rectnode';
import { AnchorMarks } from '../kit/AnchorMarks.tsx';
import './layout.css';

export function Playground({ children, ...props }: RectNodeProps) {
  const pivot = pivotOf(props) ?? 'center';
  return (
    <RectCanvas className="playground show-hitboxes">
      <RectNode {...props} className="box subject">
        {children as string}
        <Readout />
        {/* `mirror` flips what is inside the node, but not its pivot. */}
        <RectNode anchor="stretch" mirror={false}>
          <RectNode
            anchor={pivot}
            when={mapCases(props, (entry) => ({ anchor: pivotOf({ pivot: props.pivot, ...entry }) }))}
            pivot="center"
            width={12}
            height={12}
            className="pivot-mark"
          />
        </RectNode>
      </RectNode>
      <AnchorMarks {...anchorsOf(props)} when={mapCases(props, anchorsOf)} />
    </RectCanvas>
  );
}

function Readout() {
  const { x, y, width, height } = useParentRect();
  return <code>{`${Math.round(width)} × ${Math.round(height)} at ${Math.round(x)}, ${Math.round(y)}`}</code>;
}

type Attachment = Pick<RectNodeProps, 'anchor' | 'anchorMin' | 'anchorMax' | 'pivot'>;

const anchorsOf = ({ anchor, anchorMin, anchorMax }: Attachment) => ({ anchor, anchorMin, anchorMax }) as Anchoring;

/** Without a `pivot`, a named anchor lends its own point: `stretch-top` gives `top`. */
function pivotOf({ pivot, anchor, anchorMin, anchorMax }: Attachment) {
  if (pivot || !(anchor || anchorMin || anchorMax)) return pivot;
  const point = typeof anchor === 'string' && anchor.replace(/^stretch-?(middle)?/, '');
  return (point || 'center') as PointName;
}

/** A mark's `when`, made from the node's. What an entry does not say is left out, since `undefined` removes a prop. */
function mapCases({ when }: Pick<RectNodeProps, 'when'>, toMark: (entry: Attachment) => Anchoring) {
  const said = (props: object) => Object.fromEntries(Object.entries(props).filter(([, value]) => value));
  return (
    when && Object.fromEntries(Object.entries(when).map(([condition, entry]) => [condition, said(toMark(entry ?? {}))]))
  );
}
