import { getChildAtPoint, getDrawRect, getTouchRect, RectCanvas, RectMarker, RectMarkers, RectNode } from 'rectnode';
import { expect, test } from 'vitest';
import { byName, frame, render } from '../../support/render.tsx';

const button = { as: 'button', width: 40, height: 40 } as const;

test('a query with a viewport keeps a marker at its place in the layer', async () => {
  const { host } = render(
    <RectCanvas>
      <RectMarkers children={<RectMarker name="pin" {...button} at={() => [0.5, 0.25]} />} />
    </RectCanvas>,
  );
  await frame();
  const phone = { width: 400, height: 800 };
  expect(getDrawRect(byName('pin'), phone)).toEqual({ x: 180, y: 180, width: 40, height: 40 });
  const at = (x: number, y: number) => getChildAtPoint(host.firstElementChild!, [x, y], phone);
  expect([at(200, 200), at(5, 5)]).toEqual([byName('pin'), null]);
});

test('a control has no touch rect while it is hidden by its layer, or with its parent', async () => {
  render(
    <RectCanvas>
      <RectMarkers children={<RectMarker name="pin" {...button} at={() => null} />} />
      <RectNode anchor="stretch" when={{ landscape: { hidden: true } }}>
        <RectNode name="inside" {...button} />
      </RectNode>
    </RectCanvas>,
  );
  await frame();
  const inside = byName('inside');
  const rects = [getTouchRect(byName('pin')), getTouchRect(inside), getTouchRect(inside, { width: 800, height: 400 })];
  expect(rects).toEqual([null, null, null]);
  expect(getTouchRect(inside, { width: 400, height: 800 })).toEqual({ x: 178, y: 378, width: 44, height: 44 });
});
