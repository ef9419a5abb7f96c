/** Components as the text of one TSX file. */
import { printValue } from '../../core/print/jsx.ts';
import type { Component } from '../draft.ts';
import type { CopiedFile } from '../read/assets.ts';
import type { Face } from '../read/fonts.ts';
import { printComponent, printList, StyleTable, type Uses } from './component.ts';
import { HELPER_IMPORTS, HELPERS, type Helper } from './helpers.ts';
import { RULES, type RuleSet } from './rules.ts';

export const PICTURE_FOLDER = 'pictures';
export const FONT_FOLDER = 'fonts';

export interface Module {
  components: Component[];
  helpers: Set<Helper>;
  ruleSets: Set<RuleSet>;
  /** Each with its key in the file's table of pictures. */
  pictures: Map<CopiedFile, string>;
  faces: Set<Face>;
  /** Whether each object that the controls switch starts on, by its key. */
  activeAtFirst: Record<string, boolean>;
}

function printImports({ components, helpers }: Module, tags: Set<string>): string {
  const needs = [...helpers].map((helper) => HELPER_IMPORTS[helper]);
  const usesId = components.some(({ statements }) => statements.some((line) => line.endsWith('= useId();')));
  const types = components.flatMap(({ parameters, passesOn = '' }) => [
    passesOn,
    ...parameters.map(({ type }) => type),
  ]);
  const typesLike = (name: RegExp): string[] =>
    types.flatMap((type) => type.match(name) ?? []).map((one) => `type ${one}`);
  const from = (source: string, names: string[]): string => {
    const isType = (name: string): number => Number(name.startsWith('type '));
    const sorted = [...new Set(names)].sort().sort((a, b) => isType(a) - isType(b));
    return printList('import {', sorted, `} from "${source}";`);
  };
  return [
    from('react', [
      'type CSSProperties',
      ...(usesId ? ['useId'] : []),
      ...typesLike(/^(?:ReactNode|ComponentProps)\b/g),
      ...needs.flatMap((need) => need?.react ?? []),
    ]),
    from('rectnode', [
      ...[...tags].filter((tag) => OUR_TAG.test(tag)),
      ...typesLike(/\bRect(?:Grid|Image|Node|Scroll|Stack|Text)Props\b/g),
      ...needs.flatMap((need) => need?.rectnode ?? []),
    ]),
  ].join('\n');
}

const OUR_TAG = /^Rect(Canvas|Grid|Image|Node|Overrides|Scroll|Stack|Text)$/;

/** A bundler follows `new URL`, and the compiler needs no declarations for it. */
const printUrl = (folder: string, { fileName }: CopiedFile): string =>
  `new URL(${printValue(`./${folder}/${fileName}`)}, import.meta.url).href`;

const printTable = (name: string, entries: string[], end = ''): string[] =>
  entries.length ? [[`const ${name} = {`, ...entries, `}${end};`].join('\n')] : [];

const printFace = ({ file, family, weight, isItalic }: Face): string => `@font-face {
  font-family: "${family}"; font-weight: ${weight}; font-style: ${isItalic ? 'italic' : 'normal'};
  src: url("\${${printUrl(FONT_FOLDER, file)}}");
}`;

/** As HTML, since React 18's server would escape a child string. None of it is text from the project. */
function printRules({ faces, ruleSets }: Module): string {
  const rules = [...[...faces].map(printFace), ...[...ruleSets].map((name) => RULES[name])];
  return `const rules = {\n  __html: \`\n${rules.join('\n').replace(/^/gm, '    ')}\n  \`,\n};`;
}

export function printModule(module: Module): string {
  const uses: Uses = { styles: new StyleTable(), tags: new Set() };
  const components = module.components.map((component) => printComponent(component, uses));
  const switches = Object.entries(module.activeAtFirst).map(([key, isOn]) => `  ${key}: ${isOn},`);
  const pictures = [...module.pictures].map(([file, key]) => `  ${key}: ${printUrl(PICTURE_FOLDER, file)},`);
  const blocks = [
    printImports(module, uses.tags),
    ...components,
    ...printTable('activeAtFirst', switches),
    ...Object.entries(HELPERS).flatMap(([name, source]) => (module.helpers.has(name as Helper) ? [source] : [])),
    ...printTable('pictures', pictures),
    printRules(module),
    ...printTable('styles', uses.styles.entries, ' satisfies Record<string, CSSProperties>'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
