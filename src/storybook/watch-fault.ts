import type { Channel } from 'storybook/internal/channels';
import { STORY_ARGS_UPDATED, STORY_HOT_UPDATED } from 'storybook/internal/core-events';
import { pointerAround } from '../dom/measure/screen.ts';
import { listen } from '../dom/node/events.ts';
import { faultOf, isSameFault } from '../review/audit/group-findings.ts';
import { DEFAULTS } from '../review/audit/options.ts';
import { keyNodes, labelOf } from '../review/audit/survey/labels.ts';
import type { AuditResult, Finding } from '../review/audit/types.ts';
import { orientationOf, type Device } from '../review/devices.ts';
import { culpritsOf } from '../review/scene/culprits.ts';
import { readFault, type FaultName } from './fault-link.ts';
import { screenOfSize } from './globals.ts';
import { EVENTS, type Sighting } from './protocol.ts';
import { explain } from './serve-audits.ts';
import { triedNodes, watchChanges, type ChangeWatch } from './story-changes.ts';
import { auditStory } from './story-window.ts';

/** A story that keeps changing is looked at no more often than this, in ms. */
const PAUSE = 200;

/** The screen's name while it is audited, which no other has. */
const HERE = 'this screen';

function ownScreen(): Device {
  const name = `${innerWidth}x${innerHeight}`;
  return { name, width: innerWidth, height: innerHeight, safeArea: 0, pointer: pointerAround(document.body) };
}

function placeOf(screen: Device): string {
  const size = `${screen.width} × ${screen.height}`;
  return screenOfSize(screen.name) ? `at ${size}` : `on ${screen.name} (${orientationOf(screen)}, ${size})`;
}

/** A node with no name goes by its words, and those of a clock or a score have moved on since the link was made. */
const timeless = (name: string): string => (name.startsWith('<') ? name.replace(/\d+/g, '0') : name);

/** The names that a fault's nodes have now. One that is not in the story has none. */
function namesNow({ nodes }: FaultName): (string | undefined)[] {
  const labels = [...keyNodes(document.body).keys()].map(labelOf);
  return nodes.map((name) => (labels.includes(name) ? name : labels.find((each) => timeless(each) === timeless(name))));
}

async function findOn(screen: Device, fault: FaultName, signal: AbortSignal): Promise<Finding | undefined> {
  const { kind, nodes, ...limits } = fault;
  const audit = (others: readonly Device[]): Promise<AuditResult> =>
    auditStory({ ...limits, kinds: [kind], devices: [...others, { ...screen, name: HERE }], signal });
  const isIt = (other: Pick<Finding, 'nodes'>): boolean =>
    isSameFault({ kind, nodes: other.nodes }, { kind, nodes: namesNow(fault).map((name, at) => name ?? nodes[at]!) });
  let findings = await audit([]);
  // Two nodes that are together on every screen belong together, and one screen cannot tell.
  if (findings.coverage.passedOver.some(isIt)) findings = await audit(DEFAULTS.devices);
  return findings.find((finding) => finding.device === HERE && isIt(finding));
}

/**
 * Audits the story for one fault, on the screen that it is on, now and after each change. It tells Storybook's window
 * what it sees, and `onCulprits` what to mark. Returns the way to stop.
 */
export function watchFault(
  channel: Pick<Channel, 'on' | 'off' | 'emit'>,
  story: HTMLElement,
  rectFault: string,
  device: Device | undefined,
  onCulprits: (culprits: Element[]) => void,
): () => void {
  const fault = readFault(rectFault)!;
  let controller = new AbortController();
  let changes: ChangeWatch | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function look(): Promise<void> {
    const { signal } = (controller = new AbortController());
    const screen = device ?? ownScreen();
    const known = { rectFault, screen: placeOf(screen), tried: triedNodes() };
    let finding: Finding | undefined;
    let sighting: Sighting;
    changes = watchChanges(story, lookAgain);
    try {
      finding = await findOn(screen, fault, signal);
      const names = namesNow(fault);
      const nodes = fault.nodes.filter((_, index) => !names[index]);
      if (finding) sighting = { ...known, state: 'found', fault: faultOf(finding), detail: finding.detail };
      else sighting = nodes.length ? { ...known, state: 'absent', nodes } : { ...known, state: 'gone' };
    } catch (error) {
      sighting = { ...known, state: 'failed', message: explain(error) };
    }
    if (signal.aborted) return;
    changes.arm();
    onCulprits(finding ? culpritsOf(finding, document.body) : []);
    channel.emit(EVENTS.sighting, sighting);
  }

  function stopLooking(): void {
    controller.abort();
    changes?.stop();
    clearTimeout(timer);
  }

  function lookAgain(): void {
    stopLooking();
    timer = setTimeout(look, PAUSE);
  }

  const events = [STORY_ARGS_UPDATED, STORY_HOT_UPDATED, EVENTS.worn];
  for (const event of events) channel.on(event, lookAgain);
  // An audit sends `resize` events of its own.
  const stopListening = listen(window, ['resize'], ({ isTrusted }) => isTrusted && !device && lookAgain());
  void look();
  return () => {
    stopLooking();
    stopListening();
    for (const event of events) channel.off(event, lookAgain);
  };
}
