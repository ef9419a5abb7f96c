import type { ReactNode } from 'react';
import { RectCanvas, RectGrid, RectNode, RectSafeArea, RectScroll, useCanvas } from 'rectnode';
import { auditLayout, type AuditOptions } from 'rectnode/review';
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

const LORE = 'When the mountain forge went out, its smiths carried the last coal down through three nights of snow. ';

async function layoutsFor(scene: ReactNode, options: AuditOptions): Promise<number> {
  const { unmount } = renderPage(<RectCanvas>{scene}</RectCanvas>);
  const { layouts } = await countWork(() => auditWindow(document.body, options, { sliceMs: Infinity }));
  unmount();
  return layouts;
}

test('where text wraps is searched for at one height, and not again at the next', async () => {
  const page = <RectNode anchor="top" width="50%" children={LORE.repeat(4)} />;
  const first = await layoutsFor(page, { widths: [320, 900], heights: [900] });
  const both = await layoutsFor(page, { widths: [320, 900], heights: [900, 901] });
  expect(both - first).toBeLessThan(0.6 * first);
});

test('the rounding of a long grid’s rows does not cost a layout at every width', async () => {
  const cells = Array.from({ length: 60 }, (_, key) => <RectNode key={key} width="100%" aspectRatio={1} />);
  const bag = (
    <RectScroll>
      <RectGrid columns={3} children={cells} />
    </RectScroll>
  );
  expect(await layoutsFor(bag, { widths: [320, 900] })).toBeLessThan(580 / 5);
});
