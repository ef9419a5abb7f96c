import { RectCanvas, RectMarker, RectMarkers, RectNode } from 'rectnode';
import { test } from 'vitest';
import { mouse } from '../../support/input.ts';
import { frame, render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { at, createLog, show, tapOf } from './log.tsx';

test('a small control whose overflow cuts its margin off is told to use clip, and that works', async () => {
  expectWarning(/"avatar": it is smaller than minTouchSize, but .* overflow .* Use the clip prop/, { times: 1 });
  const log = createLog();
  const cut = { overflow: 'hidden', borderRadius: 10 };
  await show(
    <>
      <RectNode {...at(100, 100, 20)} style={cut} {...log.press('avatar')} />
      <RectNode {...at(200, 100, 60)} style={cut} {...log.press('large')} />
      <RectNode {...at(400, 100, 20)} clip {...log.press('cured')} />
    </>,
    { minTouchSize: 44 },
  );
  await mouse.click([428, 110]);
  await log.expect(...tapOf('cured'));
});

test('a hitShape in px names its node', async () => {
  expectWarning(/"wedge": hitShape is .* in fractions of the rect/, { times: 1 });
  const wedge = [0, 1, 2].map((corner) => [corner * 50, (corner % 2) * 100] as const);
  await show(<RectNode name="wedge" {...at(100, 100, 100)} hitShape={wedge} />);
});

test('a marker at a point in px names itself, and a far one among near ones does not', async () => {
  expectWarning(/"pin": at gave \[400, 300\].*at takes fractions/, { times: 1 });
  await show(
    <>
      <RectMarkers>
        <RectMarker name="pin" at={() => [400, 300]} />
        <RectMarker name="next" at={() => [200, 300]} />
      </RectMarkers>
      <RectMarkers>
        <RectMarker name="far" at={() => [40, 30]} />
        <RectMarker name="near" at={() => [1.5, 0.5]} />
      </RectMarkers>
    </>,
  );
});

test.each([
  [undefined, 'an unnamed canvas'],
  ['hud', '"hud"'],
])("a canvas's bad props name it: %s", async (name, label) => {
  expectWarning(new RegExp(`${label}: minScale is -1`));
  expectWarning(new RegExp(`${label}: .*uiScale is -2`));
  render(<RectCanvas name={name} minScale={-1} when={{ portrait: { uiScale: -2 } }} />);
  await frame();
});
