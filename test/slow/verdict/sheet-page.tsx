import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { devices, turnDevice, type Device } from '../../../src/review/devices.ts';
import { DeviceFrame } from '../../../src/review/matrix/DeviceFrame.tsx';
import { SETS } from './scene.ts';

const [small, phone, , , laptop] = devices as Device[];

/** Each screen, and the scale that it is drawn at. */
const SCREENS: [Device, number][] = [
  [small!, 0.5],
  [phone!, 0.34],
  [turnDevice(small!), 0.45],
  [turnDevice(phone!), 0.36],
  [laptop!, 0.2],
];

const PER_SHEET = 12;

const root = createRoot(document.body.appendChild(document.createElement('div')));

/** Shows one sheet of a set's scenes, with no labels. Says whether there is such a sheet. */
export function showSheet(set: string, sheet: number): boolean {
  const scenes = SETS.get(set)?.slice(sheet * PER_SHEET, (sheet + 1) * PER_SHEET) ?? [];
  const figures = scenes.map(({ name, scene }) => (
    <figure key={name} style={{ margin: 6 }}>
      <figcaption>{name}</figcaption>
      <div style={{ display: 'flex', flexFlow: 'column wrap', gap: 4, width: 910, height: 290, alignContent: 'start' }}>
        {SCREENS.map(([device, scale], index) => (
          <div key={index} style={{ width: device.width * scale, height: device.height * scale }}>
            <div style={{ scale, transformOrigin: '0 0' }}>
              <DeviceFrame device={device}>{scene}</DeviceFrame>
            </div>
          </div>
        ))}
      </div>
    </figure>
  ));
  flushSync(() => root.render(<div style={{ display: 'flex', flexWrap: 'wrap' }}>{figures}</div>));
  return scenes.length > 0;
}
