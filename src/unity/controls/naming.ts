/** What a control is called: in the code, and to a screen reader. */
import { plainTextOf } from '../looks/text.ts';
import { camel, pascal, wordsOf, type Namer } from '../names.ts';
import { callsOf, isSwitch, type Call } from '../read/events.ts';
import { ancestryOf, componentOf, type GameObject } from '../read/hierarchy.ts';

/** The first text that shows in an object. */
export function textWithin(object: GameObject): string {
  let text = plainTextOf(object);
  for (const child of object.children) if (child.isActive) text ||= textWithin(child);
  return text;
}

const GENERIC_WORD =
  /^(button|btn|toggle|slider|input|field|dropdown|scroll|view|group|tmp|legacy|prefab|canvas|panel|image)(?=\d*$)/i;

/** A name less the words that every such control has, and the number that Unity gives a copy. */
export const tellingWords = (name: string): string[] =>
  wordsOf(name.replace(/\(\d+\)$/, '')).flatMap((word) => word.replace(GENERIC_WORD, '') || []);

const hasLetters = (words: string[]): boolean => words.some((word) => /\D/.test(word));

function countEach(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const siblingNames = new WeakMap<GameObject, Map<string, number>>();

/** Whether it is one of several copies, as "Level" and "Level (1)" are. Then its name does not tell it apart. */
function isOneOfMany({ name, parent }: GameObject): boolean {
  if (!parent) return false;
  if (!siblingNames.has(parent))
    siblingNames.set(parent, countEach(parent.children.map((child) => `${tellingWords(child.name)}`)));
  return siblingNames.get(parent)!.get(`${tellingWords(name)}`)! > 1;
}

const wordsSaidBy = (object: GameObject): string[] => wordsOf(textWithin(object)).slice(0, 3);

const echoPlaces = new WeakMap<GameObject, Map<GameObject, string>>();

/**
 * Its place among its siblings, if one of them says the same. A count of the names so far would not do: a new text for
 * one button would then hand its handler to the next.
 */
function placeAmongEchoes(object: GameObject): string[] {
  const { parent } = object;
  if (!parent) return [];
  if (!echoPlaces.has(parent)) {
    const sayings = parent.children.map((child) => `${wordsSaidBy(child)}`);
    const counts = countEach(sayings);
    const echoes = parent.children.flatMap((child, i) =>
      counts.get(sayings[i]!)! > 1 ? [[child, `${i + 1}`] as const] : [],
    );
    echoPlaces.set(parent, new Map(echoes));
  }
  return [echoPlaces.get(parent)!.get(object) ?? []].flat();
}

function wordsOfCall(call: Call): string[] {
  const value = 'value' in call.argument ? call.argument.value : undefined;
  const target = call.target?.owner;
  if (isSwitch(call) && target) return [value === false ? 'Hide' : 'Show', ...wordsOf(target.name)];
  const method = wordsOf(call.method.replace(/^(On|set_)(?=.)/, '')).filter(
    (word) => !/^(click(ed)?|press(ed)?)$/i.test(word),
  );
  return [...tellingWords(method.join(' ')), ...(typeof value === 'string' ? wordsOf(value) : [])];
}

/** A button's most telling call: one of the game's own, else the one that shows something. */
function calledWords(object: GameObject): string[] {
  const calls = callsOf(componentOf(object, 'Button')?.fields.m_OnClick);
  const shows = ({ argument }: Call): boolean => 'value' in argument && argument.value === true;
  const call = calls.find((one) => !isSwitch(one)) ?? calls.find(shows) ?? calls[0];
  return call ? wordsOfCall(call) : [];
}

/** What a control is about: by its name, else by its text, else by what it calls, else by its parent's name. */
function subjectOf(object: GameObject): string[] {
  const [own, said] = [tellingWords(object.name), wordsSaidBy(object)];
  if (hasLetters(own) && !isOneOfMany(object)) return own;
  if (hasLetters(said)) return [...said, ...placeAmongEchoes(object)];
  const number = said.length ? said : own.filter((word) => !hasLetters([word]));
  const called = calledWords(object);
  if (hasLetters(called)) return called.some((word) => /\d/.test(word)) ? called : [...called, ...number];
  if (hasLetters(own)) return [...own, ...said];
  const around = [tellingWords(object.parent?.name ?? ''), wordsOf(object.name.replace(/\(\d+\)$/, ''))];
  return [...(around.find(hasLetters) ?? ['control']), ...number];
}

export const labelOf = (object: GameObject): string => subjectOf(object).join(' ');

/** A control's name in the code, which no other in the file has. */
export interface Naming {
  /** As in `onVolumeChange`. */
  stem: string;
  /** As in `volumeValue`. */
  variable: string;
}

/** The words of the prefab's use that a control is in, if its siblings have the same controls: "Shop Item 2". */
function copyWords({ parent }: GameObject): string[] {
  const copy = ancestryOf(parent).find((above) => above.prefabs.length && isOneOfMany(above));
  return copy ? [...tellingWords(copy.name), ...(/(?<=\()\d+(?=\)$)/.exec(copy.name) ?? [])] : [];
}

export function nameControl(object: GameObject, names: Namer): Naming {
  const words = [...copyWords(object), ...subjectOf(object)];
  const others = (more: string[]): string[] => more.filter((word) => !words.includes(word));
  const outer = others(tellingWords(object.parent?.name ?? ''));
  const longer = outer.length ? [...outer, ...words] : [...words, ...others(wordsOf(object.name))];
  const variable = names.take(camel(words, 'control'), camel(longer, 'control'));
  return { stem: pascal([variable]), variable };
}
