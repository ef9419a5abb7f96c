import { screen, waitFor, within } from '@testing-library/dom';
import { useState } from 'react';
import { RectCanvas, RectNode, RectSafeArea, useCanvas } from 'rectnode';
import { DeviceMatrix, devices, RectInspector, type Device } from 'rectnode/review';
import { expect, test } from 'vitest';
import { boxCorners, uprightBox } from '../../../src/core/box.ts';
import { turnDevice } from '../../../src/review/devices.ts';
import { FaultMarks } from '../../../src/review/matrix/FaultMarks.tsx';
import type { Marked } from '../../../src/review/matrix/use-findings.ts';
import { expectRect } from '../../support/expect-close.ts';
import { centerOf, mouse } from '../../support/input.ts';
import { render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';

const AUDITED = { timeout: 20_000 };
const named = (...names: string[]): Device[] => devices.filter(({ name }) => names.includes(name));
const tile = (name: string): HTMLElement => screen.getByRole('figure', { name });
const counts = () => screen.getAllByRole('figure').map((figure) => Number(figure.dataset.findings));

const LABEL = { inset: { top: 70 }, height: 40, style: { background: 'tan' } };

/** The two labels meet on a screen that is less than twice as wide as one of them. */
const labels = (width: number) => (
  <RectCanvas>
    <RectNode name="score" anchor="top-left" width={width} {...LABEL} />
    <RectNode name="timer" anchor="top-right" width={width} {...LABEL} />
  </RectCanvas>
);

function Facts() {
  const { width, height, orientation } = useCanvas();
  return <RectNode data-testid="facts">{`${width}x${height} ${orientation}`}</RectNode>;
}

test('shows touch devices both ways and the others as they stand, each at its real size', async () => {
  render(
    <DeviceMatrix>
      <RectCanvas>
        <Facts />
      </RectCanvas>
    </DeviceMatrix>,
    { strict: true },
  );
  await waitFor(() => expect(counts()).toEqual(Array(10).fill(0)), AUDITED);
  expect(screen.getAllByTestId('facts').map((facts) => facts.textContent)).toEqual([
    '320x568 portrait',
    '568x320 landscape',
    '390x844 portrait',
    '844x390 landscape',
    '430x932 portrait',
    '932x430 landscape',
    '820x1180 portrait',
    '1180x820 landscape',
    '1440x900 landscape',
    '2560x1080 landscape',
  ]);
});

test('a safe area clears the notch that is drawn, whichever way the phone is held', async () => {
  render(
    <DeviceMatrix devices={named('Phone')}>
      <RectCanvas>
        <RectSafeArea data-testid="safe" />
      </RectCanvas>
    </DeviceMatrix>,
  );
  await waitFor(() => expect(counts()).toEqual([0, 0]), AUDITED);
  const [upright, turned] = screen.getAllByTestId('safe') as [HTMLElement, HTMLElement];
  expect([upright.offsetWidth, upright.offsetHeight]).toEqual([390, 844 - 47 - 34]);
  expect([turned.offsetWidth, turned.offsetHeight]).toEqual([844 - 2 * 47, 390 - 21]);
  const band = (name: string) => tile(name).querySelector('[data-rect-obstacle]')!.getBoundingClientRect();
  expect(band('Phone, portrait').bottom).toBeCloseTo(upright.getBoundingClientRect().top, 1);
  expect(band('Phone, landscape').top).toBeCloseTo(turned.getBoundingClientRect().bottom, 1);
});

test('counts and lists each device’s findings, and counts again when the scene changes', async () => {
  const matrix = (width: number) => (
    <DeviceMatrix devices={named('Small phone', 'Phone', 'Laptop')} orientation="portrait">
      {labels(width)}
    </DeviceMatrix>
  );
  const { rerender } = render(matrix(180));
  await waitFor(() => expect(counts()).toEqual([1, 0, 0]), AUDITED);
  const small = within(tile('Small phone, portrait'));
  await mouse.click(centerOf(small.getByText('1 finding')));
  await waitFor(() => expect(small.getByText(/score overlaps timer/).checkVisibility()).toBe(true));

  rerender(matrix(200));
  await waitFor(() => expect(counts()).toEqual([1, 1, 0]), AUDITED);
});

test('the scene is live, and Audit again sees what has happened in it', async () => {
  function Growing() {
    const [width, setWidth] = useState(100);
    return (
      <RectCanvas>
        <RectNode as="button" name="grow" width={width} height={100} onPress={() => setWidth(400)} />
      </RectCanvas>
    );
  }
  render(
    <DeviceMatrix devices={named('Small phone')} orientation="portrait">
      <Growing />
    </DeviceMatrix>,
  );
  await waitFor(() => expect(counts()).toEqual([0]), AUDITED);
  await mouse.click(centerOf(document.querySelector('[name=grow]')!));
  await mouse.click(centerOf(screen.getByRole('button', { name: 'Audit again' })));
  await waitFor(() => expect(counts()).toEqual([1]), AUDITED);
});

test('lists each fault once, with all the devices that it shows on', async () => {
  const matrix = (...names: string[]) => <DeviceMatrix devices={named(...names)}>{labels(200)}</DeviceMatrix>;
  const listed = () =>
    within(screen.getByRole('region'))
      .getAllByRole('listitem')
      .map((item) => within(item).getByText(/ on /).textContent);
  const { rerender } = render(matrix('Small phone', 'Phone'));
  await waitFor(() => expect(listed()).toContain('score overlaps timer on Small phone and Phone'), AUDITED);
  expect(screen.queryByRole('note')).toBeNull();
  rerender(matrix('Small phone'));
  await waitFor(() => expect(listed()).toEqual(['score overlaps timer on Small phone (320 by 568)']), AUDITED);
});

test('the summary comes first, gives each fault’s cause, and says if it is only on a turned phone', async () => {
  render(
    <DeviceMatrix devices={named('Phone')}>
      <RectCanvas>
        <RectNode name="map" anchor="top" offset={[0, 300]} width={100} height={120} style={LABEL.style} />
      </RectCanvas>
    </DeviceMatrix>,
  );
  const summary = screen.getByRole('region');
  await waitFor(() => expect(summary.textContent).toContain('1 fault. Looked at 1 node on 2 screens'), AUDITED);
  expect(summary.textContent).toContain('map leaves the screen on Phone (landscape)');
  // 300 + 120 - 390
  expect(summary.textContent).toContain('by 30 px at the bottom');
  expect(summary.getBoundingClientRect().bottom).toBeLessThan(tile('Phone, portrait').getBoundingClientRect().top);
});

test('marks a fault’s nodes on each screen that has it, plain HTML too', async () => {
  render(
    <DeviceMatrix devices={named('Small phone', 'Laptop')} orientation="portrait">
      <RectCanvas>
        <button style={{ position: 'absolute', left: 280, top: 20, width: 100, height: 50 }}>Buy</button>
      </RectCanvas>
    </DeviceMatrix>,
  );
  await waitFor(() => expect(counts()).toEqual([1, 0]), AUDITED);
  const mark = await waitFor(() => tile('Small phone, portrait').querySelector('[data-fault="1"]')!.firstElementChild!);
  const button = within(tile('Small phone, portrait')).getByText('Buy');
  expectRect(mark.getBoundingClientRect(), button.getBoundingClientRect(), { tolerance: 0.5 });
  expect(tile('Laptop, landscape').querySelector('[data-fault]')).toBeNull();
});

test('the pins of one node’s faults touch in a column, at any scale', () => {
  const [device] = named('Phone');
  const outlines: Marked['outlines'] = [boxCorners(uprightBox({ x: 12, y: 12, width: 200, height: 56 }))];
  const findings = ['one', 'two', 'three'].map((message) => ({ message, outlines }) as Marked);
  for (let scale = 0.3; scale < 0.5; scale += 0.005) {
    const { host, unmount } = render(<FaultMarks {...{ findings, scale }} device={device!} numberOf={() => 1} />);
    const [first, second, third] = within(host)
      .getAllByText('1')
      .map((pin) => pin.getBoundingClientRect());
    expect([second!.top, third!.top], `at scale ${scale}`).toEqual([first!.bottom, second!.bottom]);
    unmount();
  }
});

test('Open shows a fault’s screen at its true size, marked', async () => {
  render(<DeviceMatrix devices={named('Phone')}>{labels(200)}</DeviceMatrix>);
  await waitFor(() => expect(screen.getByRole('status').textContent).toContain('Looked at'), AUDITED);
  await mouse.click(centerOf(screen.getAllByRole('button', { name: 'Open' })[0]!));
  const opened = await screen.findByRole('group', { name: 'At its true size' });
  expect(opened.querySelector('[data-rect-canvas]')!.getBoundingClientRect()).toMatchObject({
    width: 390,
    height: 844,
  });
  await waitFor(() => expect(opened.querySelectorAll('[data-fault]')).toHaveLength(1), AUDITED);
});

test('Audit again shows that it runs, even when nothing has changed', async () => {
  render(<DeviceMatrix devices={named('Laptop')}>{labels(100)}</DeviceMatrix>);
  const status = screen.getByRole('status');
  await waitFor(() => expect(status.textContent).toMatch(/^No faults\. Looked at 2 nodes on 1 screen, at \d/), AUDITED);
  const said: string[] = [];
  const observer = new MutationObserver(() => said.push(status.textContent));
  observer.observe(status, { subtree: true, characterData: true, childList: true });
  await mouse.click(centerOf(screen.getByRole('button', { name: 'Audit again' })));
  await waitFor(() => expect(said.at(-1)).toMatch(/^No faults/), AUDITED);
  expect(said[0]).toBe('Auditing… 0 of 1 screen.');
});

test.each([
  ['@media (max-width: 400px) { [data-rect-node=score] { display: none } }', true],
  ['[data-rect-canvas] { & [data-rect-node] { font-size: 3vw } }', true],
  [
    '@media (max-width: 400px) { .elsewhere { display: none } } @media print { [data-rect-node] { color: red } }',
    false,
  ],
])('with %s, that it says that the window counts is %s', async (css, says) => {
  render(
    <DeviceMatrix devices={named('Laptop')}>
      <style>{css}</style>
      {labels(100)}
    </DeviceMatrix>,
  );
  await waitFor(() => expect(counts()).toEqual([0]), AUDITED);
  expect(!!screen.queryByRole('note')).toBe(says);
});

test('the inspector draws a scaled-down device’s touch rects in that device’s px', async () => {
  render(
    <RectInspector layers={['touch']} panel={false}>
      <DeviceMatrix devices={named('Tablet')} orientation="portrait">
        <RectNode name="dot" width={20} height={20} onPress={() => {}} />
      </DeviceMatrix>
    </RectInspector>,
  );
  const drawn = () => document.querySelector<SVGPathElement>('[data-won=dot]')!.getBBox().width;
  // The tablet's 1180 px are drawn 300 tall.
  await waitFor(() => expect(drawn()).toBeCloseTo((44 * 300) / 1180, 1));
});

test('fits a narrow page', async () => {
  const { host } = render(<DeviceMatrix devices={named('Phone', 'Ultrawide')}>{labels(100)}</DeviceMatrix>, {
    width: 320,
  });
  await waitFor(() => expect(tile('Ultrawide, landscape').offsetWidth).toBe(320));
  expect(host.scrollWidth).toBe(320);
});

test('says why a scene could not be audited', async () => {
  render(<DeviceMatrix devices={named('Laptop')}>Only text</DeviceMatrix>);
  await screen.findByText('Not audited', {}, AUDITED);
  await screen.findByText('Not audited.');
  expect(tile('Laptop, landscape').textContent).toContain('holds no canvas and no node');
});

test('a device with no size warns, and the common ones are shown', () => {
  expectWarning(/"DeviceMatrix": devices is .* Use a list of devices, each with a width and a height above 0/);
  render(<DeviceMatrix devices={[{ ...devices[0]!, width: NaN }]}>{labels(100)}</DeviceMatrix>);
  expect(screen.getAllByRole('figure')).toHaveLength(10);
});

test('a device that is turned twice is as it was', () => {
  for (const device of devices) expect(turnDevice(turnDevice(device))).toEqual(device);
  expect(turnDevice(named('Tablet')[0]!)).toMatchObject({ width: 1180, safeArea: { top: 24, bottom: 20 } });
});
