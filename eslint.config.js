import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Top to bottom. A layer imports only from itself and the layers after it. */
const LAYERS = ['playwright', 'cli', 'unity', 'storybook', 'review', 'focus', 'react', 'dom', 'core'];

/** The same within a layer. Folders in one list are side by side, and import nothing from one another. */
const FOLDERS = {
  dom: [['markers', 'follow', 'picture', 'text', 'query'], ['input'], ['observe'], ['measure'], ['style'], ['node']],
  core: [['tree', 'picture', 'print', 'markers', 'focus'], ['adapt'], ['hit'], ['placement'], ['validate']],
};

/** A folder may not import from those above it or beside it. `dom/mount.ts` is above all of `dom`. */
function folderRules(layer) {
  return FOLDERS[layer].flatMap((level, index) =>
    level.map((folder) => {
      const others = FOLDERS[layer]
        .slice(0, index + 1)
        .flat()
        .filter((other) => other !== folder);
      const pattern = {
        regex: `^(\\.\\./)+(${layer}/)?((${others.join('|')})/|mount\\.ts$)`,
        message: `src/${layer}/${folder} imports only from the folders below it: see docs/architecture.md.`,
      };
      return { files: [`src/${layer}/${folder}/**`], rules: restrictImports([...layerPatterns(layer), pattern]) };
    }),
  );
}

function layerPatterns(layer) {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer));
  const patterns = above.map((upper) => ({
    regex: `^((\\.\\./)+|rectnode/)${upper}(/|$)`,
    message: `src/${layer} lies below src/${upper}: imports point only down.`,
  }));
  if (above.includes('review')) {
    patterns.push({
      regex: '^(rectnode|(\\.\\./)+index\\.ts)$',
      message: 'Import the module itself, not an entry file.',
    });
  }
  if (above.includes('react')) {
    patterns.push({ regex: '^[^.]', message: `src/${layer} uses no packages, not even React.` });
  }
  if (layer === 'unity') {
    patterns.push({
      regex: '^(?!node:|(yaml|pngjs|ag-psd|tga-js|fontkitten)$|\\.)|^(\\.\\./)+(storybook|review|focus|react|dom)/',
      message: 'src/unity uses only the core, Node, and the packages that read its formats.',
    });
  }
  return patterns;
}

function restrictImports(patterns) {
  return { 'no-restricted-imports': ['error', { patterns }] };
}

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'coverage']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { 'react-hooks': reactHooks },
    rules: {
      // tsc checks names, in the scripts too, and knows the globals.
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  LAYERS.map((layer) => ({ files: [`src/${layer}/**`], rules: restrictImports(layerPatterns(layer)) })),
  Object.keys(FOLDERS).map(folderRules),
  {
    files: ['src/core/{box,find-last,geometry,optional,transform}.ts'],
    rules: restrictImports([...layerPatterns('core'), { regex: '^\\./.*/', message: 'These lie below every folder.' }]),
  },
  {
    files: ['src/index.ts'],
    rules: restrictImports([{ regex: '^\\./(review|storybook)/', message: 'Apps must ask for the review tools.' }]),
  },
  {
    // With only the language's own names declared, any DOM value or type is undefined here.
    files: ['src/{core,unity}/**'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' }, parserOptions: { lib: ['es2023'] } },
    rules: { 'no-undef': ['error', { typeof: true }] },
  },
  { files: ['src/unity/**'], languageOptions: { globals: { Buffer: 'readonly', TextDecoder: 'readonly' } } },
);
