import { isUtf8 } from 'node:buffer';
import { parseDocument } from 'yaml';
import { ImportError, RESTORE } from '../error.ts';
import { fieldsOf, listOf, textOf, type Fields } from './fields.ts';
import { readWithinLimit } from './limits.ts';
import { scriptKind } from './scripts.ts';

/** One object as it is saved. */
export interface UnityDocument {
  id: string;
  /** Its class, or the name of its script if that is one of Unity's. */
  kind: string;
  /** It only stands for an object of a nested prefab. */
  isStripped: boolean;
  fields: Fields;
}

const HEADER = /^--- !u!\d+ &(-?\d+)( stripped)? *\n(\w+):/;

/** Meshes and lighting can be most of a scene. Of such classes only the owner is read. */
const PARSED = /^(GameObject|(Rect)?Transform|MonoBehaviour|Canvas(Group)?|Prefab(Instance)?|SceneRoots)$/;

/** A field that every version of Unity writes near the end of an object. */
const CLOSING_FIELDS = new Map([
  ['GameObject', 'm_IsActive'],
  ['RectTransform', 'm_Pivot'],
  ['Canvas', 'm_SortingOrder'],
  ['MonoBehaviour', 'm_Script'],
  ['Image', 'm_FillOrigin'],
  ['Text', 'm_Text'],
  ['TextMeshProUGUI', 'm_margin'],
  ['Button', 'm_OnClick'],
]);

const damaged = (file: string, cause: string): ImportError =>
  new ImportError(`${file} is cut off or damaged: ${cause}. ${RESTORE}`);

/** Every scalar stays a string: YAML's own types would round 64-bit ids, and read some GUIDs as numbers. */
export function parseYaml(text: string): Fields {
  // Unity closes a string that ends in a line break at column 0, which YAML forbids.
  const document = parseDocument(text.replace(/^['"]/gm, `${' '.repeat(32)}$&`), {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  if (document.errors[0]) throw document.errors[0];
  return fieldsOf(document.toJS({ maxAliasCount: 0 }));
}

/** Without a byte-order mark, and with one kind of line break. */
export const decodeText = (bytes: Buffer): string => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

function readText(file: string): string {
  const bytes = readWithinLimit(file);
  const text = decodeText(bytes);
  const refuse = (cause: string): never => {
    throw new ImportError(`${file} ${cause}`);
  };
  if (text.startsWith('version https://git-lfs')) refuse('is a Git LFS pointer, not the file. Run `git lfs pull`.');
  if (/^(fffe|feff)/.test(bytes.toString('hex', 0, 2))) refuse('is in UTF-16. Save it as UTF-8, as Unity does.');
  if (text.includes('\0')) {
    refuse(
      'is binary. In Unity, set Project Settings > Editor > Asset Serialization to Force Text, and save it again.',
    );
  }
  if (!isUtf8(bytes)) refuse('is cut off, or is not in UTF-8. Restore it, or save it as UTF-8, as Unity does.');
  if (/^<{7} /m.test(text)) refuse('has a merge conflict in it. Resolve that first.');
  if (!/^(%YAML|--- !u!)/m.test(text)) refuse('is not a Unity prefab or scene. Name a .prefab or .unity file.');
  return text;
}

function readDocument(text: string): UnityDocument {
  const [, id, stripped, className] = HEADER.exec(text) ?? [];
  if (!id || !className) throw new Error('It has no id or no class');
  const fields = PARSED.test(className)
    ? fieldsOf(parseYaml(text.slice(text.indexOf('\n') + 1))[className])
    : { m_GameObject: { fileID: /^ {2}m_GameObject: \{fileID: (-?\d+)/m.exec(text)?.[1] ?? '0' } };
  return { id, kind: className === 'MonoBehaviour' ? scriptKind(fields) : className, isStripped: !!stripped, fields };
}

/** The references that hold the hierarchy together. */
function linksOf({ m_Component, m_Children, m_Father, m_GameObject }: Fields): unknown[] {
  const components = listOf(m_Component).flatMap((entry) => Object.values(fieldsOf(entry)));
  return [...components, ...listOf(m_Children), m_Father, m_GameObject];
}

export const isInstance = ({ kind }: UnityDocument): boolean => kind === 'PrefabInstance' || kind === 'Prefab';

/** A file that is cut between two lines is still good YAML, so look for what should have followed. */
function checkWhole(file: string, documents: UnityDocument[], endsInLineBreak: boolean): void {
  const last = documents.at(-1);
  if (!last) throw damaged(file, 'it has no objects');
  const closing = last.kind === 'PrefabInstance' ? 'm_SourcePrefab' : !endsInLineBreak && CLOSING_FIELDS.get(last.kind);
  if (closing && !last.isStripped && !(closing in last.fields)) throw damaged(file, `it ends inside a ${last.kind}`);

  const ids = new Set(['', '0', ...documents.map(({ id }) => id)]);
  for (const { id, kind, fields } of documents) {
    const isInHierarchy = /^(GameObject|(Rect)?Transform)$/.test(kind);
    for (const link of isInHierarchy ? linksOf(fields) : [fields.m_GameObject]) {
      const target = textOf(fieldsOf(link).fileID);
      if (!ids.has(target)) throw damaged(file, `${kind} ${id} refers to object ${target}, which is not in it`);
    }
  }
}

/** The objects of a prefab or a scene. Each is parsed alone, so that memory does not hold a syntax tree of it all. */
export function readDocuments(file: string): UnityDocument[] {
  const text = readText(file);
  const starts = [...text.matchAll(/(?<=^|\n)--- /g)].map(({ index }) => index);
  const documents = starts.map((start, i) => {
    try {
      return readDocument(text.slice(start, starts[i + 1]));
    } catch (error) {
      const line = text.slice(0, start).split('\n').length;
      throw damaged(file, `the object at line ${line} cannot be read (${(error as Error).message})`);
    }
  });
  checkWhole(file, documents, text.endsWith('\n'));
  return documents;
}
