'use client';

import { useContext, useEffect, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { checkValues, described, oneOf, type Rules } from '../../core/validate/rules.ts';
import { warnOfFault } from '../../dom/node/warn.ts';
import { onResize } from '../../dom/observe/resize.ts';
import { groupFindings, isSameFault, type FindingGroup } from '../audit/group-findings.ts';
import { devices as commonDevices, orientDevice, turnDevice, type Device } from '../devices.ts';
import { SurroundingsContext } from '../surroundings.ts';
import { DeviceTile, RIM } from './DeviceTile.tsx';
import { followsWindow } from './follows-window.ts';
import { BUTTON, FONT } from './looks.ts';
import { Summary } from './Summary.tsx';
import type { Marked, Outcome } from './use-findings.ts';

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

const CAVEAT: CSSProperties = {
  margin: '0 0 20px',
  padding: '8px 12px',
  borderRadius: 7,
  background: '#fff1c2',
  color: '#5c4300',
  font: FONT,
};

function waysToHold(device: Device, orientation: DeviceMatrixProps['orientation'] = 'both'): Device[] {
  if (device.pointer === 'mouse') return [device];
  return orientation === 'both' ? [device, turnDevice(device)] : [orientDevice(device, orientation)];
}

/** One scale for both orientations, so that turning a device is all that differs between them. */
const scaleFor = (ways: Device[], room: number): number =>
  Math.min(1, ...ways.flatMap(({ width, height }) => [TILE_HEIGHT / height, (room - 2 * RIM) / width]));

function Screens({ devices = commonDevices, orientation, minTargetSize, children }: DeviceMatrixProps): ReactElement {
  const { linkTo } = useContext(SurroundingsContext);
  const [round, setRound] = useState(0);
  const [room, setRoom] = useState(Infinity);
  const [matrix, setMatrix] = useState<HTMLElement | null>(null);
  const [found, setFound] = useState<Record<string, Outcome | undefined>>({});
  const [opened, setOpened] = useState<Marked>();
  const [isWindowBound, setWindowBound] = useState(false);
  const held = devices.map((device) => waysToHold(device, orientation));
  const outcomes = held.flatMap((ways, index) => ways.map((_, turn) => found[`${index} ${turn}`]));
  const faults = groupFindings(outcomes.flatMap((outcome) => outcome?.findings ?? []));

  useEffect(() => (matrix ? onResize(matrix, () => setRoom(matrix.clientWidth || Infinity)) : undefined), [matrix]);
  useEffect(() => setWindowBound(!!matrix && followsWindow(matrix)), [matrix, found]);

  const keep = (tile: string) => (outcome: Outcome | undefined) => setFound((all) => ({ ...all, [tile]: outcome }));
  const numberOf = (finding: Marked): number => faults.findIndex((fault) => isSameFault(fault, finding)) + 1;

  function opener({ findings: [first] }: FindingGroup<Marked>): ReactElement {
    const isOpen = !!opened && isSameFault(opened, first!);
    return linkTo ? (
      <a href={linkTo(first!, first!.screen, minTargetSize)} target="_top" style={BUTTON}>
        Open
      </a>
    ) : (
      <button type="button" style={BUTTON} aria-expanded={isOpen} onClick={() => setOpened(isOpen ? undefined : first)}>
        {isOpen ? 'Close' : 'Open'}
      </button>
    );
  }

  return (
    <div ref={setMatrix} data-rect-matrix="">
      <Summary outcomes={outcomes} faults={faults} onAudit={() => setRound(round + 1)} opener={opener} />
      {isWindowBound && (
        <p role="note" style={CAVEAT}>
          Some of this scene’s styles use media queries or viewport units. Those follow the window that you are looking
          at, so a real device may differ from its picture and its findings here.
        </p>
      )}
      {opened && numberOf(opened) > 0 && (
        <div role="group" aria-label="At its true size" style={{ marginBottom: 28, overflow: 'auto' }}>
          <DeviceTile
            device={opened.screen}
            {...{ scale: 1, minTargetSize, round }}
            numberOf={(finding) => (isSameFault(finding, opened) ? numberOf(finding) : 0)}
          >
            {children}
          </DeviceTile>
        </div>
      )}
      <div style={row('28px 36px')}>
        {held.map((ways, index) => {
          const tile = { scale: scaleFor(ways, room), minTargetSize, round, numberOf };
          return (
            <div key={index} style={row('16px')}>
              {ways.map((way, turn) => (
                <DeviceTile key={turn} device={way} {...tile} onOutcome={keep(`${index} ${turn}`)}>
                  {children}
                </DeviceTile>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** Shows one live scene on many devices side by side, and marks on each what `auditLayout` finds there. */
export function DeviceMatrix(given: DeviceMatrixProps): ReactElement {
  const props = checkValues({ ...given, name: 'DeviceMatrix' }, RULES, warnOfFault);
  const { showsFault } = useContext(SurroundingsContext);
  if (!showsFault) return <Screens {...props} />;
  return <div style={{ position: 'fixed', inset: 0, overflow: 'auto', background: 'Canvas' }}>{props.children}</div>;
}
