import { waitFor } from '@testing-library/dom';
import { createRef, type ReactNode } from 'react';
import { RectCanvas, RectFollower, RectNode } from 'rectnode';
import { auditLayout, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { auditWindow } from '../../../src/review/audit/audit-window.ts';
import { expectRect } from '../../support/expect-close.ts';
import { centerOf } from '../../support/input.ts';
import { byName, frame, render, renderPage } from '../../support/render.tsx';
import { dragBy, inspect, jsx, numbers, rectOf } from './inspector-driver.tsx';

const target = createRef<HTMLDivElement>();
const paint = { background: 'gray' };
const BELOW = { anchor: 'bottom', pivot: 'top', offset: [0, 8], width: 200, height: 30, style: paint } as const;

describe.each([
  ['an element', (page: ReactNode, options: AuditOptions) => auditLayout(render(page).host, options)],
  ['a window', (page: ReactNode, options: AuditOptions) => auditWindow(renderPage(page) && document.body, options)],
])('the audit of %s', (_, audit) => {
  async function messagesOf(props: object, other?: ReactNode): Promise<string[]> {
    const page = (
      <RectCanvas>
        {other}
        <RectNode
          ref={target}
          name="shop"
          anchor={[0.9, 0.5]}
          width={50}
          height={50}
          style={paint}
          onPress={() => {}}
        />
        <RectFollower name="ring" target={target} anchor="stretch" inset={-6} style={{ border: '2px solid' }} />
        <RectFollower name="hint" target={target} {...BELOW} {...props} />
      </RectCanvas>
    );
    const findings = await audit(page, { widths: [320, 1400], heights: [700], devices: [] });
    await frame();
    expect(rectOf('hint').top).toBe(rectOf('shop').bottom + 8);
    return findings.map(({ message }) => message);
  }

  test('finds no fault in a ring, or in a hint that keeps inside', async () => {
    expect(await messagesOf({})).toEqual([]);
  });

  // Its right edge is at 0.9 × width + 100.
  test('finds the widths at which one that does not leaves the screen', async () => {
    expect(await messagesOf({ keepInside: false })).toEqual([
      'hint leaves the screen at widths 320 to 994 (height 700)',
    ]);
  });

  // It slides below width 1000, where its left edge is at width - 200. Above, that is at 0.9 × width - 100.
  test('finds the widths at which it lies over something, on both sides of where it starts to slide', async () => {
    const sign = <RectNode name="sign" anchor="left" offset={[800, 50]} width={100} height={20} style={paint} />;
    const [message, ...others] = await messagesOf({}, sign);
    expect([message, ...others].filter((text) => !text!.includes('leaves'))).toEqual([
      expect.stringMatching(/sign.*hint.* widths 801 to 11(10|11) /),
    ]);
  });

  test('passes over a tooltip that does', async () => {
    const sign = <RectNode name="sign" anchor="left" offset={[200, 50]} width={100} height={20} style={paint} />;
    expect(await messagesOf({ role: 'tooltip' }, sign)).toEqual([]);
  });
});

test("the inspector shows a follower's anchors on its target, and a drag changes its offset", async () => {
  await inspect(
    <>
      <RectNode ref={target} name="shop" width={50} height={40} />
      <RectFollower name="hint" target={target} {...BELOW} style={undefined} />
    </>,
    { defaultSelected: 'hint' },
  );
  expect(numbers('rect')).toEqual([-75, 48, 200, 30]);
  const [x, y] = centerOf(byName('hint'));
  await dragBy([x + 40, y], [20, 30]);
  await waitFor(() => expectRect(rectOf('hint'), { x: 120, y: 208, width: 200, height: 30 }));
  expect(jsx()).toMatch(
    /^<RectFollower name="hint" anchor="bottom" pivot="top" .*offset={\[20, 38\]}.* target as before/,
  );
});
