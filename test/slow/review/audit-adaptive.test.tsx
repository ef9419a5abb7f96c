import { screen, waitFor } from '@testing-library/dom';
import type { ReactNode } from 'react';
import { RectCanvas, RectNode, RectText } from 'rectnode';
import { auditLayout, DeviceMatrix, devices, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { auditWindow, setWindow } from '../../../src/review/audit/audit-window.ts';
import { byName, render, renderPage } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';

const [phone, laptop] = ['Phone', 'Laptop'].map((wanted) => devices.find(({ name }) => name === wanted)!);
const SWEEP: AuditOptions = { widths: [320, 1200], heights: [700] };
const press = { onPress() {} };

describe.each([
  ['an element', (page: ReactNode, options: AuditOptions) => auditLayout(render(page).host, options)],
  ['a window', (page: ReactNode, options: AuditOptions) => auditWindow(renderPage(page) && document.body, options)],
])('the audit of %s', (_, audit) => {
  const messagesOf = async (page: ReactNode, options = SWEEP) =>
    (await audit(page, options)).map(({ message }) => message);
  const banner = (when: object) => <RectNode name="banner" anchor="top" width={50} height={50} when={when} />;

  describe.each([
    ['in a canvas', (node: ReactNode) => <RectCanvas>{node}</RectCanvas>],
    ['in none', (node: ReactNode) => node],
  ])('%s', (_, place) => {
    test.each([
      ['width >= 613 and width < 615', 'widths 613 to 614'],
      ['portrait and width >= 690', 'widths 690 to 700'],
      ['landscape and width < 702 and height >= 700', 'width 701'],
    ])('follows %s', async (condition, where) => {
      expect(await messagesOf(place(banner({ [condition]: { width: 3000 } })))).toEqual([
        `banner leaves the screen at ${where} (height 700)`,
      ]);
    });
  });

  test('takes a condition to be about the canvas', async () => {
    const page = <RectCanvas width="50%" height={100} children={banner({ 'width < 300': { width: 400 } })} />;
    expect(await messagesOf(page)).toEqual(['banner leaves the screen at widths 320 to 599 (height 700)']);
  });

  test.each([
    ['touch', ['at widths 320 to 1200 (height 700)', 'on Phone (390 by 844)']],
    ['mouse', ['at widths 320 to 1200 (height 700) with a mouse', 'on Laptop (1440 by 900)']],
  ])('gives each screen its pointer, and then takes it back: %s', async (pointer, places) => {
    const page = <RectCanvas>{banner({ [pointer]: { width: 3000 } })}</RectCanvas>;
    expect(await messagesOf(page, { ...SWEEP, devices: [phone!, laptop!] })).toEqual(
      places.map((place) => `banner leaves the screen ${place}`),
    );
    expect(document.querySelector('[data-rect-pointer]')).toBeNull();
  });

  test('judges a node by the props in force', async () => {
    const page = (
      <RectCanvas>
        <RectNode
          name="bar"
          anchor="top"
          when={{ portrait: { anchor: 'stretch-top', height: 9, inset: { x: 200 } } }}
        />
        <RectNode name="word" anchor="bottom" when={{ 'width >= 900': { width: 5 }, 'width >= 950': { hidden: true } }}>
          Score
        </RectNode>
        <RectNode
          name="dot"
          {...press}
          width={20}
          height={20}
          minTouchSize={0}
          hitSlop={12}
          when={{ 'width < 500': { hitSlop: 2 } }}
        />
      </RectCanvas>
    );
    expect(await messagesOf(page)).toEqual([
      'bar has no room left at widths 320 to 400 (height 700)',
      'dot has a touch target under 44 px at widths 320 to 499 (height 700)',
      'word is too small for its content at widths 900 to 949 (height 700)',
    ]);
  });

  test('follows a mirror under a notch', async () => {
    const page = (
      <RectCanvas mirror>
        <RectNode name="written left" {...press} anchor="left" width={44} height={44} />
        <RectNode name="written right" {...press} anchor="right" width={44} height={44} />
      </RectCanvas>
    );
    expect(await messagesOf(page, { devices: [{ ...phone!, safeArea: { left: 40 } }] })).toEqual([
      'written right lies outside the safe area on Phone (390 by 844)',
    ]);
  });

  test.each([
    // 20 units at w / 1000 are under 10 px while w < 500. In steps of 0.3, while w < 600.
    [{}, 499],
    [{ scaleStep: 0.3 }, 599],
    [{ uiScale: 1.25 }, 399],
    [{ maxScale: 0.4 }, 1200],
    [{ minScale: 0.5 }, undefined],
    [{ when: { 'width < 450': { minScale: 0.4 }, 'width >= 450': { minScale: 0.5 } } }, 449],
  ])('follows the scale under %j', async (limits, last) => {
    const page = (
      <RectCanvas referenceSize={[1000, 100]} {...limits}>
        <RectNode name="hint" style={{ fontSize: 20 }} children="Go" />
      </RectCanvas>
    );
    expect(await messagesOf(page, { ...SWEEP, kinds: ['small-text'] })).toEqual(
      last ? [`hint has text under 10 px at widths 320 to ${last} (height 700)`] : [],
    );
  });

  test('fits a RectText at each size, and leaves it fitted', async () => {
    // The word is 50 em wide, so the font is under 10 px while w < 500.
    const page = (
      <RectCanvas>
        <RectText name="title" anchor="stretch-top" height={60} minFontSize={4} maxFontSize={12}>
          a
          <i style={{ display: 'block', width: '50em' }} />
        </RectText>
      </RectCanvas>
    );
    expect(await messagesOf(page, { ...SWEEP, kinds: ['small-text', 'clipped-text'] })).toEqual([
      'title has text under 10 px at widths 320 to 499 (height 700)',
    ]);
    expect(byName('title').style.fontSize).toBe('12px');
  });
});

describe('small-target', () => {
  const rangesOf = async (nodes: ReactNode, scaling?: object) => {
    const { host } = render(<RectCanvas {...scaling}>{nodes}</RectCanvas>);
    const findings = await auditLayout(host, { ...SWEEP, kinds: ['small-target'] });
    return findings.map(({ nodes, widths }) => [...nodes, ...widths]);
  };
  const SCALED = { referenceSize: [1000, 100] };
  const TRIANGLE = [
    [0, 0],
    [1, 0],
    [0, 1],
  ] as const;

  test.each([
    // A circle holds a square of 44 px from 44√2 = 62.2 px across.
    ['an ellipse', { width: 100, height: 100, hitShape: 'ellipse' }, 622],
    ['an ellipse and its slop', { width: 60, height: 60, hitShape: 'ellipse', hitSlop: 20 }, 622],
    // A right triangle holds one of half its side, and 88 px is 0.09 of 977.8.
    ['a polygon', { width: 90, height: 90, hitShape: TRIANGLE }, 977],
  ] as const)('is of %s', async (_, props, last) => {
    const [[name, from, to] = [], ...rest] = await rangesOf(<RectNode name="it" {...press} {...props} />, SCALED);
    expect([name, from, rest]).toEqual(['it', 320, []]);
    // The audit lets a square be 0.03 px short, which here is up to one width.
    expect([last - 1, last]).toContain(to);
  });

  test('counts only what a neighbour’s shape takes', async () => {
    const pair = (hitShape?: typeof TRIANGLE) => (
      <>
        <RectNode name="under" {...press} width={50} height={50} offset={[30, 30]} />
        <RectNode name="over" {...press} width={100} height={100} hitShape={hitShape} />
      </>
    );
    expect(await rangesOf(pair())).toEqual([['under', 320, 1200]]);
    expect(await rangesOf(pair(TRIANGLE))).toEqual([]);
  });

  test('takes a tap control for a control, with a margin or without', async () => {
    expectWarning(/"cut".*overflow cuts its margin off/);
    const nodes = (
      <>
        <RectNode name="alone" touch="tap" anchor="top" width={20} height={20} />
        <RectNode name="tap" touch="tap" width={20} height={20} />
        <RectNode name="beside" {...press} width={20} height={20} offset={[24, 0]} />
        <RectNode name="cut" touch="tap" anchor="bottom" width={20} height={20} style={{ overflow: 'hidden' }} />
      </>
    );
    expect((await rangesOf(nodes)).map(([name]) => name)).toEqual(['tap', 'beside', 'cut']);
  });
});

const stick = (
  <RectNode name="stick" width={10} height={10} when={{ touch: { width: 80 }, portrait: { height: 60 } }} />
);

test.each([
  ['in a canvas', <RectCanvas>{stick}</RectCanvas>],
  ['in none', stick],
])('each screen of a matrix has its own pointer and shape, for a node %s', async (_, scene) => {
  render(<DeviceMatrix devices={[phone!, laptop!]}>{scene}</DeviceMatrix>);
  await waitFor(() => expect(document.querySelectorAll('[data-findings]')).toHaveLength(3), { timeout: 20_000 });
  const sticks = screen.getAllByRole('figure').map((tile) => tile.querySelector<HTMLElement>('[data-rect-node]')!);
  expect(sticks.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight])).toEqual([
    [80, 60],
    [80, 10],
    [10, 10],
  ]);
});

test('a window that is left on a device has its pointer', () => {
  renderPage(<RectCanvas>{stick}</RectCanvas>);
  const own = byName('stick').offsetWidth;
  const widths = [phone!, laptop!].flatMap((device) => {
    const leave = setWindow(document.body, device);
    const width = byName('stick').offsetWidth;
    leave();
    return [width, byName('stick').offsetWidth];
  });
  expect(widths).toEqual([80, own, 10, own]);
});
