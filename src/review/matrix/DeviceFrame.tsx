'use client';

import type { CSSProperties, ReactElement, ReactNode, Ref } from 'react';
import { toSides } from '../../core/geometry.ts';
import { POINTER, WINDOW } from '../../dom/node/parts.ts';
import { RectEnvironment } from '../../react/RectEnvironment.tsx';
import { STATUS_BAR, type Device } from '../devices.ts';

export interface DeviceFrameProps {
  device: Device;
  /** The element that has the device's size and holds the scene: the one to audit. */
  screenRef?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

export const BEZEL = '#14161c';
const HATCH = 'repeating-linear-gradient(135deg, #ff5c7a59 0 7px, #ff5c7a1f 7px 18px)';

const SCREEN: CSSProperties = { position: 'relative', contain: 'layout', overflow: 'auto', scrollbarWidth: 'none' };

/** How round a device's corners are, in its own px. */
export function cornerRadius({ safeArea }: Device): number {
  const deepest = Math.max(...Object.values(toSides(safeArea)));
  return deepest > STATUS_BAR ? 44 : deepest ? 18 : 0;
}

/** The insets, hatched, with the notch and the home indicator that cause them. */
function obstacles({ safeArea }: Device): CSSProperties[] {
  const { top, right, bottom, left } = toSides(safeArea);
  const notch = { background: BEZEL, borderRadius: 99, boxShadow: '0 0 0 1px #fff3' };
  const indicator = { background: '#f4f5f8', borderRadius: 9, boxShadow: '0 0 0 1px #0007' };
  return [
    top && { inset: '0 0 auto', height: top, background: HATCH },
    bottom && { inset: 'auto 0 0', height: bottom, background: HATCH },
    left && { inset: `${top}px auto ${bottom}px 0`, width: left, background: HATCH },
    right && { inset: `${top}px 0 ${bottom}px auto`, width: right, background: HATCH },
    top > STATUS_BAR && { inset: '10px 34% auto', height: top - 18, ...notch },
    left > STATUS_BAR && { inset: '34% auto 34% 10px', width: left - 18, ...notch },
    bottom && { inset: 'auto calc(50% - 67px) 8px', height: 5, ...indicator },
  ].filter((style) => !!style) as CSSProperties[];
}

/** Draws a device's insets over its positioned parent. */
export function Obstacles({ device }: { device: Device }): ReactElement {
  return (
    <>
      {obstacles(device).map((style, index) => (
        <div key={index} data-rect-obstacle="" style={{ position: 'absolute', pointerEvents: 'none', ...style }} />
      ))}
    </>
  );
}

/** One device's screen at full size, in the flow, with its pointer, and its insets drawn over the scene and applied to it. */
export function DeviceFrame({ device, screenRef, children }: DeviceFrameProps): ReactElement {
  const { name, width, height, safeArea, pointer } = device;
  return (
    <div style={{ position: 'relative', width, height, overflow: 'clip', borderRadius: cornerRadius(device) }}>
      {/* Layout containment makes this the screen for `position: fixed` too. */}
      <div
        ref={screenRef}
        data-rect-device={name}
        {...{ [POINTER]: pointer, [WINDOW]: '' }}
        style={{ ...SCREEN, width, height }}
      >
        <RectEnvironment viewport={{ width, height, safeArea, pointer }}>{children}</RectEnvironment>
      </div>
      <Obstacles device={device} />
    </div>
  );
}
