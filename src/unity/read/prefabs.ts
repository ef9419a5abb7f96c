import { parse, resolve } from 'node:path';
import { nameAsset, type Assets } from './assets.ts';
import { isInstance, readDocuments, type UnityDocument } from './documents.ts';
import { Entity, entityOf, isTransform, linked, override, type Entities, type Prefab } from './entity.ts';
import { assetOf, fieldsOf, listOf, numberOf, textOf, type Fields } from './fields.ts';
import { checkCount, checkLimits, checkNesting, MAX_OBJECTS, prefabPath } from './limits.ts';

/** The kind of the entity that stands where a prefab could not be found. */
export const MISSING_PREFAB = 'MissingPrefab';

/** A file that has been read, with those that it nests. */
interface Source {
  prefab: Prefab;
  documents: UnityDocument[];
  instances: { document: UnityDocument; name: string; source: Source | undefined }[];
  /** How many objects it comes to. */
  count: number;
}

const idOf = (reference: unknown): string => textOf(fieldsOf(reference).fileID);

/* Each of these has a name from before Unity 2018.3, and one from after. */
const instanceIdOf = (fields: Fields): string => idOf(fields.m_PrefabInstance ?? fields.m_PrefabInternal);
const originalIdOf = (fields: Fields): string =>
  idOf(fields.m_CorrespondingSourceObject ?? fields.m_PrefabParentObject);
const prefabOf = (fields: Fields): unknown => fields.m_SourcePrefab ?? fields.m_ParentPrefab;

function readSource(file: string, assets: Assets, known: Map<string, Source>, within: string[]): Source {
  const path = resolve(file);
  checkNesting(file, within);
  if (known.has(path)) return known.get(path)!;

  const documents = readDocuments(file);
  const source: Source = { prefab: { name: parse(file).name }, documents, instances: [], count: documents.length };
  // An old file may hold an instance's objects in full.
  const unpacked = new Set(
    documents.filter((one) => !one.isStripped && one.kind === 'GameObject').map(({ fields }) => instanceIdOf(fields)),
  );
  for (const document of documents.filter(isInstance)) {
    const guid = assetOf(prefabOf(document.fields))?.guid;
    if (!guid || unpacked.has(document.id)) continue;
    const nestedPath = prefabPath(assets, guid);
    const nested = nestedPath ? readSource(nestedPath, assets, known, [...within, path]) : undefined;
    source.instances.push({ document, name: nameAsset(assets, guid), source: nested });
    source.count += nested?.count ?? 0;
  }
  checkCount(file, source.count);
  known.set(path, source);
  return source;
}

/** The id that an object of a nested prefab has in the file that nests it. */
const nestedId = (instanceId: string, id: string): string => `${BigInt.asUintN(63, BigInt(instanceId) ^ BigInt(id))}`;

function applyChanges(changes: Fields, inner: Entities, outer: Entities): void {
  for (const change of listOf(changes.m_Modifications)) {
    const { target, propertyPath, value, objectReference } = fieldsOf(change);
    const entity = inner.get(idOf(target));
    const isReference = !['', '0'].includes(idOf(objectReference));
    if (entity) override(entity, textOf(propertyPath), isReference ? linked(objectReference, outer) : textOf(value));
  }
  for (const removed of [...listOf(changes.m_RemovedComponents), ...listOf(changes.m_RemovedGameObjects)]) {
    const entity = inner.get(idOf(removed));
    if (entity) entity.isRemoved = true;
  }
}

/** From Unity 2022 the instance says where an added child goes. -1 is after the others, in the order of this list. */
function orderAdded(changes: Fields, entities: Entities): void {
  for (const [i, added] of listOf(changes.m_AddedGameObjects).entries()) {
    const { addedObject, insertIndex } = fieldsOf(added);
    const transform = entities.get(idOf(addedObject));
    const index = numberOf(insertIndex, -1);
    if (transform) transform.fields.m_RootOrder = `${index < 0 ? MAX_OBJECTS + i : index}`;
  }
}

function standIn(name: string, changes: Fields): Entity {
  const isUi = listOf(changes.m_Modifications).some((change) => fieldsOf(change).propertyPath === 'm_AnchorMin.x');
  return Object.assign(new Entity(MISSING_PREFAB), { fields: { name, isUi } });
}

function instantiate({ documents, instances }: Source): Entities {
  const entities: Entities = new Map();
  const nested = new Map<string, { inner: Entities; root: Entity | undefined; changes: Fields }>();
  for (const { document, name, source } of instances) {
    const changes = fieldsOf(document.fields.m_Modification);
    const inner: Entities = source ? instantiate(source) : new Map();
    for (const [id, entity] of inner) entities.set(nestedId(document.id, id), entity);
    const isRoot = (one: Entity): boolean =>
      (isTransform(one) || one.kind === MISSING_PREFAB) && !entityOf(one.fields.m_Father);
    const root = source ? [...inner.values()].find(isRoot) : standIn(name, changes);
    if (source) root?.prefabs.unshift(source.prefab);
    nested.set(document.id, { inner, root, changes });
    // A scene's list of roots names an instance where it means the instance's root.
    if (root) entities.set(document.id, root);
  }

  const own = documents.filter((document) => !document.isStripped && !isInstance(document));
  const created = own.map(({ id, kind }) => entities.set(id, new Entity(kind)).get(id)!);
  for (const { id, fields } of documents.filter(({ isStripped }) => isStripped)) {
    const original = nested.get(instanceIdOf(fields))?.inner.get(originalIdOf(fields));
    if (original) entities.set(id, original);
  }
  entities.delete('0');
  for (const [i, entity] of created.entries()) entity.fields = fieldsOf(linked(own[i]!.fields, entities));

  for (const { inner, root, changes } of nested.values()) {
    applyChanges(changes, inner, entities);
    if (root) root.fields.m_Father = entities.get(idOf(changes.m_TransformParent));
  }
  for (const { changes } of nested.values()) orderAdded(changes, entities);
  return entities;
}

/** Every object of a file, with nested prefabs and variants expanded. */
export function readEntities(file: string, assets: Assets): Entity[] {
  checkLimits(file, assets);
  return [...new Set(instantiate(readSource(file, assets, new Map(), [])).values())];
}
