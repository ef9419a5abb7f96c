'use client';

import type { ReactElement } from 'react';
import { boundsOf, type Vec2 } from '../../core/geometry.ts';
import type { Device } from '../devices.ts';
import { PIN, RED } from './looks.ts';
import type { Marked } from './use-findings.ts';

interface FaultMarksProps {
  findings: readonly Marked[];
  /** A finding's number in the summary, or 0 to leave it unmarked. */
  numberOf(finding: Marked): number;
  device: Device;
  scale: number;
}

const PIN_SIZE = 18;

/** In whole px: with fractions, rounding can put two pins that only touch closer than their size. */
const clamp = (value: number, most: number): number => Math.round(Math.max(0, Math.min(value, most - PIN_SIZE)));

/** Outlines the nodes at fault over a screen, and pins each fault's number under them. */
export function FaultMarks({ findings, numberOf, device, scale }: FaultMarksProps): ReactElement {
  const [width, height] = [device.width * scale, device.height * scale];
  const marked = findings.filter((finding) => numberOf(finding) && finding.outlines.length);
  const pins: Vec2[] = [];
  for (const { outlines } of marked) {
    const box = boundsOf(outlines[0]!);
    const x = clamp((box.x + box.width / 2) * scale - PIN_SIZE / 2, width);
    const below = (box.y + box.height) * scale + 2;
    const step = below < height / 2 ? PIN_SIZE : -PIN_SIZE;
    let y = clamp(below + PIN_SIZE > height ? box.y * scale - PIN_SIZE - 2 : below, height);
    while (pins.some((pin) => Math.abs(pin[0] - x) < PIN_SIZE && Math.abs(pin[1] - y) < PIN_SIZE)) y += step;
    pins.push([x, y]);
  }
  return (
    <div aria-hidden style={{ position: 'absolute', inset: 0, pointerEvents: 'none' }}>
      <svg width={width} height={height} viewBox={`0 0 ${device.width} ${device.height}`} style={{ display: 'block' }}>
        {marked.map((finding) => (
          <g key={finding.message} data-fault={numberOf(finding)} strokeLinejoin="round">
            <path d={pathOf(finding)} fill="none" stroke="#fff" strokeWidth={3.5 / scale} />
            <path d={pathOf(finding)} fill={`${RED}26`} stroke={RED} strokeWidth={1.75 / scale} />
          </g>
        ))}
      </svg>
      {marked.map((finding, index) => {
        const [left, top] = pins[index]!;
        return (
          <div key={finding.message} style={{ ...PIN, position: 'absolute', left, top, boxShadow: '0 0 0 1px #fff' }}>
            {numberOf(finding)}
          </div>
        );
      })}
    </div>
  );
}

const pathOf = ({ outlines }: Marked): string => outlines.map((corners) => `M${corners.join('L')}Z`).join('');
