import { closest, type Part } from '../../../dom/measure/survey.ts';
import { ALL_KINDS, type FindingKind } from '../types.ts';

function lists({ node }: Part, kind: FindingKind, isOwn: boolean): boolean {
  const ignore = node?.props.auditIgnore;
  if (!ignore) return false;
  if ('length' in ignore) return isOwn && ignore.includes(kind);
  return (isOwn || !!ignore.subtree) && (ignore.kinds?.includes(kind) ?? true);
}

/** Those of `kinds` that neither a part's own `auditIgnore` nor an ancestor's excuses. */
export function kindsFor(part: Part, kinds: ReadonlySet<FindingKind>): FindingKind[] {
  const hasSay = closest(part, (at) => at.node?.props.auditIgnore);
  return ALL_KINDS.filter((kind) => kinds.has(kind) && !closest(hasSay, (at) => lists(at, kind, at === part)));
}
