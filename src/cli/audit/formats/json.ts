/** This format is public: see docs/audit-ci.md. */
import type { Outcome } from '../outcome.ts';
import type { Visit } from '../examine.ts';

const againstBaseline = ({ faults, mended }: Visit): object => ({
  new: faults.flatMap(({ kind, nodes, fresh }) => fresh.map((range) => ({ kind, nodes, ...range }))),
  mended: mended.flatMap(({ kind, nodes, ranges }) => ranges.map((range) => ({ kind, nodes, ...range }))),
});

export function formatJson({ visits, hasBaseline }: Outcome): string {
  const targets = visits.map((visit) => {
    const { target, findings, coverage, mends, error, skipped } = visit;
    return { id: target.id, findings, coverage, mends, error, skipped, ...(hasBaseline && againstBaseline(visit)) };
  });
  return JSON.stringify({ version: 1, targets }, null, 2);
}
