/** The part of the command that runs in the target's own frame. The build bundles it into one script. */
import { auditWindow, hasScene, keyNodes, keysOf, setWindow } from '../../../review/audit/audit-window.ts';
import { labelOf } from '../../../review/audit/survey/labels.ts';
import { rewindScrolling } from '../../../review/audit/screen/page-state.ts';
import type { AuditOptions, Coverage, Finding } from '../../../review/audit/types.ts';
import type { Device } from '../../../review/devices.ts';
import type { Mark } from '../picture.ts';
import { holdAnimationFrames } from './animation-frames.ts';
import { removeDeviceFrame } from './device-frame.ts';
import { markOf, reveal } from './marks.ts';

export interface Told {
  findings: Finding[];
  coverage: Coverage;
  /** What the page's nodes are called, with those that the audit found only on another screen. */
  nodes: string[];
}

export interface Auditor {
  /** Gives undefined for a page whose nodes are not for auditing, such as the tiles of a `DeviceMatrix`. */
  audit(options: AuditOptions): Promise<Told | undefined>;
  /** Lets the page have a frame, and says what its nodes are called. */
  glance(): Promise<string[]>;
  /** Leaves the window on a screen, with the nodes of one of the audit's findings in view, and says where they are. */
  show(index: number, screen: Device): Promise<Mark[]>;
}

/** Nobody is using this page, and giving a large one back costs more than auditing many widths of it. */
const SLICE_MS = 500;

export function createAuditor(onProgress: (done: number) => void): Auditor {
  const root = document.body;
  const nextFrame = holdAnimationFrames();
  const names = (): string[] => [...keyNodes(root).keys()].map(labelOf);
  let findings: Finding[] = [];
  let leaveScreen: (() => void) | undefined;
  return {
    async audit(options) {
      if (!hasScene(root)) return undefined;
      // Painting a frame between slices of the work would add a third to it.
      parent.document.body.style.opacity = '0';
      const result = await auditWindow(root, { ...options, onProgress }, { sliceMs: SLICE_MS, nextFrame });
      findings = result;
      return { findings, coverage: result.coverage, nodes: [...names(), ...findings.flatMap(({ nodes }) => nodes)] };
    },
    glance: () => nextFrame().then(names),
    async show(index, screen) {
      const finding = findings[index]!;
      parent.document.body.style.opacity = '';
      leaveScreen?.();
      leaveScreen = setWindow(root, screen);
      rewindScrolling(document.documentElement);
      await nextFrame();
      removeDeviceFrame();
      const elements = [...keyNodes(root)].flatMap(([element, key]) => (keysOf(finding).includes(key) ? element : []));
      if (elements[0]) reveal(elements[0], finding.kind);
      await nextFrame();
      return elements.map((element) => markOf(element, finding));
    },
  };
}
