import { breakpointsIn, containerLeads, sidesOfLeads, windowLeads, type Breakpoint, type Lead } from './breakpoints.ts';
import type { Size } from '../screen/host.ts';
import { buildModel, type Model } from './model.ts';
import type { Screen } from '../screen/screen.ts';
import { ownRules, sheetsOf } from './style-rules.ts';
import type { FindingKind } from '../types.ts';

/** A scene's model at some size. */
export interface Modelled {
  model: Model;
  leads: Lead[];
  /** Its pointer, and which side of each breakpoint it is on. */
  sides: string;
}

/** Returns the way to get the model of a screen that has been given a size. It is kept until the DOM or a query changes. */
export function keepModels(screen: Screen, kinds: ReadonlySet<FindingKind>): (size: Size) => Modelled {
  const { host } = screen;
  const range = host.root.ownerDocument.createRange();
  const models = new Map<string, Model>();
  let version = -1;
  let latest: Model | undefined;
  let styles = { ruleCounts: '', breakpoints: [] as Breakpoint[], isReadable: true };

  function readStyles({ parts }: Model): void {
    const sheets = sheetsOf(parts.map(({ element }) => element));
    const counts = sheets.map((sheet) => ownRules(sheet)?.length);
    if (counts.join() === styles.ruleCounts) return;
    styles = { ruleCounts: counts.join(), breakpoints: breakpointsIn(sheets), isReadable: !counts.includes(undefined) };
  }

  function standing(size: Size, { containers, asksWindow }: Model): Omit<Modelled, 'model'> {
    const leads = [
      ...(host.isWindow || asksWindow ? windowLeads(styles.breakpoints, size) : []),
      ...containers.flatMap((container) => containerLeads(styles.breakpoints, container)),
    ];
    return { leads, sides: `${size.pointer} ${sidesOfLeads(leads)}` };
  }

  return (size) => {
    // A sheet that cannot be read may change anything at any size.
    if (version !== screen.version || !styles.isReadable) models.clear();
    version = screen.version;
    if (latest && models.size) {
      const now = standing(size, latest);
      const model = models.get(now.sides);
      if (model) return { model: (latest = model), ...now };
    }
    latest = buildModel(host, range, kinds);
    readStyles(latest);
    const now = standing(size, latest);
    models.set(now.sides, latest);
    return { model: latest, ...now };
  };
}
