import { RectCanvas, RectNode } from 'rectnode';

export default { title: 'Report', parameters: { layout: 'fullscreen' } };

const key = { as: 'button', anchor: 'top-left', width: 24, height: 24, onPress() {} } as const;

/** Each has a touch area of 44 px, and their middles are 28 px apart, so each wins 22 + 14 px of its height. */
export const Keys = {
  render: () => (
    <RectCanvas>
      <RectNode name="plus" inset={{ left: 100, top: 100 }} {...key} />
      <RectNode name="minus" inset={{ left: 100, top: 128 }} {...key} />
    </RectCanvas>
  ),
};
