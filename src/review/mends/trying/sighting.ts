/* How a scene stands on one screen. */
import type { Box } from '../../../core/box.ts';
import type { Viewport } from '../../../core/geometry.ts';
import { screenAround } from '../../../dom/measure/screen.ts';
import { CANVAS } from '../../../dom/node/parts.ts';
import type { Check } from '../../audit/checks/check.ts';
import { checklistFor } from '../../audit/checks/checks.ts';
import type { Frame } from '../../audit/survey/frame.ts';
import type { View } from '../../audit/survey/gauges.ts';
import type { Item } from '../../audit/survey/model.ts';
import type { FindingKind } from '../../audit/types.ts';
import { faultId } from '../faults.ts';
import type { Sample } from './screens.ts';

/** One node, plain control or plain text. */
export interface Seen {
  /** Its own box, then those of all that it draws. */
  boxes: Box[];
  touch: Box;
  visible: boolean;
}

export interface Sighting {
  sample: Sample;
  frame: Frame;
  view: View;
  /** What conditions are about in each canvas. */
  screens: Map<Element | undefined, Viewport>;
  /** By key. */
  seen: Map<string, Seen>;
  /** How much of their content the clips that do not scroll cut off, with or without an ellipsis, in all. */
  cut: number;
  /** The checks that fail, excused or not, by the id of their fault. */
  failures(): Map<string, Check>;
}

/** Of two checks of one pair, the one that is a fault whatever other screens show says more. */
export const firmnessOf = ({ excuse, isProvisional }: Check): number => (excuse ? 0 : isProvisional ? 1 : 2);

const slotsOf = ({ box, plates, labels }: Item): number[] => [box, ...[...plates, ...labels].map((ink) => ink.box)];

function cutIn({ model }: Frame): number {
  const clips = model.parts.filter((part) => part.parent && part.clipsChildren && !part.scrolls);
  // A canvas clips what leaves it, which is a fault of its own.
  const inScene = clips.filter((part) => part.stage && !part.element.contains(part.stage.element));
  return inScene.reduce(
    (sum, { element: at }) => sum + at.scrollWidth - at.clientWidth + at.scrollHeight - at.clientHeight,
    0,
  );
}

/** The page must still be as the frame found it. */
export function sightingOf(frame: Frame, sample: Sample, kinds: ReadonlySet<FindingKind>): Sighting {
  const view: View = (slot) => frame.boxes[slot]!;
  const seen = new Map(
    frame.model.items.map((item, index): [string, Seen] => [
      item.key,
      { boxes: slotsOf(item).map(view), touch: view(item.touch), visible: frame.states[index]!.visible },
    ]),
  );
  seen.delete('');

  function findFailures(): Map<string, Check> {
    const found = new Map<string, Check>();
    for (const check of checklistFor(frame, frame, sample, kinds).checks) {
      if (!(check.fails?.(view) ?? check.excess(view) > 0)) continue;
      const id = faultId(
        check.kind,
        check.items.map(({ key }) => key),
      );
      if (!found.has(id) || firmnessOf(check) > firmnessOf(found.get(id)!)) found.set(id, check);
    }
    return found;
  }

  let failures: Map<string, Check> | undefined;
  const canvases = frame.model.parts.map(({ element }) => element).filter((element) => element.matches(CANVAS));
  const screens = new Map(canvases.map((canvas) => [canvas, screenAround(canvas)]));
  return { sample, frame, view, screens, seen, cut: cutIn(frame), failures: () => (failures ??= findFailures()) };
}
