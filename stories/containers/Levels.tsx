import { RectGrid, RectNode, RectScroll, type RectScrollProps } from 'rectnode';
import './containers.css';

const LEVELS = Array.from({ length: 96 }, (_, index) => index + 1);

/** The grid grows in whichever direction scrolls. */
const TRACKS = { y: {}, x: { rows: 3 }, both: { columns: 12 } };

export type LevelsProps = RectScrollProps & { onOpen: (level: number) => void };

export function Levels({ onOpen, ...scroll }: LevelsProps) {
  return (
    <RectScroll {...scroll} role="group" aria-label="Levels" className="scroller">
      <RectGrid {...TRACKS[scroll.axis ?? 'y']} cellSize={[72, 72]} gap={8} padding={16} justify="center">
        {LEVELS.map((level) => (
          <RectNode key={level} as="button" className="box" onPress={() => onOpen(level)}>
            {level}
          </RectNode>
        ))}
      </RectGrid>
    </RectScroll>
  );
}
