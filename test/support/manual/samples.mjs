/** The TypeScript in the README, in Storybook's introduction and in docs/, as modules. docs/architecture.md says what is done with each kind. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { projectRoot } from '../../../scripts/lib/project.mjs';

/**
 * @typedef {object} Sample
 * @property {string} page
 * @property {number} line
 * @property {string} path Where the compiler and Vite are told that it lies. No such file exists.
 * @property {string | undefined} fileName From a first line such as `// src/Hud.tsx`. The page's other samples can import it.
 * @property {string} code
 * @property {boolean} isTest
 * @property {string | undefined} failsWith The text block under a test whose next words are "The test fails".
 * @property {'jsdom' | 'browser' | 'app'} runsIn The app is test/package/apps/game, with the package installed.
 */

const FENCED_TYPESCRIPT = /^[ \t]*(`{3,})(tsx?|typescript)\b.*\n([^]*?)^[ \t]*\1\s*$/gm;
const FILE_NAME = /^\s*\/\/ (\S+\.tsx?)\n/;
const RELATIVE_IMPORT = /(?<=from ')\.[^']+/g;
const QUOTED_FAILURE = /^\s*The test fails[^]*?```text\n([^]*?)```/;
const BARE_ELEMENT = /^(?=<[A-Z>])/gm;

/**
 * @param {string} code
 * @returns {Sample['runsIn']}
 */
function homeOf(code) {
  if (/from '(@playwright\/test|vitest\/config)'/.test(code)) return 'app';
  return /\b(auditLayout|proposeMends)\(/.test(code) ? 'browser' : 'jsdom';
}

/**
 * @param {string} page
 * @returns {Sample[]}
 */
export function samplesOf(page, markdown = readFileSync(join(projectRoot, page), 'utf8')) {
  const samples = [...markdown.matchAll(FENCED_TYPESCRIPT)].map(({ 0: block, 2: language, 3: code = '', index }) => {
    const line = markdown.slice(0, index).split('\n').length;
    return {
      page,
      line,
      path: join(projectRoot, `${page}.${line}.${language === 'tsx' ? 'tsx' : 'ts'}`),
      fileName: code.match(FILE_NAME)?.[1],
      code: code.replace(BARE_ELEMENT, (_, at) => `export const Element${at} = () => `),
      isTest: /^\s*(test|it|describe)\b/m.test(code),
      failsWith: markdown.slice(index + block.length).match(QUOTED_FAILURE)?.[1],
      runsIn: homeOf(code),
    };
  });

  /**
   * A page may show a file more than once as it grows: the version that counts is the last one above.
   * @param {Sample} importer
   * @param {string} specifier
   */
  function link(importer, specifier) {
    const named = samples.filter(({ fileName }) => fileName && parse(fileName).name === parse(specifier).name);
    const imported = named.findLast(({ line }) => line < importer.line) ?? named[0];
    return imported ? `./${basename(imported.path)}` : specifier;
  }
  return samples.map((sample) => ({ ...sample, code: sample.code.replace(RELATIVE_IMPORT, (to) => link(sample, to)) }));
}

export function readSamples() {
  const docs = readdirSync(join(projectRoot, 'docs'), { recursive: true, encoding: 'utf8' });
  const pages = [
    'README.md',
    'stories/Introduction.mdx',
    ...docs.filter((file) => file.endsWith('.md')).map((file) => `docs/${file}`),
  ];
  return pages.flatMap((page) => samplesOf(page));
}

/** @param {Sample} sample */
function runnable({ code, failsWith }) {
  if (!failsWith) return code;
  const failing = code.replace(/^test\(/gm, () => `testFailingWith(${JSON.stringify(failsWith)})(`);
  return `${failing}\nimport { testFailingWith } from '/test/support/manual/failing-test.ts';`;
}

/**
 * Lets a test import a sample by its path.
 * @returns {import('vite').Plugin}
 */
export function sampleModules() {
  const filter = { id: /\.mdx?\.\d+\.tsx?$/ };
  const find = (/** @type {string} */ id) => readSamples().find(({ path }) => path.endsWith(id.replace(/^\./, '')));
  return {
    name: 'sample-modules',
    enforce: 'pre',
    resolveId: { filter, handler: (id) => find(id)?.path },
    load: {
      filter,
      handler(id) {
        const sample = find(id);
        return sample && runnable(sample);
      },
    },
  };
}
