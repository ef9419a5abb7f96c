import { RectCanvas, RectNode } from 'rectnode';
import { AnchorMarks } from '../kit/AnchorMarks.tsx';

export function TogetherOrApart() {
  return (
    <RectCanvas>
      <RectNode
        name="together"
        anchor={[0.5, 0.3]}
        pivot="bottom"
        inset={{ bottom: 12 }}
        width={180}
        height={40}
        className="box"
      >
        Together: a fixed size
      </RectNode>
      <AnchorMarks anchor={[0.5, 0.3]} />

      <RectNode name="apart" anchorMin={[0.1, 0.5]} anchorMax={[0.9, 0.85]} inset={12} className="box">
        Apart: it stretches
      </RectNode>
      <AnchorMarks anchorMin={[0.1, 0.5]} anchorMax={[0.9, 0.85]} />
    </RectCanvas>
  );
}
