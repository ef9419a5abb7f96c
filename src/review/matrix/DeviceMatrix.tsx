'use client';

import { useEffect, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { checkValues, described, oneOf, type Rules } from '../../core/validate/rules.ts';
import { warnOfFault } from '../../dom/node/warn.ts';
import { onResize } from '../../dom/observe/resize.ts';
import type { Finding } from '../audit/types.ts';
import { devices as commonDevices, orientDevice, turnDevice, type Device } from '../devices.ts';
import { DeviceTile, RIM } from './DeviceTile.tsx';
import { Faults } from './Faults.tsx';
import { followsWindow } from './follows-window.ts';

export interface DeviceMatrixProps {
  /**
   * The screens to show.
   * @default devices
   */
  devices?: readonly Device[] | undefined;
  /**
   * How to hold the devices that are touched. One with a mouse does not turn.
   * @default 'both'
   */
  orientation?: 'both' | 'portrait' | 'landscape' | undefined;
  /**
   * The side of the square that each control must win, in screen px.
   * @default 44, or 24 on a device with a mouse
   */
  minTargetSize?: number | undefined;
  /** The scene. It is mounted once on each screen, so keep above the matrix any state that they should share. */
  children?: ReactNode;
}

/** Only what drawing needs. The audit checks the rest, and each tile shows what it says. */
const RULES: Rules = {
  devices: described(
    (value) => Array.isArray(value) && value.every((device) => device?.width > 0 && device.height > 0),
    'a list of devices, each with a width and a height above 0',
  ),
  orientation: oneOf('both', 'portrait', 'landscape'),
};

/** Px on the page for a device's height. */
const TILE_HEIGHT = 300;

const row = (gap: string): CSSProperties => ({ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap });

const BUTTON: CSSProperties = {
  marginTop: 24,
  padding: '5px 12px',
  border: '1px solid #888',
  borderRadius: 7,
  background: 'none',
  color: 'inherit',
  font: '12px/18px system-ui, sans-serif',
  cursor: 'pointer',
};

const CAVEAT: CSSProperties = {
  margin: '0 0 20px',
  padding: '8px 12px',
  borderRadius: 7,
  background: '#fff1c2',
  color: '#5c4300',
  font: '12px/18px system-ui, sans-serif',
};

function waysToHold(device: Device, orientation: DeviceMatrixProps['orientation'] = 'both'): Device[] {
  if (device.pointer === 'mouse') return [device];
  return orientation === 'both' ? [device, turnDevice(device)] : [orientDevice(device, orientation)];
}

/** One scale for both orientations, so that turning a device is all that differs between them. */
const scaleFor = (ways: Device[], room: number): number =>
  Math.min(1, ...ways.flatMap(({ width, height }) => [TILE_HEIGHT / height, (room - 2 * RIM) / width]));

/** Shows one live scene on many devices side by side, each with a count of what `auditLayout` finds there. */
export function DeviceMatrix(given: DeviceMatrixProps): ReactElement {
  const props = checkValues({ ...given, name: 'DeviceMatrix' }, RULES, warnOfFault);
  const { devices = commonDevices, orientation, minTargetSize, children } = props;
  const [round, setRound] = useState(0);
  const [room, setRoom] = useState(Infinity);
  const [matrix, setMatrix] = useState<HTMLElement | null>(null);
  const [found, setFound] = useState<Record<string, Finding[] | undefined>>({});
  const [isWindowBound, setWindowBound] = useState(false);
  const held = devices.map((device) => waysToHold(device, orientation));

  useEffect(() => (matrix ? onResize(matrix, () => setRoom(matrix.clientWidth || Infinity)) : undefined), [matrix]);
  useEffect(() => setWindowBound(!!matrix && followsWindow(matrix)), [matrix, found]);

  const keep = (tile: string) => (findings: Finding[] | undefined) => setFound((all) => ({ ...all, [tile]: findings }));

  return (
    <div ref={setMatrix} data-rect-matrix="">
      {isWindowBound && (
        <p role="note" style={CAVEAT}>
          Some of this scene’s styles use media queries or viewport units. Those follow the window that you are looking
          at, so a real device may differ from its picture and its findings here.
        </p>
      )}
      <div style={row('28px 36px')}>
        {held.map((ways, index) => {
          const tile = { scale: scaleFor(ways, room), minTargetSize, round };
          return (
            <div key={index} style={row('16px')}>
              {ways.map((way, turn) => (
                <DeviceTile key={turn} device={way} {...tile} onFindings={keep(`${index} ${turn}`)}>
                  {children}
                </DeviceTile>
              ))}
            </div>
          );
        })}
      </div>
      <Faults findings={held.flatMap((ways, index) => ways.flatMap((_, turn) => found[`${index} ${turn}`] ?? []))} />
      <button type="button" style={BUTTON} onClick={() => setRound(round + 1)}>
        Audit again
      </button>
    </div>
  );
}
