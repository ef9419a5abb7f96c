import { force } from '../../../review/audit/screen/host.ts';

/**
 * For a story whose globals name a device, our add-on centres and scales the frame, and draws that device's notch.
 * A picture is of another screen, and is taken from the tab's top-left at full size.
 */
export function removeDeviceFrame(): void {
  const plain = { inset: '0 auto auto 0', translate: 'none', scale: 'none', 'border-radius': '0' };
  force(frameElement as HTMLElement, plain);
  for (const device of document.querySelectorAll<HTMLElement>('[data-rect-device]')) {
    // The tiles of a `DeviceMatrix` are part of the story, and are not fixed.
    if (device.style.position === 'fixed') force(device, { display: 'none' });
  }
}
