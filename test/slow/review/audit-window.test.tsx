import { useDeferredValue, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { RectCanvas, RectNode, RectSafeArea, useCanvas } from 'rectnode';
import { auditLayout, devices, type AuditOptions } from 'rectnode/review';
import { expect, test } from 'vitest';
import { auditWindow, setWindow } from '../../../src/review/audit/audit-window.ts';
import { MEDIA_LISTS, trackMediaLists } from '../../../src/review/audit/screen/media-lists.ts';
import { byName, render, renderPage } from '../../support/render.tsx';

const phone = devices.find(({ name }) => name === 'Phone')!;

async function messagesOf(page: ReactNode, options: AuditOptions = { widths: [320, 1200] }): Promise<string[]> {
  renderPage(page);
  return (await auditWindow(document.body, options)).map(({ message }) => message);
}

const menu = <RectNode name="menu" className="menu" anchor="right" width={50} height={50} />;

test.each([
  ['(min-width: 613px) and (max-width: 615px)', 'widths 613 to 615'],
  ['(40em < width <= 40.0625em)', 'width 641'],
  ['(613px <= width) and (615px > width)', 'widths 613 to 614'],
  ['(width > 613px) and (615px >= width)', 'widths 614 to 615'],
  ['(width: 613px)', 'width 613'],
  ['(width: calc(600px + 1em))', 'width 616'],
  ['(orientation: landscape) and (max-aspect-ratio: 101/100)', 'widths 701 to 707'],
])('the media query %s counts', async (query, where) => {
  const page = (
    <RectCanvas>
      <style>{`.menu { transition: transform 9s } @media ${query} { .menu { transform: translateX(30px) } }`}</style>
      {menu}
    </RectCanvas>
  );
  expect(await messagesOf(page)).toEqual([`menu leaves the screen at ${where} (height 700)`]);
});

test('what only a media query shows is seen', async () => {
  const page = (
    <RectCanvas>
      <style>{'@media (max-width: 500px), (min-width: 503px) { .banner { display: none } }'}</style>
      <RectNode name="banner" className="banner" width={900} height={50} />
    </RectCanvas>
  );
  expect(await messagesOf(page)).toEqual(['banner leaves the screen at widths 501 to 502 (height 700)']);
});

test('vw counts', async () => {
  const page = (
    <RectCanvas width="50vw" height={100}>
      <RectNode name="banner" anchor="left" width={300} height={50} />
    </RectCanvas>
  );
  // 300 - w / 2 > 0.5 while w < 599.
  expect(await messagesOf(page)).toEqual(['banner leaves its canvas at widths 320 to 598 (height 700)']);
});

function onResize(changed: () => void) {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

const READERS: [string, () => number][] = [
  ['useCanvas()', () => useCanvas().width],
  ['a resize listener', () => useSyncExternalStore(onResize, () => innerWidth)],
];

test.each(READERS)('%s counts', async (_, useWidth) => {
  const Menu = () => <RectNode name="menu" anchor="right" inset={useWidth() === 777 ? -9 : 0} width={50} height={50} />;
  const page = (
    <RectCanvas>
      <Menu />
    </RectCanvas>
  );
  expect(await messagesOf(page)).toEqual(['menu leaves the screen at width 777 (height 700)']);
});

function useLate<Value>(value: Value): Value {
  const [late, setLate] = useState(value);
  useEffect(() => setLate(value), [value]);
  return late;
}

function LateMenu({ useWidth }: { useWidth(): number }) {
  const width = useWidth();
  return <RectNode name="menu" anchor="right" inset={width >= 500 && width <= 600 ? -9 : 0} width={50} height={50} />;
}

const LATE_MENU = 'menu leaves the screen at widths 500 to 600 (height 700)';

test.each<[string, () => number]>([
  ['an effect', () => useLate(useCanvas().width)],
  ['two effects', () => useLate(useLate(useCanvas().width))],
  ['three effects', () => useLate(useLate(useLate(useCanvas().width)))],
  ['four effects', () => useLate(useLate(useLate(useLate(useCanvas().width))))],
  ['five effects', () => useLate(useLate(useLate(useLate(useLate(useCanvas().width)))))],
  ['a resize listener and an effect', () => useLate(useSyncExternalStore(onResize, () => innerWidth))],
  ['useDeferredValue', () => useDeferredValue(useCanvas().width)],
])('a width that comes through %s counts', async (_, useWidth) => {
  const page = (
    <RectCanvas>
      <LateMenu useWidth={useWidth} />
    </RectCanvas>
  );
  expect(await messagesOf(page)).toEqual([LATE_MENU]);
});

test('a width that comes through an effect counts where an element is the screen', async () => {
  const useWidth = () => useLate(useCanvas().width);
  const { host } = render(
    <RectCanvas>
      <LateMenu useWidth={useWidth} />
    </RectCanvas>,
  );
  expect(await auditLayout(host, { widths: [320, 1200], heights: [700] })).toMatchObject([{ message: LATE_MENU }]);
});

test.each(READERS)('an effect that stores what %s reads is not taken for an endless loop', async (_, useWidth) => {
  function Report({ onSize }: { onSize(size: object): void }) {
    const width = useWidth();
    useEffect(() => onSize({ width }), [width, onSize]);
    return null;
  }
  function Page() {
    const [, setSize] = useState({});
    return (
      <RectCanvas>
        <Report onSize={setSize} />
        <RectNode name="banner" anchor="left" width={500} height={50} />
      </RectCanvas>
    );
  }
  renderPage(<Page />);
  // As on a machine so fast that a slice never runs out of time.
  const findings = await auditWindow(document.body, { widths: [320, 700] }, { sliceMs: Infinity });
  expect(findings.map(({ message }) => message)).toEqual([
    'banner leaves the screen at widths 320 to 499 (height 700)',
  ]);
});

test('a matchMedia listener counts, and is left with the window’s own answer', async () => {
  trackMediaLists(MEDIA_LISTS);
  function Banner() {
    const [isNarrow, setIsNarrow] = useState(false);
    useEffect(() => {
      const list = matchMedia('(max-width: 600px)');
      list.onchange = ({ matches }) => setIsNarrow(matches);
      return () => void (list.onchange = null);
    }, []);
    return <RectNode name="banner" anchor="left" width={isNarrow ? 900 : 50} height={50} />;
  }
  const page = (
    <RectCanvas>
      <Banner />
    </RectCanvas>
  );
  expect(await messagesOf(page, { widths: [320, 1200], devices: [phone] })).toEqual([
    'banner leaves the screen at widths 320 to 600 (height 700)',
    'banner leaves the screen on Phone (390 by 844)',
  ]);
  expect(byName('banner').offsetWidth).toBe(50);
});

test('a node that comes during the audit is seen at every width', async () => {
  let arrive = (): void => {};
  function Late() {
    const [hasCome, setHasCome] = useState(false);
    useEffect(() => {
      arrive = () => flushSync(() => setHasCome(true));
    }, []);
    return hasCome && <RectNode name="banner" anchor="left" width={500} height={50} />;
  }
  const page = (
    <RectCanvas>
      {menu}
      <Late />
    </RectCanvas>
  );
  const onProgress = (done: number): void => void (done > 0.5 && arrive());
  expect(await messagesOf(page, { widths: [320, 1200], kinds: ['off-screen'], onProgress })).toEqual([
    'banner leaves the screen at widths 320 to 499 (height 700)',
  ]);
});

test('a fixed panel that is taller than the window leaves it', async () => {
  const page = (
    <RectCanvas width="100%" height={600} style={{ position: 'fixed', top: 0 }}>
      <RectNode name="ok" anchor="bottom" width={50} height={50} />
    </RectCanvas>
  );
  expect(await messagesOf(page, { widths: [400, 500], heights: [568, 600] })).toEqual([
    'ok leaves the screen at widths 400 to 500 (height 568)',
  ]);
});

const titles = (
  <RectCanvas>
    <RectNode name="bare" anchor="top-left">
      Bare
    </RectNode>
    <RectSafeArea name="safe">
      <RectNode anchor="top-right">Safe</RectNode>
    </RectSafeArea>
  </RectCanvas>
);

test('a device’s insets reach a safe area, and all is put back', async () => {
  const look = () => [innerWidth, innerHeight, frameElement!.getAttribute('style'), byName('safe').offsetHeight];
  renderPage(titles);
  const before = look();
  const findings = await auditWindow(document.body, { devices: [phone] });
  expect(findings.map(({ message }) => message)).toEqual(['bare lies outside the safe area on Phone (390 by 844)']);
  expect(look()).toEqual(before);
});

test('a window can be left on a device', () => {
  renderPage(titles);
  const undo = setWindow(document.body, phone);
  const onPhone = [innerWidth, innerHeight, byName('safe').offsetHeight];
  undo();
  expect(onPhone).toEqual([390, 844, 844 - 47 - 34]);
  expect([innerWidth, innerHeight, byName('safe').offsetHeight]).toEqual([800, 600, 600]);
});
