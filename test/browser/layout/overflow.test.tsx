import { RectCanvas, RectNode, RectScroll, RectStack } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { byName, frame, render, renderPage } from '../../support/render.tsx';
import { expectAt, Words } from './helpers.tsx';

const PARKED = [
  <RectNode key="drawer" anchor="stretch-right" width={400} offset={[400, 0]} />,
  <RectNode key="sheet" anchor="stretch-bottom" height={300} offset={[0, 300]} />,
];

test.each([{}, { referenceSize: [1280, 720] }, { referenceSize: [1280, 720], scaleMode: 'letterbox' }] as const)(
  'what is parked outside a canvas %j that fills the window does not enlarge the page',
  async (canvas) => {
    renderPage(<RectCanvas {...canvas}>{PARKED}</RectCanvas>);
    await frame();
    expect(document.documentElement).toMatchObject({ scrollWidth: 800, scrollHeight: 600 });
  },
);

test('a smaller canvas still draws outside itself, and leaves position: fixed to the window', async () => {
  render(
    <div style={{ position: 'relative', left: 50, width: 200, height: 200 }}>
      <RectCanvas>
        <div data-rect-node="fixed" style={{ position: 'fixed', left: 0, top: 0, width: 10, height: 10 }} />
      </RectCanvas>
      <RectCanvas referenceSize={[400, 400]}>
        <RectNode name="tip" touch="solid" anchor="right" pivot="left" width={100} height={100} />
      </RectCanvas>
    </div>,
  );
  await frame();
  expectAt('fixed', 0, 0, 10, 10);
  expect(document.elementFromPoint(270, 100)).toBe(byName('tip'));
});

describe.each(['column', 'row'] as const)('a growing stack in a %s with too little room', (direction) => {
  const outer = { anchor: 'top-left', width: 200, height: 200, direction } as const;
  const length = direction === 'row' ? 'width' : 'height';
  const box = { flex: 'none', width: 150, height: 150 };

  test('is no smaller than its content, as in plain flexbox', () => {
    render(
      <>
        <RectStack {...outer}>
          <RectStack name="stack" grow={1} direction={direction}>
            <RectNode width={150} height={150} clip />
          </RectStack>
          <RectNode width={150} height={150} />
        </RectStack>
        <div style={{ display: 'flex', flexDirection: direction, width: 200, height: 200 }}>
          <div id="plain" style={{ display: 'flex', flexDirection: direction, flexGrow: 1 }}>
            <div style={{ ...box, overflow: 'clip' }} />
          </div>
          <div style={box} />
        </div>
      </>,
    );
    const lengths = [byName('stack'), document.getElementById('plain')!].map(
      (at) => at.getBoundingClientRect()[length],
    );
    expect(lengths).toEqual([150, 150]);
  });

  test('still gives way for a scroller deep inside it', () => {
    render(
      <RectStack {...outer}>
        <RectStack grow={1} direction={direction}>
          <RectStack grow={1} direction={direction}>
            <RectScroll name="list" axis="both">
              <Words count={100} />
              <RectNode width={500} height={500} />
            </RectScroll>
          </RectStack>
        </RectStack>
        <RectNode width={150} height={150} />
      </RectStack>,
    );
    expect(byName('list').getBoundingClientRect()[length]).toBe(50);
  });
});
