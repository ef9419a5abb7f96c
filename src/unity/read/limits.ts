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
  /^--- !u!\d+ &(-?\d+)|^ +m_(?:Father|TransformParent): \{fileID: (-?\d+)|^ {2}m_SourcePrefab: \{[^}]{0,80}guid: (\w+)/gm;

interface Outline {
  count: number;
  /** The parent of each transform and each instance, by their ids. */
  parents: Map<string, string>;
  /** The GUID of each instance's prefab. */
  instances: Map<string, string>;
}

function outlineOf(file: string): Outline {
  const outline: Outline = { count: 0, parents: new Map(), instances: new Map() };
  let id = '';
  for (const [, header, parent, guid] of readWithinLimit(file).toString('latin1').matchAll(TELLING_LINE)) {
    // As numbers, the ids do not keep the whole text alive.
    if (header) id = `${BigInt(header)}`;
    if (header) checkCount(file, ++outline.count);
    else if (parent) outline.parents.set(id, `${BigInt(parent)}`);
    else outline.instances.set(id, Buffer.from(guid!).toString());
  }
  return outline;
}

/** 1 for a root. Objects that are their own ancestors are left for the hierarchy to report. */
function depthsIn({ parents }: Outline): Map<string, number> {
  const depths = new Map<string, number>();
  for (const start of parents.keys()) {
    const unknown = new Set<string>();
    let id = start;
    for (; parents.has(id) && !depths.has(id) && !unknown.has(id); id = parents.get(id)!) unknown.add(id);
    let depth = depths.get(id) ?? 0;
    for (const below of [...unknown].reverse()) depths.set(below, ++depth);
  }
  return depths;
}

interface Extent {
  count: number;
  depth: number;
}

/** Refuses a file that, with its prefabs, is surely past a limit. */
export function checkLimits(top: string, assets: Assets): void {
  const known = new Map<string, Extent>();
  function extentOf(file: string, within: string[]): Extent {
    checkNesting(file, within);
    if (known.has(file)) return known.get(file)!;
    const outline = outlineOf(file);
    const extent: Extent = { count: outline.count, depth: 0 };
    for (const [id, depth] of depthsIn(outline)) {
      const path = prefabPath(assets, outline.instances.get(id) ?? '');
      const nested = path ? extentOf(path, [...within, resolve(file)]) : { count: 0, depth: 1 };
      checkCount(file, (extent.count += nested.count));
      extent.depth = Math.max(extent.depth, depth - 1 + nested.depth);
    }
    checkDepth(`An object in ${file}`, extent.depth);
    known.set(file, extent);
    return extent;
  }
  extentOf(top, []);
}
