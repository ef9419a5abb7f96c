/** TextMeshPro's materials: a preset's own file, or the default that a font asset holds. */
import { readAsset, remembered, type Assets } from './assets.ts';
import { decodeText, parseYaml } from './documents.ts';
import { fieldsOf, listOf, textOf, type Fields } from './fields.ts';

export interface Material {
  /** Numbers, colours and textures, by their names in the shader. */
  values: Fields;
  /** The shader's features that are on. */
  keywords: string[];
}

export type Materials = (guid: string) => Material | undefined;

/** Unity saves a list of one-field maps, and before 2017 one of pairs. */
function valuesIn(list: unknown): [string, unknown][] {
  return listOf(list)
    .map(fieldsOf)
    .flatMap((item) => ('first' in item ? [[textOf(fieldsOf(item.first).name), item.second]] : Object.entries(item)));
}

function readMaterial(assets: Assets, guid: string): Material | undefined {
  const asset = readAsset(assets, guid);
  if (typeof asset === 'string') return;
  const saved = /^Material: *\n(?: .*\n?)*/m.exec(decodeText(asset.bytes))?.[0];
  try {
    const { m_SavedProperties, m_ShaderKeywords, m_ValidKeywords } = fieldsOf(parseYaml(saved!).Material);
    const { m_Floats, m_Colors, m_TexEnvs } = fieldsOf(m_SavedProperties);
    return {
      values: Object.fromEntries([m_Floats, m_Colors, m_TexEnvs].flatMap(valuesIn)),
      keywords: [...textOf(m_ShaderKeywords).split(' '), ...listOf(m_ValidKeywords).map(textOf)],
    };
  } catch {
    return undefined;
  }
}

export const openMaterials = (assets: Assets): Materials => remembered((guid: string) => readMaterial(assets, guid));
