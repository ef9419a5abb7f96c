/** The limits on a file. Parsing takes over a second for each MB, so they are first checked by a quick look at its lines. */
import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { ImportError } from '../error.ts';
import type { Assets } from './assets.ts';

export const MAX_FILE_MB = 128;
export const MAX_OBJECTS = 500_000;
export const MAX_DEPTH = 200;
const MAX_NESTING = 100;

export function readWithinLimit(file: string): Buffer {
  const megabytes = statSync(file).size / 2 ** 20;
  if (megabytes <= MAX_FILE_MB) return readFileSync(file);
  const size = `${file} is ${Math.ceil(megabytes)} MB, and the limit is ${MAX_FILE_MB} MB.`;
  throw new ImportError(`${size} Save its canvas as a prefab, and import that.`);
}

export function checkCount(file: string, count: number): void {
  if (count <= MAX_OBJECTS) return;
  const size = `With its prefabs, ${file} has more than ${MAX_OBJECTS} objects and components, which is the limit.`;
  throw new ImportError(`${size} Import its parts one at a time.`);
}

export function checkDepth(subject: string, depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new ImportError(`${subject} is more than ${MAX_DEPTH} levels deep, which is the limit. Move it up.`);
}

/** `within` is the full paths of the files that nest it, outermost first. */
export function checkNesting(file: string, within: string[]): void {
  const start = within.indexOf(resolve(file));
  if (start >= 0) {
    const cycle = [...within.slice(start), file].map((link) => basename(link));
    throw new ImportError(`A prefab contains itself: ${cycle.join(' > ')}. Remove one of those instances.`);
  }
  if (within.length > MAX_NESTING) {
    throw new ImportError(`Prefabs nest more than ${MAX_NESTING} deep at ${file}. Unpack some of them in Unity.`);
  }
}

/** The path of a prefab that is there to be read. */
export function prefabPath(assets: Assets, guid: string): string | undefined {
  const asset = assets(guid);
  return asset?.exists && /\.prefab$/i.test(asset.path) ? asset.path : undefined;
}

const TELLING_LINE =
  /^--- !u!(\d+) &(-?\d+)( stripped)?|^ +m_(Father|TransformParent|Prefab(?:Instance|Internal|ParentObject)|CorrespondingSourceObject): \{fileID: (-?[1-9]\d*)|^ {2}m_(?:Source|Parent)Prefab: \{[^}]{0,80}guid: (\w+)/gm;

/** The class ids of a Transform, a RectTransform and an instance of a prefab. */
const PLACED = /^(4|224|1001)$/;

/** A transform, or an instance. */
interface Place {
  /** For a stripped transform, its instance. */
  parent?: bigint;
  /** For a stripped transform: its id in the prefab. */
  original?: bigint | undefined;
  /** For an instance: the GUID of its prefab. */
  guid?: string | undefined;
}

/** As numbers, the ids do not keep the whole text alive. */
function outlineOf(file: string): { count: number; places: Map<bigint, Place> } {
  const places = new Map<bigint, Place>();
  const unpacked = new Set<bigint>();
  let count = 0;
  let place: Place | undefined;
  let isStripped = false;
  const text = readWithinLimit(file).toString('latin1');
  for (const [, classId, id, stripped, field, target, guid] of text.matchAll(TELLING_LINE)) {
    if (id) {
      checkCount(file, ++count);
      [place, isStripped] = [PLACED.test(classId!) ? {} : undefined, !!stripped];
      if (place) places.set(BigInt(id), place);
    } else if (!place) continue;
    else if (guid) place.guid = Buffer.from(guid).toString();
    else if (field!.endsWith('Object')) place.original = isStripped ? BigInt(target!) : undefined;
    else if (isStripped || !field!.startsWith('Prefab')) place.parent = BigInt(target!);
    else unpacked.add(BigInt(target!));
  }
  // An old file may hold an instance's objects in full, and those are counted already.
  for (const id of unpacked) places.delete(id);
  return { count, places };
}

/** 1 for a root. Objects that are their own ancestors are left for the hierarchy to report. */
function depthsIn(file: string, places: Map<bigint, Place>, stepOf: (place: Place) => number): Map<bigint, number> {
  const depths = new Map<bigint, number>();
  for (const start of places.keys()) {
    const unknown = new Set<bigint>();
    let id = start;
    for (; places.has(id) && !depths.has(id) && !unknown.has(id); id = places.get(id)!.parent ?? 0n) {
      // Of any two steps, one at least is a level.
      checkDepth(`An object in ${file}`, Math.floor(unknown.add(id).size / 2));
    }
    let depth = depths.get(id) ?? 0;
    for (const below of [...unknown].reverse()) depths.set(below, (depth += stepOf(places.get(below)!)));
  }
  return depths;
}

interface Extent {
  count: number;
  depth: number;
  /** Of each of the file's own transforms. */
  depths: Map<bigint, number>;
}

/** Refuses a file that, with its prefabs, is surely past a limit. */
export function checkLimits(top: string, assets: Assets): void {
  const known = new Map<string, Extent>();
  function extentOf(file: string, within: string[]): Extent {
    checkNesting(file, within);
    if (known.has(file)) return known.get(file)!;
    const { places, count: own } = outlineOf(file);
    const nested = new Map<bigint | undefined, Extent>();
    let count = own;
    for (const [id, { guid }] of places) {
      const path = guid && prefabPath(assets, guid);
      if (!path) continue;
      nested.set(id, extentOf(path, [...within, resolve(file)]));
      checkCount(file, (count += nested.get(id)!.count));
    }
    // An instance is as deep as its prefab's root, and a stripped transform as far below that as it is in the prefab.
    const depths = depthsIn(file, places, ({ parent, original }) =>
      original == null ? 1 : (nested.get(parent)?.depths.get(original) ?? 1) - 1,
    );
    let depth = 0;
    for (const [id, own] of depths) depth = Math.max(depth, own - 1 + (nested.get(id)?.depth ?? 1));
    checkDepth(`An object in ${file}`, depth);
    known.set(file, { count, depth, depths });
    return known.get(file)!;
  }
  extentOf(top, []);
}
