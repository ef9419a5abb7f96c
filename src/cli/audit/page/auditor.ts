/** The part of the command and of `auditPage` that runs in the page. The build bundles it into one script. */
import { auditWindow, hasScene, keyNodes, keysOf } from '../../../review/audit/audit-window.ts';
import { worstIn } from '../../../review/audit/ledger.ts';
import { occupy } from '../../../review/audit/screen/host.ts';
import { holdAnimations, rewindScrolling } from '../../../review/audit/screen/page-state.ts';
import { labelOf } from '../../../review/audit/survey/labels.ts';
import type { AuditOptions, AuditResult, Coverage, Finding } from '../../../review/audit/types.ts';
import type { Device } from '../../../review/devices.ts';
import { applyMend } from '../../../review/mends/apply.ts';
import { mendFindings } from '../../../review/mends/mend-findings.ts';
import type { Mend } from '../../../review/mends/types.ts';
import type { Mark } from '../picture.ts';
import { openLine, type Line, type Outside } from './line.ts';
import { marksOf, reveal } from './marks.ts';
import { sayPlainly } from './plain-words.ts';
import { framedVenue, testsVenue, type TestsPage, type Venue } from './venues.ts';

export interface Told {
  findings: Finding[];
  /** For each finding: how bad it is beside others of its kind, and its detail for someone who does not code. */
  notes: { severity: number; plainly: string }[];
  coverage: Coverage;
  /** What the page's nodes are called, with those that the audit found only on another screen. */
  nodes: string[];
}

export interface Auditor {
  /** It comes first. With no argument, the page is in the command's own frame. */
  open(page?: TestsPage): Promise<void>;
  /** Gives undefined for a page whose nodes are not for auditing, such as the tiles of a `DeviceMatrix`. */
  audit(options: AuditOptions, willMend: boolean): Promise<Told | undefined>;
  /** The mends of the last audit's faults. */
  mend(options: AuditOptions): Promise<Mend[]>;
  /** Lets the page have a frame, and says what its nodes are called. */
  glance(): Promise<string[]>;
  /**
   * Leaves the window on a screen, with the nodes of one of the audit's findings in view, and says where they are.
   * With `mend`, that one of the mends is applied.
   */
  show(index: number, screen: Device, mend?: number): Promise<Mark[]>;
  /** Puts the page back as it was. */
  close(): Promise<void>;
}

/** About how much of the work the audit is, where mends follow. */
const AUDITS_SHARE = 0.15;

function createAuditor(outside: Outside): Auditor {
  const root = document.body;
  const { ask, signal } = outside;
  const names = (): string[] => [...keyNodes(root).keys()].map(labelOf);
  const asPart = (options: AuditOptions, from: number, to: number): AuditOptions => ({
    ...options,
    signal,
    onProgress: (done) => void ask({ is: 'progress', done: from + (to - from) * done }),
  });
  let venue: Venue;
  let findings: AuditResult;
  let mends: Mend[] = [];
  const undos: (() => void)[] = [];
  const leaveScreen = (): void => undos.splice(0).forEach((undo) => undo());
  return {
    async open(page) {
      venue = page ? await testsVenue(page, outside) : framedVenue(outside);
    },
    async audit(options, willMend) {
      if (!hasScene(root)) return undefined;
      await venue.beforeAudit();
      findings = await auditWindow(root, asPart(options, 0, willMend ? AUDITS_SHARE : 1), venue.host);
      return {
        findings,
        notes: findings
          .map(worstIn)
          .map(({ severity, cause }) => ({ severity: severity(), plainly: sayPlainly(cause()) })),
        coverage: { ...findings.coverage, unseen: [...findings.coverage.unseen, ...venue.unseen()] },
        nodes: [...names(), ...findings.flatMap(({ nodes }) => nodes)],
      };
    },
    mend: async (options) => (mends = await mendFindings(venue.host, findings, asPart(options, AUDITS_SHARE, 1))),
    glance: () => venue.nextFrame().then(names),
    async show(index, screen, mend) {
      const finding = findings[index]!;
      leaveScreen();
      await venue.beforePicture({ width: Math.round(screen.width), height: Math.round(screen.height) });
      undos.push(occupy(venue.host, screen));
      if (mend !== undefined) undos.push(applyMend(root, mends[mend]!));
      rewindScrolling(document.documentElement);
      await venue.nextFrame();
      venue.clearView();
      const elements = [...keyNodes(root)].flatMap(([element, key]) => (keysOf(finding).includes(key) ? element : []));
      if (elements[0]) reveal(elements[0], finding.kind);
      // A resize or a mend may have set off a transition, and the picture is of where that ends.
      const animations = holdAnimations(root);
      animations.settle();
      undos.push(animations.release);
      await venue.nextFrame();
      return marksOf(elements, finding, screen.pointer ?? 'touch');
    },
    close() {
      leaveScreen();
      return venue.close();
    },
  };
}

export const connect = (): Line => openLine(createAuditor);
