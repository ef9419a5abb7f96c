/** The part of the command and of `auditPage` that runs in the page. The build bundles it into one script. */
import { auditWindow, hasScene, keyNodes, keysOf } from '../../../review/audit/audit-window.ts';
import { occupy } from '../../../review/audit/screen/host.ts';
import { rewindScrolling } from '../../../review/audit/screen/page-state.ts';
import { labelOf } from '../../../review/audit/survey/labels.ts';
import type { AuditOptions, Coverage, Finding } from '../../../review/audit/types.ts';
import type { Device } from '../../../review/devices.ts';
import type { Mark } from '../picture.ts';
import { openLine, type Line, type Outside } from './line.ts';
import { markOf, reveal } from './marks.ts';
import { framedVenue, testsVenue, type TestsPage, type Venue } from './venues.ts';

export interface Told {
  findings: Finding[];
  coverage: Coverage;
  /** What the page's nodes are called, with those that the audit found only on another screen. */
  nodes: string[];
}

export interface Auditor {
  /** It comes first. With no argument, the page is in the command's own frame. */
  open(page?: TestsPage): Promise<void>;
  /** Gives undefined for a page whose nodes are not for auditing, such as the tiles of a `DeviceMatrix`. */
  audit(options: AuditOptions): Promise<Told | undefined>;
  /** Lets the page have a frame, and says what its nodes are called. */
  glance(): Promise<string[]>;
  /** Leaves the window on a screen, with the nodes of one of the audit's findings in view, and says where they are. */
  show(index: number, screen: Device): Promise<Mark[]>;
  /** Puts the page back as it was. */
  close(): Promise<void>;
}

function createAuditor(outside: Outside): Auditor {
  const root = document.body;
  const { ask, signal } = outside;
  const onProgress = (done: number): void => void ask({ is: 'progress', done });
  const names = (): string[] => [...keyNodes(root).keys()].map(labelOf);
  let venue: Venue;
  let findings: Finding[] = [];
  let leave: (() => void) | undefined;
  function leaveScreen(): void {
    leave?.();
    leave = undefined;
  }
  return {
    async open(page) {
      venue = page ? await testsVenue(page, outside) : framedVenue(outside);
    },
    async audit(options) {
      if (!hasScene(root)) return undefined;
      await venue.beforeAudit();
      const result = await auditWindow(root, { ...options, onProgress, signal }, venue.host);
      findings = result;
      const coverage = { ...result.coverage, unseen: [...result.coverage.unseen, ...venue.unseen()] };
      return { findings, coverage, nodes: [...names(), ...findings.flatMap(({ nodes }) => nodes)] };
    },
    glance: () => venue.nextFrame().then(names),
    async show(index, screen) {
      const finding = findings[index]!;
      leaveScreen();
      await venue.beforePicture({ width: Math.round(screen.width), height: Math.round(screen.height) });
      leave = occupy(venue.host, screen);
      rewindScrolling(document.documentElement);
      await venue.nextFrame();
      venue.clearView();
      const elements = [...keyNodes(root)].flatMap(([element, key]) => (keysOf(finding).includes(key) ? element : []));
      if (elements[0]) reveal(elements[0], finding.kind);
      await venue.nextFrame();
      return elements.map((element) => markOf(element, finding));
    },
    close() {
      leaveScreen();
      return venue.close();
    },
  };
}

export const connect = (): Line => openLine(createAuditor);
