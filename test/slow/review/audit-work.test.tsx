import { RectCanvas, RectNode, RectSafeArea, useCanvas } from 'rectnode';
import { auditLayout } from 'rectnode/review';
import { expect, onTestFinished, test, vi } from 'vitest';
import { auditWindow } from '../../../src/review/audit/audit-window.ts';
import { render, renderPage } from '../../support/render.tsx';
import { countWork } from '../../support/work.ts';

const banner = <RectNode name="banner" width={200} height={40} />;

test('a safe area does not cost a window a layout at every width', async () => {
  renderPage(
    <RectCanvas>
      <RectSafeArea>{banner}</RectSafeArea>
    </RectCanvas>,
  );
  const { layouts } = await countWork(() => auditWindow(document.body, { widths: [320, 2560] }, { sliceMs: Infinity }));
  expect(layouts).toBeLessThan(2241 / 5);
});

test('a page that is slow to return to its own size is not returned to it at every width', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let wasWide = true;
  /** A render takes 2 ms by that clock, and a whole slice if it crosses 600 px. */
  function Slow() {
    const isWide = useCanvas().width > 600;
    now += isWide === wasWide ? 2 : 40;
    wasWide = isWide;
    return banner;
  }
  const { host } = render(
    <RectCanvas>
      <Slow />
    </RectCanvas>,
  );
  const onProgress = vi.fn();
  await auditLayout(host, { widths: [320, 519], onProgress });
  expect(onProgress.mock.calls.length).toBeGreaterThan(2);
  expect(onProgress.mock.calls.length).toBeLessThan(200 / 10);
});
