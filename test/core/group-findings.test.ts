import { expect, test } from 'vitest';
import { groupFindings } from '../../src/review/audit/group-findings.ts';
import type { Finding } from '../../src/review/audit/types.ts';

const on = (device: string, width: number, height: number): Finding => ({
  kind: 'off-screen',
  nodes: ['map'],
  device,
  widths: [width, width],
  worstWidth: width,
  height,
  message: `map leaves the screen on ${device} (${width} by ${height})`,
  detail: '',
});

test.each([
  [[on('Phone', 844, 390)], 'Phone (landscape)'],
  [[on('Phone', 844, 390), on('Phone', 390, 844), on('Kiosk', 1920, 1080)], 'Phone and Kiosk (landscape)'],
  [[on('Phone', 844, 390), on('Laptop', 1440, 900)], 'Phone (landscape) and Laptop'],
  [[on('Phone', 390, 844)], 'Phone (390 by 844)'],
])('a fault says if it shows only on a turned device: %#', (findings, place) => {
  expect(groupFindings(findings)[0]!.message).toBe(`map leaves the screen on ${place}`);
});
