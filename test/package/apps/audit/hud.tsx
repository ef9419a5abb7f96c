import { RectCanvas, RectNode } from 'rectnode';

const plate = { height: 44, inset: { x: 16, top: 64 }, style: { background: '#0000ff' } };

/** The two overlap while 16 + `width` > window / 2 - 60: up to a window of 511 px, for a width of 180. */
export const Hud = ({ width = 180, name = 'score' }: { width?: number; name?: string }) => (
  <RectCanvas>
    <RectNode name={name} anchor="top-left" width={width} {...plate} />
    <RectNode name="timer" anchor="top" width={120} {...plate} />
  </RectCanvas>
);
