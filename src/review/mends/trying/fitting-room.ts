/* Where changes are tried on. They are on the page only while the audit has it, so none is painted or left behind. */
import { findLateness, type Lateness } from '../../audit/late-layout.ts';
import { atOnce, type Host } from '../../audit/screen/host.ts';
import { nextTask, openScreen, type Screen } from '../../audit/screen/screen.ts';
import { createCamera, type Camera } from '../../audit/survey/frame.ts';
import { sweep } from '../../audit/sweep.ts';
import { ALL_KINDS, type AuditOptions, type AuditResult } from '../../audit/types.ts';
import { editsOf, layEdits } from '../apply.ts';
import { NO_DRAFTS, type Drafts } from '../draft.ts';
import { createTargets, type Targets } from '../target.ts';
import { sampleId, type Ground, type Sample } from './screens.ts';
import { sightingOf, type Sighting } from './sighting.ts';

export interface FittingRoom {
  host: Host;
  targets: Targets;
  /** The scene with some drafts, on a screen. The page stays so until the next call. */
  look(drafts: Drafts, sample: Sample): Promise<Sighting>;
  /** The scene as it is written, on each of some screens. What has been seen is remembered. */
  recall(samples: Sample[]): Promise<Sighting[]>;
  /** The real audit of the scene with some drafts. */
  audit(drafts: Drafts, options: AuditOptions): Promise<AuditResult>;
  close(): Promise<void>;
}

/** A host whose scene wears some drafts for as long as it is held. */
function dress(host: Host): { host: Host; wear(drafts: Drafts): boolean } {
  const { flush = atOnce } = host;
  let worn = NO_DRAFTS;
  let takeOff: (() => void) | undefined;
  const putOn = (): void =>
    flush(() => {
      takeOff?.();
      takeOff = layEdits(host.root, editsOf(worn));
    });
  function hold(): ReturnType<Host['hold']> {
    const { setSize, release } = host.hold();
    putOn();
    return {
      setSize,
      release() {
        flush(takeOff!);
        takeOff = undefined;
        release();
      },
    };
  }
  return {
    host: { ...host, hold },
    wear(drafts) {
      if (drafts === worn) return false;
      worn = drafts;
      if (takeOff) putOn();
      return true;
    },
  };
}

/** `whileResting` is called whenever the page has been given back. */
export function openFittingRoom(bare: Host, { options, runs }: Ground, whileResting: () => void): FittingRoom {
  const { host, wear } = dress(bare);
  const targets = createTargets(host.root);
  // A kind that was not asked for is still no price to pay for a mend. Only the arrows are too dear to walk unasked.
  const kinds = new Set(ALL_KINDS.filter((kind) => kind !== 'unreachable' || (options.kinds?.includes(kind) ?? true)));
  const remembered = new Map<string, Sighting>();
  /** Text wraps at much the same widths in every trial. */
  const steps = new Set<number>();
  let session: { screen: Screen; camera: Camera } | undefined;
  let lateness: Lateness | undefined;

  async function open(): Promise<{ screen: Screen; camera: Camera }> {
    const screen = openScreen(host, async () => {
      whileResting();
      await nextTask();
      options.signal?.throwIfAborted();
    });
    session = { screen, camera: createCamera(screen, kinds) };
    lateness ??= host.nextFrame ? await findLateness(runs, screen) : 'unknown';
    const { lag } = typeof lateness === 'object' ? lateness : { lag: undefined };
    if (lag !== undefined) session.camera = createCamera(screen, kinds, () => screen.linger(lag * 1.2));
    return session;
  }

  async function close(): Promise<void> {
    const ended = session;
    session = undefined;
    await ended?.screen.close();
  }

  async function look(drafts: Drafts, sample: Sample): Promise<Sighting> {
    const { screen, camera } = session ?? (await open());
    // A prop such as `hitSlop` changes the model, and nothing in the DOM that the screen watches.
    if (wear(drafts)) screen.version++;
    const sighting = sightingOf(await camera.frameAt(sample, sample.from), sample, kinds);
    for (const target of drafts.keys()) targets.recheck(target);
    if (!drafts.size) remembered.set(sampleId(sample), sighting);
    return sighting;
  }

  return {
    host,
    targets,
    look,
    close,
    async recall(samples) {
      const sightings = [];
      for (const sample of samples) sightings.push(remembered.get(sampleId(sample)) ?? (await look(NO_DRAFTS, sample)));
      return sightings;
    },
    async audit(drafts, asked) {
      await close();
      wear(drafts);
      const latest = [...steps].sort((one, other) => one - other);
      const findings = await sweep(host.root, { ...asked, onProgress: whileResting }, () => host, latest);
      for (const width of latest) steps.add(width);
      return findings;
    },
  };
}
