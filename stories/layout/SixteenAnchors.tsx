import { RectGrid, RectNode, RectStack, type AnchorName } from 'rectnode';
import { AnchorMarks } from '../kit/AnchorMarks.tsx';
import './layout.css';

/** The last column stretches across, and the last row stretches down. */
export const ANCHORS: AnchorName[][] = [
  ['top-left', 'top', 'top-right', 'stretch-top'],
  ['left', 'center', 'right', 'stretch-middle'],
  ['bottom-left', 'bottom', 'bottom-right', 'stretch-bottom'],
  ['stretch-left', 'stretch-center', 'stretch-right', 'stretch'],
];

export function SixteenAnchors() {
  return (
    <RectGrid anchor="stretch" columns={4} gap={[14, 8]} padding={{ x: 14, top: 16, bottom: 6 }} align="stretch">
      {ANCHORS.flatMap((anchors, row) =>
        anchors.map((anchor, column) => (
          <RectStack key={anchor} gap={6} align="stretch">
            <RectNode grow={1} className="parent">
              <RectNode
                name={anchor}
                anchor={anchor}
                inset={6}
                width={column < 3 ? 20 : undefined}
                height={row < 3 ? 20 : undefined}
                className="solid"
              />
              <AnchorMarks anchor={anchor} />
            </RectNode>
            <span className="anchor-name">{anchor}</span>
          </RectStack>
        )),
      )}
    </RectGrid>
  );
}
