/** Writes small Unity projects, in the form in which Unity saves them. */
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { temporaryFolder } from '../../scripts/lib/temporary-folder.mjs';

type Pair = readonly [number, number];
type Fields = Record<string, unknown>;

const SCRIPT_GUIDS: Record<string, string> = {
  AspectRatioFitter: '86710e43de46f6f4bac7c8e50813a599',
  Button: '4e29b1a8efbd4b44bb3f3716e73f07ff',
  CanvasScaler: '0cd44c1031e13a943bb63640046fad76',
  ContentSizeFitter: '3245ec927659c4140ac4f8d17403cc18',
  Dropdown: '0d0b652f32a2cc243917e4028fa0f046',
  EventSystem: '76c392e42b5098c458856cdf6ecaaaa1',
  GraphicRaycaster: 'dc42784cf147c0c48a680349fa168899',
  GridLayoutGroup: '8a8695521f0d02e499659fee002a26c2',
  HorizontalLayoutGroup: '30649d3a9faa99c48a7b1166b86bf2a0',
  Image: 'fe87c0e1cc204ed48ad3b37840f39efc',
  InputField: 'd199490a83bb2b844b9695cbf13b01ef',
  LayoutElement: '306cc8c2b49d7114eaa3623786fc2126',
  Mask: '31a19414c41e5ae4aae2af33fee712f6',
  Outline: 'e19747de3f5aca642ab2be37e372fb86',
  RawImage: '1344c3c82d62a2a41a3576d8abb8e3ea',
  RectMask2D: '3312d7739989d2b4e91e6319e9a96d76',
  Scrollbar: '2a4db7a114972834c8e4117be1d82ba3',
  ScrollRect: '1aa08ab6e0800fa44ae55d278d1423e3',
  Shadow: 'cfabb0440166ab443bba8876756fdfa9',
  Slider: '67db9e8f0e2ae9c40bc1e2b64352a6b4',
  Text: '5f7201a12d95ffc409449d95f23cf332',
  TextMeshProUGUI: 'f4688fdb7df04437aeb418b961361dc5',
  TMP_Dropdown: '7b743370ac3e4ec2a1668f5455a8ef8a',
  TMP_InputField: '2da0c512f12947e489f739169773d7ca',
  Toggle: '9085046f02f69544eb97fd06b6048fe2',
  ToggleGroup: '2fafe2cfe61f6974895a912c3755e8f1',
  VerticalLayoutGroup: '59f8146938fff824cb5fd77236b75775',
};

const CLASS_IDS: Record<string, number> = { Canvas: 223, CanvasGroup: 225, Animator: 95 };

export const HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';

/** Numbers are Unity's: y points up. Names must differ within a file, since ids are made from them. */
export interface Spec {
  name: string;
  min?: Pair;
  /** `min` by default. */
  max?: Pair;
  pivot?: Pair;
  position?: Pair;
  size?: Pair;
  scale?: Pair;
  rotation?: Fields;
  inactive?: boolean;
  /** False for a plain Transform, which has only a `position`. */
  hasRect?: boolean;
  /** Components by kind. Any kind that Unity does not have is a custom script. */
  has?: Record<string, Fields>;
  children?: (Spec | Instance)[];
}

export interface Instance {
  name: string;
  /** The prefab's path in the project. */
  prefab: string;
  /** The name of its root. */
  root: string;
  overrides?: [id: bigint, path: string, value: unknown][];
  removedComponents?: bigint[];
  removedObjects?: bigint[];
  /** Each goes under the object of the prefab that has that name. */
  added?: { under: string; index: number; spec: Spec }[];
}

const hash = (text: string): string => createHash('md5').update(text).digest('hex');

export const guidOf = hash;

/** 63 bits, which a double would round. */
export const idOf = (name: string, kind = 'RectTransform'): bigint =>
  BigInt(`0x${hash(`${name}/${kind}`).slice(0, 16)}`) >> 1n;

/** The id that an object of an instance has in the file that holds the instance. */
export const idWithin = (instance: string, id: bigint): bigint => idOf(instance, 'PrefabInstance') ^ id;

export const ref = (name: string, kind?: string) => ({ fileID: idOf(name, kind) });

export const asset = (path: string, fileID: number | bigint = 21300000) => ({ fileID, guid: guidOf(path), type: 3 });

export const builtIn = (fileID: number) => ({ fileID, guid: '0000000000000000f000000000000000', type: 0 });

/** A UnityEvent. Each call is its target, its method and any fixed argument. `'event'` passes the event's own value. */
export const event = (...calls: [target: object, method: string, argument?: boolean | number | 'event'][]) => ({
  m_PersistentCalls: {
    m_Calls: calls.map(([m_Target, m_MethodName, argument]) => ({
      m_Target,
      m_MethodName,
      m_Mode: { boolean: 6, number: 3, string: 0 }[typeof argument as string] ?? 1,
      m_Arguments: { m_BoolArgument: Number(argument === true), m_IntArgument: Number(argument) || 0 },
      m_CallState: 2,
    })),
  },
});

export const rgba = (r: number, g: number, b: number, a = 1) => ({ r, g, b, a });

export const xy = ([x, y]: Pair) => ({ x, y });

export const STRETCH = { min: [0, 0], max: [1, 1], size: [0, 0] } as const;

/** A rect from its parent's top-left, with y down. */
export const at = (x: number, y: number, width: number, height: number) =>
  ({ min: [0, 1], max: [0, 1], pivot: [0, 1], position: [x, -y], size: [width, height] }) as const;

function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (typeof value === 'string') return /^[\p{L}\d_][\p{L}\d_. ]*$(?<! )/u.test(value) ? value : JSON.stringify(value);
  if (typeof value !== 'object') return `${value}`;
  return `{${Object.entries(value!)
    .map(([key, field]) => `${key}: ${flow(field)}`)
    .join(', ')}}`;
}

function block(fields: Fields, indent: string): string {
  const lines = Object.entries(fields).map(([key, value]) => {
    if (Array.isArray(value) && value.length)
      return `${key}:${value.map((item) => `\n${indent}- ${flow(item)}`).join('')}\n`;
    const isBlock = /^(m_FontData|m_Modification|m_Padding|spriteSheet)$/.test(key);
    return isBlock ? `${key}:\n${block(value as Fields, `${indent}  `)}` : `${key}: ${flow(value)}\n`;
  });
  return lines.map((line) => indent + line).join('');
}

export const document = (classId: number, id: bigint | string, className: string, fields: Fields): string =>
  `--- !u!${classId} &${id}\n${className}:\n${block(fields, '  ')}`;

const transformIdOf = (child: Spec | Instance): bigint =>
  'prefab' in child ? idWithin(child.name, idOf(child.root)) : idOf(child.name);

function instanceDocuments(instance: Instance, father: bigint): string {
  const { name, prefab, root, overrides = [], removedComponents = [], removedObjects = [], added = [] } = instance;
  const id = idOf(name, 'PrefabInstance');
  const stripped = [...new Set([root, ...added.map(({ under }) => under)])].map((original) =>
    document(224, `${idWithin(name, idOf(original))} stripped`, 'RectTransform', {
      m_CorrespondingSourceObject: asset(prefab, idOf(original)),
      m_PrefabInstance: { fileID: id },
    }),
  );
  const changes: Instance['overrides'] = [[idOf(root, 'GameObject'), 'm_Name', name], ...overrides];
  const m_Modification = {
    m_TransformParent: { fileID: father },
    m_Modifications: changes.map(([target, propertyPath, value]) => ({
      target: asset(prefab, target),
      propertyPath,
      ...(typeof value === 'object'
        ? { value: '', objectReference: value }
        : { value, objectReference: { fileID: 0 } }),
    })),
    m_RemovedComponents: removedComponents.map((target) => asset(prefab, target)),
    m_RemovedGameObjects: removedObjects.map((target) => asset(prefab, target)),
    m_AddedGameObjects: added.map(({ under, index, spec }) => ({
      targetCorrespondingSourceObject: asset(prefab, idOf(under)),
      insertIndex: index,
      addedObject: ref(spec.name),
    })),
  };
  return [
    ...added.map(({ under, spec }) => documentsOf(spec, idWithin(name, idOf(under)))),
    document(1001, id, 'PrefabInstance', { m_Modification, m_SourcePrefab: asset(prefab, 100100000) }),
    ...stripped,
  ].join('');
}

function documentsOf(spec: Spec | Instance, father: bigint): string {
  if ('prefab' in spec) return instanceDocuments(spec, father);
  const { name, min = [0.5, 0.5], max = min, pivot = [0.5, 0.5], has = {}, children = [], hasRect = true } = spec;
  const position = xy(spec.position ?? [0, 0]);
  const rect = {
    m_AnchorMin: xy(min),
    m_AnchorMax: xy(max),
    m_AnchoredPosition: position,
    m_SizeDelta: xy(spec.size ?? [100, 100]),
    m_Pivot: xy(pivot),
  };
  const m_GameObject = ref(name, 'GameObject');
  const components = Object.entries(has).map(([kind, fields]) => {
    const classId = CLASS_IDS[kind];
    const m_Script = { fileID: 11500000, guid: SCRIPT_GUIDS[kind] ?? guidOf(`${kind}.cs`), type: 3 };
    const all = { m_GameObject, m_Enabled: 1, ...(!classId && { m_Script }), ...fields };
    return document(classId ?? 114, idOf(name, kind), classId ? kind : 'MonoBehaviour', all);
  });
  return [
    document(1, m_GameObject.fileID, 'GameObject', {
      m_Component: ['RectTransform', ...Object.keys(has)].map((kind) => ({ component: ref(name, kind) })),
      m_Name: name,
      m_IsActive: Number(!spec.inactive),
    }),
    ...components,
    document(hasRect ? 224 : 4, idOf(name), hasRect ? 'RectTransform' : 'Transform', {
      m_GameObject,
      m_LocalRotation: spec.rotation ?? { x: 0, y: 0, z: 0, w: 1 },
      m_LocalScale: { ...xy(spec.scale ?? [1, 1]), z: 1 },
      m_Children: children.map((child) => ({ fileID: transformIdOf(child) })),
      m_Father: { fileID: father },
      ...(hasRect ? rect : { m_LocalPosition: position }),
    }),
    ...children.map((child) => documentsOf(child, idOf(name))),
  ].join('');
}

/** The text of a prefab or a scene. */
export const unityFile = (...roots: (Spec | Instance)[]): string =>
  HEAD + roots.map((root) => documentsOf(root, 0n)).join('');

/** A screen-space canvas, with its rect saved as zeros. */
export const canvas = (children: Spec['children'], has: Spec['has'] = {}, name = 'Canvas'): Spec => ({
  name,
  min: [0, 0],
  pivot: [0, 0],
  size: [0, 0],
  scale: [0, 0],
  has: { Canvas: { m_RenderMode: 0, m_SortingOrder: 0 }, GraphicRaycaster: {}, ...has },
  children,
});

export type Pixel = readonly [r: number, g: number, b: number, a: number];

export function png(width: number, height: number, pixelAt: (x: number, y: number) => Pixel): Buffer {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) image.data.set(pixelAt(i % width, Math.floor(i / width)), i * 4);
  return PNG.sync.write(image);
}

export const metaFile = (path: string, importer: Fields = {}): string =>
  `fileFormatVersion: 2\nguid: ${guidOf(path)}\nTextureImporter:\n${block({ spriteMode: 1, ...importer }, '  ')}`;

export type Files = Record<string, string | Buffer>;

/** Writes the files, each with a `.meta` unless it has one, and gives the `Assets` folder. */
export function writeProject(files: Files): string {
  const assets = join(temporaryFolder(), 'My Game [1]', 'Assets');
  const metas = Object.keys(files).flatMap((path) =>
    path.endsWith('.meta') ? [] : [[`${path}.meta`, metaFile(path)]],
  );
  for (const [path, content] of Object.entries<string | Buffer>({ ...Object.fromEntries(metas), ...files })) {
    mkdirSync(dirname(join(assets, path)), { recursive: true });
    writeFileSync(join(assets, path), content);
  }
  return assets;
}
