'use client';

import { useEffect, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { faultOf, groupFindings } from '../audit/group-findings.ts';
import { count } from '../audit/wording.ts';
import { orientationOf, type Device } from '../devices.ts';
import { BEZEL, cornerRadius, DeviceFrame } from './DeviceFrame.tsx';
import { FaultMarks } from './FaultMarks.tsx';
import { FONT } from './looks.ts';
import { useFindings, type Marked, type Outcome } from './use-findings.ts';
import { useStandIn } from './use-stand-in.ts';

export interface DeviceTileProps {
  device: Device;
  /** Px on the page for each of the device's. */
  scale: number;
  minTargetSize: number | undefined;
  /** Goes up when another audit is asked for. */
  round: number;
  /** A finding's number in the summary, or 0 to leave it unmarked. */
  numberOf(finding: Marked): number;
  onOutcome?(outcome: Outcome | undefined): void;
  children: ReactNode;
}

/** Px of bezel around a screen. */
export const RIM = 5;

/** It laps a px over the screen, or the page would show through the seam. */
const BEZEL_STYLE: CSSProperties = {
  position: 'absolute',
  inset: -RIM,
  border: `${RIM + 1}px solid ${BEZEL}`,
  boxShadow: '0 0 0 1px #8889, 0 6px 16px #0003',
  pointerEvents: 'none',
};

const badge = (color: string, background: string): CSSProperties => ({
  width: 'fit-content',
  padding: '1px 9px',
  borderRadius: 10,
  fontWeight: 600,
  color,
  background,
});

const LOOKS = {
  waiting: badge('#3b4252', '#e2e5ec'),
  clean: badge('#0a5c33', '#d2f5e0'),
  faulty: { ...badge('#8f1420', '#ffdcdf'), cursor: 'pointer' },
};

function Count({ outcome }: { outcome: Outcome | undefined }): ReactElement {
  if (!outcome) return <div style={LOOKS.waiting}>Auditing…</div>;
  const { refusal, findings } = outcome;
  const messages = refusal ? [refusal] : groupFindings(findings).map((fault) => faultOf(fault.findings[0]!));
  if (!messages.length) return <div style={LOOKS.clean}>No findings</div>;
  return (
    <details>
      <summary style={LOOKS.faulty}>{refusal ? 'Not audited' : count(messages.length, 'finding')}</summary>
      <ul style={{ margin: '6px 0 0', paddingLeft: 16, listStyle: 'disc', overflowWrap: 'anywhere' }}>
        {messages.map((message, index) => (
          <li key={index}>{message}</li>
        ))}
      </ul>
    </details>
  );
}

/** One device held one way: the scene on it, scaled down, and what the audit finds there. */
export function DeviceTile(props: DeviceTileProps): ReactElement {
  const { device, scale, minTargetSize, round, numberOf, onOutcome, children } = props;
  const { name, width, height } = device;
  const [screen, setScreen] = useState<HTMLElement | null>(null);
  useStandIn(screen, device);
  const outcome = useFindings(screen, device, minTargetSize, [children, round]);
  useEffect(() => {
    onOutcome?.(outcome);
    return () => onOutcome?.(undefined);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each render's callback does the same
  }, [outcome]);
  return (
    <figure
      aria-label={`${name}, ${orientationOf(device)}`}
      aria-busy={!outcome}
      data-findings={outcome?.refusal ? undefined : outcome?.findings.length}
      style={{ margin: 0, width: width * scale + 2 * RIM }}
    >
      <div style={{ position: 'relative', margin: RIM, height: height * scale }}>
        <div style={{ position: 'absolute', inset: 0, overflow: 'clip' }}>
          <div style={{ width, height, scale: `${scale}`, transformOrigin: '0 0' }}>
            <DeviceFrame device={device} screenRef={setScreen}>
              {children}
            </DeviceFrame>
          </div>
        </div>
        <div style={{ ...BEZEL_STYLE, borderRadius: cornerRadius(device) * scale + RIM }} />
        <FaultMarks findings={outcome?.findings ?? []} numberOf={numberOf} device={device} scale={scale} />
      </div>
      <figcaption style={{ display: 'grid', gap: 4, marginTop: 12, font: FONT }}>
        <div>
          <b style={{ fontWeight: 600 }}>{name}</b>{' '}
          <span style={{ whiteSpace: 'nowrap' }}>{`${width} × ${height}`}</span>
        </div>
        <Count outcome={outcome} />
      </figcaption>
    </figure>
  );
}
