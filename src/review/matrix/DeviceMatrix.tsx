'use client';

import type { ReactElement, ReactNode } from 'react';
import { devices as commonDevices, type Device } from '../devices.ts';
import { DeviceFrame } from './DeviceFrame.tsx';

export interface DeviceMatrixProps {
  devices?: readonly Device[];
  children?: ReactNode;
}

export function DeviceMatrix({ devices = commonDevices, children }: DeviceMatrixProps): ReactElement {
  return (
    <div>
      {devices.map((device) => (
        <DeviceFrame key={device.name} device={device}>
          {children}
        </DeviceFrame>
      ))}
    </div>
  );
}
