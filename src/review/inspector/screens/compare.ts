import { isSameFault } from '../../audit/group-findings.ts';
import type { Host } from '../../audit/screen/host.ts';
import { nextTask, openScreen } from '../../audit/screen/screen.ts';
import { sweep } from '../../audit/sweep.ts';
import type { AuditOptions, Finding } from '../../audit/types.ts';
import type { Device } from '../../devices.ts';
import type { Trials } from '../use-trials.ts';
import { movedBetween, sketchScene, type Sketch } from './sketch.ts';

/** What the changes being tried do on one device. */
export interface ScreenView {
  device: Device;
  before: Sketch;
  after: Sketch;
  /** The keys of the nodes that move, the changed ones among them. */
  moved: string[];
  /** The faults that only the changes give it. */
  faults: Finding[];
}

export type CompareOptions = AuditOptions & { devices: readonly Device[]; signal: AbortSignal };

/** Both sketches of a screen are taken in one task, so that nothing moves between them but by the changes. */
async function sketchOn(host: Host, trials: Trials, { devices, signal }: CompareOptions) {
  const screen = openScreen(host, () => nextTask().then(() => signal.throwIfAborted()));
  async function sketch(device: Device): Promise<Sketch> {
    await screen.resize(device);
    return sketchScene(host.root, host.box(), trials.nodes());
  }
  const views: Omit<ScreenView, 'faults'>[] = [];
  try {
    for (const device of devices) {
      const after = await sketch(device);
      const restore = trials.lift();
      const before = await sketch(device).finally(restore);
      views.push({ device, before, after, moved: movedBetween(before, after) });
      await screen.rest();
    }
  } finally {
    await screen.close();
  }
  return views;
}

/** The audit has a host only between paints, so the scene is never seen without its changes. */
const asWritten = (host: Host, trials: Trials): Host => ({
  ...host,
  hold() {
    const restore = trials.lift();
    const { setSize, release } = host.hold();
    return {
      setSize,
      release() {
        release();
        restore();
      },
    };
  },
});

const isOn = ({ device, widths, height }: Finding, screen: Device): boolean =>
  device === screen.name && widths[0] === Math.round(screen.width) && height === screen.height;

/** Puts the scene on each device, with the changes and without, and says how the two differ. */
export async function compareScreens(host: Host, trials: Trials, options: CompareOptions): Promise<ScreenView[]> {
  const stopFollowing = trials.follow(host.root);
  try {
    const after = await sweep(host.root, options, () => host);
    const before = after.length ? await sweep(host.root, options, () => asWritten(host, trials)) : [];
    return (await sketchOn(host, trials, options)).map((view) => {
      const known = before.filter((finding) => isOn(finding, view.device));
      const isNew = (finding: Finding): boolean => !known.some((other) => isSameFault(finding, other));
      return { ...view, faults: after.filter((finding) => isOn(finding, view.device) && isNew(finding)) };
    });
  } finally {
    stopFollowing();
  }
}
