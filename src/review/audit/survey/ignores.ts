import { closest, type Part } from '../../../dom/measure/survey.ts';
import { ALL_KINDS, type FindingKind } from '../types.ts';

function lists({ node }: Part, kind: FindingKind, isOwn: boolean): boolean {
  const ignore = node?.props.auditIgnore;
  if (!ignore) return false;
  if ('length' in ignore) return isOwn && ignore.includes(kind);
  return (isOwn || !!ignore.subtree) && (ignore.kinds?.includes(kind) ?? true);
}

/** The kinds that a part's own `auditIgnore` or an ancestor's excuses. Plain HTML goes by the node that it is in. */
export function ignoredBy(part: Part): FindingKind[] {
  const own = closest(part, (at) => at.node);
  const hasSay = closest(own, (at) => at.node?.props.auditIgnore);
  return hasSay ? ALL_KINDS.filter((kind) => closest(hasSay, (at) => lists(at, kind, at === own))) : [];
}
