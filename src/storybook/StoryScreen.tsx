import { useLayoutEffect, type ReactElement } from 'react';
import type { Device } from '../review/devices.ts';
import { Obstacles } from '../review/matrix/DeviceFrame.tsx';
import { putOnDevice } from './story-window.ts';

/**
 * Puts the page on a device while it is mounted, and draws the insets. It wraps nothing, so the story keeps its state.
 * Rendered before the story, it has done so before the story's effects and its `play` begin.
 */
export function StoryScreen({ device, hasPanel }: { device: Device; hasPanel: boolean }): ReactElement {
  const identity = JSON.stringify(device);
  useLayoutEffect(() => putOnDevice(JSON.parse(identity), hasPanel), [identity, hasPanel]);
  return (
    <div data-rect-device={device.name} style={{ position: 'fixed', inset: 0, zIndex: 1e9, pointerEvents: 'none' }}>
      <Obstacles device={device} />
    </div>
  );
}
