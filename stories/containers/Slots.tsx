import { RectGrid, RectNode, type RectGridProps } from 'rectnode';

export const SLOTS = Array.from({ length: 12 }, (_, index) => index + 1);

export function Slots(props: RectGridProps) {
  return (
    <RectGrid {...props}>
      {SLOTS.map((slot) => (
        <RectNode key={slot} name={`slot-${slot}`} className="box">
          {slot}
        </RectNode>
      ))}
    </RectGrid>
  );
}
