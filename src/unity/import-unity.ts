import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { FileContext } from './context.ts';
import { removeTemplates } from './controls/dropdown.ts';
import { findSwitched, isOffAtFirst } from './controls/switching.ts';
import { Constant } from './draft.ts';
import { ImportError, ValueError } from './error.ts';
import { camel, ComponentNamer, Namer, wordsOf } from './names.ts';
import { noteFirstSelected } from './omissions.ts';
import { extractPrefabs } from './prefabs/extract.ts';
import { enclosingAssets, guidIn, indexAssets, type Assets, type CopiedFile } from './read/assets.ts';
import { openFonts } from './read/fonts.ts';
import { buildHierarchy, subtreeOf, type GameObject, type Hierarchy } from './read/hierarchy.ts';
import { openMaterials } from './read/materials.ts';
import { readEntities } from './read/prefabs.ts';
import { openSprites } from './read/sprites.ts';
import { convertRoot, findRoots } from './root.ts';
import { sceneOf } from './scene.ts';
import type { Omission } from './summary.ts';
import { FONT_FOLDER, PICTURE_FOLDER, printModule, type Module } from './write/module.ts';
import type { OutputFile } from './write/save.ts';
import { stamped } from './write/stamp.ts';

export interface Imported {
  /** The TSX, and then its pictures and fonts. */
  files: OutputFile[];
  /** One for each root. */
  componentNames: string[];
  /** That of the component that shows them all, if there are several. */
  sceneName: string | undefined;
  nodeCount: number;
  omissions: Omission[];
}

function noUi(file: string, { missing }: Hierarchy): ImportError {
  const cure = missing[0]
    ? `It needs a prefab that was not found (${missing[0].name}). Point --assets at the project's Assets folder.`
    : 'Name a scene or a prefab that has one. UI Toolkit is not imported.';
  return new ImportError(`${file} has no UI: no Canvas, and no RectTransform at the top of a prefab. ${cure}`);
}

/** A context that gathers in `module` and `omissions` what the conversion adds. */
function contextFor(roots: GameObject[], assets: Assets, module: Module, omissions: Omission[]): FileContext {
  const pictureKeys = new Namer();
  return {
    assets,
    sprites: openSprites(assets),
    fonts: openFonts(assets),
    materials: openMaterials(assets),
    names: new Namer(['hidden', 'overrides', 'setActive']),
    switched: findSwitched(roots),
    leave: (kind, what, object) => void omissions.push({ kind, what, path: object?.path ?? '(top level)' }),
    urlOf(picture) {
      const key = module.pictures.get(picture) ?? pictureKeys.take(camel(wordsOf(picture.name), 'picture'));
      module.pictures.set(picture, key);
      return new Constant(`pictures.${key}`);
    },
    declare: (face) => void module.faces.add(face),
    helper(helper) {
      module.helpers.add(helper);
      return new Constant(helper);
    },
    addRules: (name) => void module.ruleSets.add(name),
  };
}

/** Two assets may be copies of one file. */
function filesIn(folder: string, files: CopiedFile[]): OutputFile[] {
  const contents = new Map(files.map(({ fileName, bytes }) => [`${folder}/${fileName}`, bytes]));
  return [...contents].map(([path, content]) => ({ path, content }));
}

function convert(file: string, assetsFolder: string | undefined): Imported {
  const { name, base, ext } = parse(file);
  const assets = indexAssets(assetsFolder);
  const hierarchy = buildHierarchy(readEntities(file, assets));
  const roots = findRoots(hierarchy.roots, ext.toLowerCase() !== '.unity');
  if (!roots.length) throw noUi(file, hierarchy);
  roots.forEach(removeTemplates);

  const omissions: Omission[] = [];
  const module: Module = {
    components: [],
    helpers: new Set(['Overrides']),
    ruleSets: new Set(['hidden']),
    pictures: new Map(),
    faces: new Set(),
    activeAtFirst: {},
  };
  const context = contextFor(roots, assets, module, omissions);
  for (const prefab of hierarchy.missing) context.leave('prefab', prefab.name, prefab.parent);
  noteFirstSelected(
    hierarchy.roots.flatMap((root) => subtreeOf(root)),
    context,
  );
  for (const [object, key] of context.switched) module.activeAtFirst[key] = !isOffAtFirst(object);

  // The whole is named after the file, since most roots are just called "Canvas".
  const names = new ComponentNamer();
  const wholeName = names.take(name);
  const isScene = roots.length > 1;
  const nameOf = (root: GameObject): string => (isScene ? names.take(root.name, root.parent?.name) : wholeName);
  const converted = new Map(roots.map((root) => [root, convertRoot(root, nameOf(root), context)]));
  const components = [...converted.values()];
  const switches = context.switched.size > 0;
  if (switches) context.helper(isScene ? 'useSharedActive' : 'useActive');
  module.components = [
    ...(isScene ? [sceneOf(wholeName, converted, switches)] : []),
    ...components,
    ...extractPrefabs(components, (prefab) => names.take(prefab.name)),
  ];

  // Files in different folders may have one name.
  const guid = existsSync(`${file}.meta`) && guidIn(`${file}.meta`);
  return {
    files: [
      { path: `${name}.tsx`, content: stamped(guid ? `${base} (${guid.slice(0, 8)})` : base, printModule(module)) },
      ...filesIn(PICTURE_FOLDER, [...module.pictures.keys()]),
      ...filesIn(
        FONT_FOLDER,
        [...module.faces].map((face) => face.file),
      ),
    ],
    componentNames: components.map((component) => component.name),
    sceneName: isScene ? wholeName : undefined,
    nodeCount: roots.flatMap((root) => subtreeOf(root)).length,
    omissions,
  };
}

/** Turns a prefab or a scene into files, in memory. Whatever is wrong with the input is an `ImportError`. */
export function importUnity(file: string, assetsFolder = enclosingAssets(file)): Imported {
  try {
    return convert(file, assetsFolder);
  } catch (error) {
    throw error instanceof ValueError ? new ImportError(`In ${file}, ${error.message}`) : error;
  }
}
