/*
 * Two things that cross on some screens and not on others have collided. Two that cross on all of them belong together,
 * as a badge and its icon do, unless that spoils one: text lies over text, is hidden, or runs over an edge, or two
 * controls partly cover each other.
 */
import { closest, isWithin } from '../../../dom/measure/survey.ts';
import { depth, overhang } from '../../scene/boxes.ts';
import type { Ink, Label, Plate } from '../survey/content.ts';
import type { Frame } from '../survey/frame.ts';
import type { View } from '../survey/gauges.ts';
import type { Culprit } from '../survey/model.ts';
import { anyOf, HALF_PX, inOrder, type Check, type Measure } from './check.ts';
import { pointIn } from './geometry.ts';
import { crossing, emOf, hiding, isCount, limited, wordsOf } from './ink.ts';
import { coveredEnds } from './list-ends.ts';
import { meet, ownPlate, shareLayer, shows, type Suspect } from './suspects.ts';

/** What the checks of a pair need to know of the rest. */
interface Scene {
  /** All that may overlap, in paint order. */
  suspects: Suspect[];
  frame: Frame;
  grain: number;
}

const namesOf = (lower: Culprit, upper: Culprit): [Element, Element] => [lower.part.element, upper.part.element];

/** Its own plate, if that is behind all the rest. */
function inksOf(suspect: Suspect): Ink[] {
  const own = ownPlate(suspect);
  return own ? [own] : [...suspect.plates, ...suspect.labels.filter(({ scrolls }) => !scrolls)];
}

/** It has nothing to read or press, in itself or in its children. */
const isBlank = (suspect: Suspect, { suspects }: Scene): boolean =>
  !suspects.some((each) => (each.isControl || wordsOf(each).length > 0) && isWithin(each.part, suspect.part));

/** The card, slot or bar that two lie in, if any. */
function commonHolder(one: Suspect, other: Suspect): Suspect | undefined {
  let { holder } = one;
  while (holder && !isWithin(other.part, holder.part)) holder = holder.holder;
  return holder && !holder.fills && holder.part.node?.kind !== 'safe-area' ? holder : undefined;
}

/** Whether one is the fill of a bar, and the other the bar's label. They cross at some values and not at others. */
function isFillAndLabel(fill: Suspect, label: Suspect, scene: Scene): boolean {
  const plate = ownPlate(fill);
  if (!plate || label.plates.length || label.isControl) return false;
  const { boxes } = scene.frame;
  const [box, text] = [boxes[fill.box]!, pointIn(boxes[label.labels[0]!.box]!)];
  const isTrack = (track: Suspect): boolean => {
    const bar = boxes[track.box]!;
    const isBar = bar.width > 2 * bar.height && box.width > 1.5 * box.height && !track.fills;
    const spans = box.height >= (plate.isPicture ? 0.8 : 0.6) * bar.height && overhang(box, bar, 1) < HALF_PX;
    return track !== fill && isBar && spans && depth(box, bar) > 0 && overhang(text, bar) < 0;
  };
  const isTrackNear = (each: Suspect): boolean => each !== label && !!ownPlate(each) && isTrack(each);
  return ((!!fill.holder && isTrack(fill.holder)) || scene.suspects.some(isTrackNear)) && isBlank(fill, scene);
}

/** A holder of text is none, however large it is. */
const isBackground = (suspect: Suspect, isLower: boolean): boolean =>
  (suspect.fills || (isLower && !!suspect.part.node?.props.fit)) && (!!ownPlate(suspect) || !suspect.labels.length);

function excuseFor(lower: Suspect, upper: Suspect, scene: Scene): Pick<Check, 'excuse' | 'about'> {
  const about = [lower, upper].find((each) => isBackground(each, each === lower));
  if (about) return { excuse: 'background', about };
  if (!shareLayer(lower, upper)) return { excuse: 'popup' };
  return isFillAndLabel(lower, upper, scene) ? { excuse: 'fill' } : {};
}

/** Anything that the one draws lies over anything that the other does. */
function touching(lower: Suspect, upper: Suspect, scene: Scene): Measure[] {
  // A caption or a tag may be put on its card's picture on some screens, and beside it on others.
  const isCaption = commonHolder(lower, upper) && ownPlate(lower)?.isPicture && isBlank(lower, scene);
  return inksOf(lower).flatMap((under) =>
    inksOf(upper).map((over) => {
      const crossed = crossing(under, over, scene.grain, namesOf(lower, upper));
      return isCaption ? limited(crossed, (view) => overhang(view(over.box), view(under.box)) - HALF_PX) : crossed;
    }),
  );
}

/** The filled plates that are painted between some ink and a label, and so may be what the label is read against. */
const backingsOf = (under: Ink, label: Label, owner: Suspect, { suspects }: Scene): Plate[] =>
  suspects.flatMap((each) =>
    each.plates.length && (each === owner || meet(each, owner))
      ? each.plates.filter(({ order, isFilled }) => isFilled && order > under.order && order < label.order)
      : [],
  );

/** Only as far as the label is not on a plate of its own. */
function bare(measure: Measure, label: Label, backings: Plate[]): Measure {
  if (!backings.length) return measure;
  const offPlates = (view: View): number =>
    Math.min(...backings.map(({ box }) => overhang(view(label.box), view(box)))) - emOf(view, label) / 4;
  return limited(
    measure,
    offPlates,
    backings.map(({ box }) => box),
  );
}

function textOverText(under: Label, over: Label, owner: Suspect, names: [Element, Element], scene: Scene): Measure {
  const crossed = bare(crossing(under, over, HALF_PX, names), over, backingsOf(under, over, owner, scene));
  if (under.words !== over.words) return crossed;
  // The same words, all but in the same place, are a shadow or an outline.
  return limited(crossed, (view) => overhang(view(over.box), view(under.box)) - emOf(view, over) / 4);
}

/** Text with no background of its own is partly on a plate, and partly off it. */
function straddling(plate: Plate, label: Label, owner: Suspect, names: [Element, Element], scene: Scene): Measure {
  const crossed = crossing(plate, label, HALF_PX, names);
  const overEdge = limited(crossed, (view) => {
    const [text, frame, em] = [view(label.box), view(plate.box), emOf(view, label)];
    // A line may be taller than the bar that it is centred on.
    const down = overhang(text, frame, 1) - Math.max(0, text.height - frame.height);
    return Math.min(crossed.excess(view), Math.max(overhang(text, frame, 0), down)) - em / 4;
  });
  return bare(overEdge, label, backingsOf(plate, label, owner, scene));
}

function partlyCovering(lower: Suspect, upper: Suspect, grain: number): Measure {
  const [one, other] = [lower, upper].map((each): Ink => ({ ...each, order: 0, ...ownPlate(each) })) as [Ink, Ink];
  return limited(crossing(one, other, grain, namesOf(lower, upper), 'controls'), (view) => {
    const [under, over] = [view(lower.box), view(upper.box)];
    return Math.min(overhang(under, over), overhang(over, under)) - grain;
  });
}

/** The ways in which the one spoils the other, however many screens it does so on. */
function spoiling(lower: Suspect, upper: Suspect, scene: Scene): Measure[] {
  const names = namesOf(lower, upper);
  const [read, printed] = [wordsOf(lower), wordsOf(upper)];
  const measures = read.flatMap((under) => [
    ...printed.map((over) => textOverText(under, over, upper, names, scene)),
    ...upper.plates.filter(({ isOpaque }) => isOpaque).map((plate) => hiding(under, plate, names)),
  ]);
  // Controls that are turned lie on one another on purpose, as a hand of cards does.
  const isFanned = (lower.part.turned || upper.part.turned) && lower.part.parent === upper.part.parent;
  if (lower.isControl && upper.isControl && !lower.fills && !upper.fills && !isFanned) {
    measures.push(partlyCovering(lower, upper, scene.grain));
  }
  const plate = ownPlate(lower);
  if (!plate?.isFilled || lower.fills || lower.part.node?.props.fit || ownPlate(upper)?.isFilled) return measures;
  // A count sits on the corner of its item's icon.
  const straddlers = commonHolder(lower, upper) ? printed.filter((label) => !isCount(label)) : printed;
  return [...measures, ...straddlers.map((label) => straddling(plate, label, upper, names, scene))];
}

/** Lines flow around one another. Only what is taken out of the flow, or spills from its block, can land on them. */
function canLandOn(one: Label, other: Label): boolean {
  const [inner, outer] = isWithin(one.block, other.block) ? [one, other] : [other, one];
  if (!isWithin(inner.block, outer.block)) return true;
  return closest(inner.block, (at) => at === outer.block || inner.anchored === at) !== outer.block;
}

/** A node never overlaps what it lies in, but its text may land on that one's text. */
function withinFamily(lower: Suspect, upper: Suspect, scene: Scene): Check[] {
  const measures = wordsOf(lower).flatMap((under) =>
    wordsOf(upper)
      .filter((over) => canLandOn(under, over))
      .map((over) => textOverText(under, over, upper, namesOf(lower, upper), scene)),
  );
  if (!measures.length || !shareLayer(lower, upper)) return [];
  return [{ kind: 'overlap', items: inOrder(lower, upper), ...anyOf(measures) }];
}

/** Two blocks of plain text in one node. */
function withinOne(suspect: Suspect, scene: Scene, last: Frame): Check[] {
  const labels = wordsOf(suspect);
  const mayMeet = (one: Label, other: Label): boolean =>
    [scene.frame, last].some(({ boxes }) => depth(boxes[one.box]!, boxes[other.box]!) > 0);
  return labels.flatMap((over, count) =>
    labels
      .slice(0, count)
      .filter((under) => under.block !== over.block && mayMeet(under, over) && canLandOn(under, over))
      .map((under): Check => {
        const [lower, upper] = [scene.frame.model.culpritOf(under.part), scene.frame.model.culpritOf(over.part)];
        const measure = textOverText(under, over, suspect, namesOf(lower, upper), scene);
        return { kind: 'overlap', items: inOrder(lower, upper), ...measure };
      }),
  );
}

/** `lower` is painted first. */
function between(lower: Suspect, upper: Suspect, scene: Scene): Check[] {
  if (lower.scroller !== upper.scroller || lower.face !== upper.face) return [];
  if (isWithin(upper.part, lower.part) || isWithin(lower.part, upper.part)) return withinFamily(lower, upper, scene);
  const about = { kind: 'overlap' as const, items: inOrder(lower, upper) };
  const meant = shows(lower) && shows(upper) ? excuseFor(lower, upper, scene) : {};
  const touches = touching(lower, upper, scene);
  const spoils = shareLayer(lower, upper) && meant.excuse !== 'fill' ? spoiling(lower, upper, scene) : [];
  return [
    ...(touches.length ? [{ ...about, ...anyOf(touches), isProvisional: true, ...meant }] : []),
    ...(spoils.length ? [{ ...about, ...anyOf(spoils) }] : []),
  ];
}

export function overlaps(all: Suspect[], first: Frame, last: Frame): Check[] {
  const suspects = all.filter((each) => each.visible && !each.collapsed && (shows(each) || each.isControl));
  const scene = { suspects, frame: first, grain: Math.max(first.grain, last.grain) };
  const checks: Check[] = [];
  suspects.forEach((upper, count) => {
    if (upper.labels.length > 1) checks.push(...withinOne(upper, scene, last));
    checks.push(...coveredEnds(upper, count, suspects));
    for (let index = 0; index < count; index++) {
      if (meet(suspects[index]!, upper)) checks.push(...between(suspects[index]!, upper, scene));
    }
  });
  return checks;
}
