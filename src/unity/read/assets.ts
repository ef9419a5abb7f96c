import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

export interface Asset {
  path: string;
  /** False if only its `.meta` file is there. */
  exists: boolean;
}

/** Finds an asset by its GUID. */
export type Assets = (guid: string) => Asset | undefined;

/** The project's `Assets` folder, or failing that the nearest of that name, since a plug-in may have its own. */
export function enclosingAssets(file: string): string | undefined {
  const folders = [];
  for (let folder = dirname(resolve(file)); folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder) === 'Assets') folders.push(folder);
  }
  return folders.find((folder) => existsSync(join(folder, '../ProjectSettings'))) ?? folders[0];
}

export const guidIn = (metaFile: string): string | undefined =>
  /^guid: *(\w+)/m.exec(readFileSync(metaFile, 'utf8'))?.[1];

/** A link is neither a file nor a folder here, so nothing outside the folder is ever read. */
function addAssets(folder: string, index: Map<string, Asset>): void {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const files = new Set(entries.filter((entry) => entry.isFile()).map(({ name }) => name));
  for (const entry of entries) {
    const path = join(folder, entry.name);
    // Unity skips these too.
    if (/^\.|~$/.test(entry.name)) continue;
    if (entry.isDirectory()) addAssets(path, index);
    if (!entry.isFile() || !entry.name.endsWith('.meta')) continue;
    const guid = guidIn(path);
    const asset = { path: path.slice(0, -'.meta'.length), exists: files.has(basename(path, '.meta')) };
    if (guid && !index.get(guid)?.exists) index.set(guid, asset);
  }
}

export function indexAssets(folder: string | undefined): Assets {
  const index = new Map<string, Asset>();
  if (folder) addAssets(folder, index);
  return (guid) => index.get(guid);
}

/** An asset as the summary names it. */
export function nameAsset(assets: Assets, guid: string): string {
  const asset = assets(guid);
  return asset ? basename(asset.path) : `guid ${guid}`;
}

/** A font asset is read as text, and Node has no string much longer. */
const MAX_ASSET_MB = 500;

/** An asset's content, or why there is none. */
export function readAsset(assets: Assets, guid: string): { path: string; bytes: Buffer } | string {
  const asset = assets(guid);
  if (!asset?.exists) return 'not found';
  if (statSync(asset.path).size > MAX_ASSET_MB * 2 ** 20) return `over ${MAX_ASSET_MB} MB`;
  const bytes = readFileSync(asset.path);
  const isPointer = bytes.toString('latin1', 0, 23) === 'version https://git-lfs';
  return isPointer ? 'a Git LFS pointer' : { path: asset.path, bytes };
}

/** A picture or a font for the output. */
export interface CopiedFile {
  name: string;
  /** Safe in a URL and on any disk. It follows from the content, so a new import never has to replace the file. */
  fileName: string;
  bytes: Buffer;
}

const safe = (name: string): string => name.replace(/[^\w-]+/g, '_').slice(0, 60);

export const checksumOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

export const copiedFile = (name: string, extension: string, bytes: Buffer): CopiedFile => ({
  name,
  fileName: `${safe(name)}-${checksumOf(bytes)}.${safe(extension.toLowerCase())}`,
  bytes,
});

export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key)!;
}
