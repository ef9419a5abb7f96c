/* Judges mends by mounting the mended scene afresh. It uses nothing of the code that proposed them. */
import type { ReactElement } from 'react';
import { auditLayout, type AuditOptions, type AuditResult, type Finding, type Mend } from 'rectnode/review';
import type { Viewport } from '../../../src/core/geometry.ts';
import { DEFAULTS } from '../../../src/review/audit/options.ts';
import { elementHost } from '../../../src/review/audit/screen/element-host.ts';
import { occupy } from '../../../src/review/audit/screen/host.ts';
import { render } from '../../support/render.tsx';

type Place = AuditResult['coverage']['places'][number];

export async function auditOf(scene: ReactElement, options?: AuditOptions): Promise<AuditResult> {
  const { host, unmount } = render(scene);
  return auditLayout(host, options).finally(unmount);
}

const faultOf = ({ kind, nodes }: Pick<Finding, 'kind' | 'nodes'>): string => `${kind} ${[...nodes].sort()}`;

const isAt = (finding: Finding, { device, height }: Place): boolean =>
  finding.device === device && finding.height === height;

const covers = ({ widths: [from, to] }: Finding, width: number): boolean => from <= width && width <= to;

/** Of the screens with no fault: each one that is next to a faulty one, and every 47th. */
function soundScreens(places: Place[], findings: Finding[]): Viewport[] {
  return places.flatMap((place) => {
    const { device, height, pointer = 'touch', widths } = place;
    const isSound = (width: number): boolean => !findings.some((each) => isAt(each, place) && covers(each, width));
    const all = Array.from({ length: widths[1] - widths[0] + 1 }, (_, index) => widths[0] + index);
    const listed = DEFAULTS.devices.find((each) => each.name === device && each.height === height);
    return all
      .filter((width, index) => isSound(width) && (index % 47 === 0 || !isSound(width - 1) || !isSound(width + 1)))
      .map((width) => listed ?? { width, height, pointer });
  });
}

/** The browser's own rect of every node, on each screen. */
function rectsOn(scene: ReactElement, screens: Viewport[]): number[][] {
  const { host, unmount } = render(scene);
  const rects = screens.map((screen) => {
    const leave = occupy(elementHost(host), screen);
    const edges = [...host.querySelectorAll('[data-rect-node]')].flatMap((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      return [left, top, right, bottom];
    });
    leave();
    return edges;
  });
  unmount();
  return rects;
}

/** What is wrong with a mended scene, as sentences. `before` is the audit of the broken one. */
export async function complaintsOf(
  broken: ReactElement,
  before: AuditResult,
  mended: ReactElement,
  mends: Mend[],
): Promise<string[]> {
  const after = await auditOf(mended);
  const { places } = after.coverage;
  // A new condition about height takes the audit to screens that it had not been on.
  const heights = [...new Set(places.map(({ height }) => height))].filter(
    (px) => !before.coverage.places.some(({ height }) => height === px),
  );
  const known = [...before, ...(heights.length ? await auditOf(broken, { heights }) : [])];

  const gone = new Set(mends.map(({ fault }) => faultOf(fault)));
  const wasThere = (finding: Finding): boolean =>
    before.some((each) => faultOf(each) === faultOf(finding)) &&
    known.some(
      (each) =>
        faultOf(each) === faultOf(finding) &&
        isAt(each, finding) &&
        finding.widths.every((width) => covers(each, width)),
    );
  const excused = new Set(before.coverage.passedOver.map(({ message }) => message));

  const screens = soundScreens(places, known);
  const [was, is] = [rectsOn(broken, screens), rectsOn(mended, screens)];
  const moved = screens.filter((_, index) =>
    was[index]!.some((px, edge) => !(Math.abs(px - is[index]![edge]!) <= 0.5)),
  );
  return [
    ...after.filter((each) => gone.has(faultOf(each))).map(({ message }) => `still there: ${message}`),
    ...after.filter((each) => !wasThere(each)).map(({ message }) => `new or wider: ${message}`),
    ...after.coverage.passedOver
      .filter(({ message }) => !excused.has(message))
      .map(({ message }) => `taken as meant: ${message}`),
    ...after.coverage.unseen.filter(
      (sentence) => /^Hidden/.test(sentence) && !before.coverage.unseen.includes(sentence),
    ),
    ...moved.slice(0, 1).map(({ width, height }) => `moved at ${width} by ${height}, which had no fault`),
  ];
}
