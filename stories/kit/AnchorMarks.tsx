import { RectNode, type Anchoring, type Vec2, type When } from 'rectnode';

const ANCHOR_CORNERS: Vec2[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** A node with anchors and nothing else covers exactly the rect between them, so its corners are the anchors. */
export function AnchorMarks(anchors: Anchoring & { when?: When<Anchoring> }) {
  return (
    <RectNode {...anchors} className="guide">
      {ANCHOR_CORNERS.map((corner) => (
        <RectNode
          key={`${corner}`}
          anchor={corner}
          width={8}
          height={8}
          className="anchor-mark"
          auditIgnore={['off-screen']}
        />
      ))}
    </RectNode>
  );
}
