import type { ReactNode } from 'react';
import { RectCanvas, RectNode, RectSafeArea, RectScroll, useCanvas } from 'rectnode';
import { auditLayout, devices, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { byName, render } from '../support/render.tsx';

const banner = <RectNode name="banner" width={500} height={40} />;
const BANNER = { kind: 'off-screen', nodes: ['banner'], widths: [320, 498] };
const ALL_WIDTHS: AuditOptions = { widths: [320, 2560] };
const NARROW: AuditOptions = { widths: [320, 900], heights: [2000] };

/** Remounts all that it holds when the canvas turns. */
function Turning({ children }: { children: ReactNode }) {
  return <div key={useCanvas().orientation}>{children}</div>;
}

function renderBusyScene() {
  const { host } = render(
    <RectCanvas>
      {banner}
      <Turning>
        <RectSafeArea>
          <RectScroll name="list" inset={60} style={{ scrollBehavior: 'smooth' }}>
            <RectNode height={1500} />
          </RectScroll>
          <RectNode name="field" as="input" anchor="top" width={100} height={44} defaultValue="hello" />
        </RectSafeArea>
      </Turning>
    </RectCanvas>,
  );
  byName('list').scrollTo({ top: 700, behavior: 'instant' });
  byName('field').focus();
  byName<HTMLInputElement>('field').setSelectionRange(1, 3);
  const look = () => ({
    style: host.getAttribute('style'),
    list: byName('list').getBoundingClientRect().toJSON() as object,
    scroll: byName('list').scrollTop,
    focus: document.activeElement === byName('field'),
    caret: byName<HTMLInputElement>('field').selectionEnd,
  });
  return { host, look, before: look() };
}

describe('the page is left as it was found', () => {
  test('at the end, and whenever anything else can run', async () => {
    const { host, look, before } = renderBusyScene();
    const looks: unknown[] = [];
    const sizes = new Set<number>();
    const observer = new ResizeObserver(() => sizes.add(host.offsetWidth));
    observer.observe(host);
    await auditLayout(host, { ...NARROW, devices, onProgress: () => looks.push(look()) });
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    observer.disconnect();
    expect(before).toMatchObject({ scroll: 700, focus: true, caret: 3 });
    for (const seen of [...looks, look()]) expect(seen).toEqual(before);
    expect([...sizes]).toEqual([800]);
  });

  test('when it is aborted', async () => {
    const { host, look, before } = renderBusyScene();
    const controller = new AbortController();
    const options = { ...NARROW, signal: controller.signal, onProgress: () => controller.abort() };
    await expect(auditLayout(host, options)).rejects.toMatchObject({ name: 'AbortError' });
    expect(look()).toEqual(before);
  });

  test('when measuring throws', async () => {
    const { host, look, before } = renderBusyScene();
    byName('banner').getBoundingClientRect = () => {
      throw new Error('No rect');
    };
    await expect(auditLayout(host, NARROW)).rejects.toThrow('No rect');
    expect(look()).toEqual(before);
  });

  test('when several audits run at once', async () => {
    const { host, look, before } = renderBusyScene();
    const heights = [300, 900, 2000];
    const results = await Promise.all(heights.map((height) => auditLayout(host, { ...NARROW, heights: [height] })));
    expect(results).toMatchObject(heights.map((height) => [{ ...BANNER, height }]));
    expect(look()).toEqual(before);
  });
});

test('progress rises to 1', async () => {
  const { host } = renderBusyScene();
  const steps: number[] = [];
  await auditLayout(host, { onProgress: (done) => steps.push(done) });
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps.indexOf(1)).toBe(steps.length - 1);
});

test('a scene that no script measures is laid out at few of its widths', async () => {
  const { host } = render(<RectCanvas>{banner}</RectCanvas>);
  const canvas = host.firstElementChild as HTMLElement;
  const widths = new Set<string>();
  const setProperty = canvas.style.setProperty.bind(canvas.style);
  canvas.style.setProperty = (name, value, priority) => {
    if (name === 'width') widths.add(value!);
    setProperty(name, value, priority);
  };
  expect(await auditLayout(canvas, ALL_WIDTHS)).toMatchObject([BANNER]);
  expect(widths.size).toBeGreaterThan(2);
  expect(widths.size).toBeLessThan(100);
});

test('transitions and animations do not blur the ranges', async () => {
  function Sliding() {
    const offset = useCanvas().width < 500 ? 100 : 0;
    return (
      <RectNode
        name="drawer"
        anchor="right"
        offset={[offset, 0]}
        width={50}
        height={50}
        style={{ transition: 'all 9s' }}
      />
    );
  }
  const { host } = render(
    <RectCanvas>
      <Sliding />
      <RectNode name="flier" anchor="left" width={50} height={50} />
    </RectCanvas>,
  );
  const flight = byName('flier').animate(
    { transform: ['none', 'translateX(-400px)'] },
    { duration: 1e6, iterations: Infinity },
  );
  flight.currentTime = 5e5;
  expect(await auditLayout(host, NARROW)).toMatchObject([{ nodes: ['drawer'], widths: [320, 499] }]);
  expect(flight.playState).toBe('running');
  expect(flight.currentTime).toBeGreaterThanOrEqual(5e5 - 1);
});

test.each<[string, ReactNode]>([
  [
    'a plain wrapper with no height',
    <div id="scene">
      <RectCanvas>{banner}</RectCanvas>
    </div>,
  ],
  [
    'a canvas of a fixed size',
    <RectCanvas id="scene" width={640} height={480}>
      {banner}
    </RectCanvas>,
  ],
  [
    'a scaled, bordered, limited flex item',
    <div style={{ display: 'flex', scale: '0.37' }}>
      <div
        id="scene"
        style={{ position: 'relative', flex: 1, minWidth: 600, height: 300, border: '7px solid', overflow: 'hidden' }}
      >
        <RectCanvas>{banner}</RectCanvas>
      </div>
    </div>,
  ],
])('it takes %s', async (_, page) => {
  const { host } = render(page);
  const before = host.cloneNode(true);
  expect(await auditLayout(document.getElementById('scene')!, ALL_WIDTHS)).toMatchObject([BANNER]);
  // The order of attributes means nothing.
  expect(host.isEqualNode(before), host.outerHTML).toBe(true);
});

describe('it refuses', () => {
  test.each<[object, string]>([
    [{ widths: [900, 320] }, 'widths is [900, 320]. Use [min, max]'],
    [{ widths: [320, Infinity] }, 'widths is [320, Infinity]'],
    [{ widths: [320, 768, 1024] }, 'widths is [320, 768, 1024]'],
    [{ heights: [] }, 'heights is []. Use one or more heights'],
    [{ heights: 700 }, 'heights is 700'],
    [{ devices: ['Phone'] }, 'devices is ["Phone"]. Use a list of {name, width'],
    [{ devices: [{ ...devices[0], safeArea: { top: NaN } }] }, 'safeArea is {top: NaN}'],
    [{ minTargetSize: -1 }, 'minTargetSize is -1'],
    [{ kinds: ['overlaps'] }, 'kinds is ["overlaps"]. Use a list of one or more of off-screen, overlap'],
    [{ kinds: [] }, 'kinds is []'],
    [{ minTextSize: NaN }, 'minTextSize is NaN'],
    [{ signal: {} }, "signal is {}. Use an AbortController's signal"],
    [{ width: 320 }, 'there is no option "width". Use widths, heights'],
  ])('the options %j', async (options, message) => {
    const { host } = render(<RectCanvas />);
    await expect(auditLayout(host, options)).rejects.toThrow(message);
  });

  test('an element with nothing to audit, rather than pass it', async () => {
    const { host, rerender } = render(<p>Loading</p>);
    await expect(auditLayout(null!)).rejects.toThrow('the element is null');
    await expect(auditLayout(host)).rejects.toThrow('holds no canvas and no node');
    rerender(<RectCanvas style={{ display: 'none' }}>{banner}</RectCanvas>);
    await expect(auditLayout(host)).rejects.toThrow('is hidden');
    await expect(auditLayout(host.firstElementChild!)).rejects.toThrow('is hidden');
    host.remove();
    await expect(auditLayout(host)).rejects.toThrow('is not in the page');
  });
});
