/** Holds the source to the browsers that the manual names, by MDN's compatibility data. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type ts from 'typescript';
import { transformWithOxc } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { APP_MINIMUMS, BUILD_TARGET, MINIMUMS } from '../../../scripts/lib/minimums.mjs';
import { projectRoot } from '../../../scripts/lib/project.mjs';
import viteConfig from '../../../vite.config.ts';
import { compile } from '../../support/manual/compile.ts';
import { isAllowed } from './allowed.ts';
import { featuresOf } from './source-features.ts';
import { lacking } from './support.ts';

const APP = /^(core|dom|react|focus)\//;

/** The rest runs in Node, in Storybook, or in a browser that we start. */
const FILES = readdirSync(join(projectRoot, 'src'), { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && (APP.test(file) || file.startsWith('review/')));

const PLANTED = `
  export const last = (all: readonly number[]) => all.findLast(Boolean);
  export const copy = structuredClone(document.body.checkVisibility());
  export const { inert } = document.body;
  export const parses = URL.canParse('/');
  export const style = { scrollbarWidth: 'none', mixBlendMode: 'plus-lighter', width: \`\${1}cqw\` };
  export const rules = '@layer base { a:has(b) { text-wrap: balance; color: color-mix(in srgb, red, blue); & i { top: 0 } } }';
  export const fine = [[1].at(0), document.body.showPopover?.(), { scale: 2, display: 'grid' }];`;

const pathOf = (file: string): string => join(projectRoot, 'src', file);

let program: ts.Program;
beforeAll(() => {
  program = compile([{ path: pathOf('dom/planted.ts'), code: PLANTED }], FILES.map(pathOf));
}, 120_000);

/** What a file uses that some browser lacks, with those browsers. */
function tooNewIn(file: string): Map<string, string[]> {
  const minimums = APP.test(file) ? APP_MINIMUMS : MINIMUMS;
  const features = featuresOf(program, program.getSourceFile(pathOf(file))!);
  const judged = features.map(([name, data]) => [name, data ? lacking(data, minimums) : []] as [string, string[]]);
  return new Map(judged.filter(([, browsers]) => browsers.length));
}

test('no API or CSS is newer than the minimums, but those that are allowed for', { timeout: 120_000 }, () => {
  const faults = FILES.flatMap((file) =>
    [...tooNewIn(file)]
      .filter(([name]) => !isAllowed(name, file))
      .map(([name, browsers]) => `${file}: ${name} is not in ${browsers.join(', ')}`),
  );
  expect(faults, 'Use something older, or do without it there and say how in allowed.ts.').toEqual([]);
});

test('each kind of thing that is too new is found', () => {
  expect([...tooNewIn('dom/planted.ts').keys()].sort()).toEqual(
    [
      ...['Array.findLast', 'structuredClone', 'Element.checkVisibility', 'HTMLElement.inert', 'URL.canParse'],
      ...['scrollbar-width', 'scrollbar-width: none', 'mix-blend-mode: plus-lighter', 'container query length units'],
      ...['@layer', ':has', 'text-wrap', 'text-wrap: balance', 'color-mix()', 'nesting'],
    ].sort(),
  );
});

test('the build rewrites syntax that is too new', async () => {
  expect(viteConfig({ mode: 'production', command: 'build' }).build!.target).toBe(BUILD_TARGET);
  const { code } = await transformWithOxc('{ using held = open(); }', 'new.js', { target: BUILD_TARGET });
  expect(code).not.toContain('using held');
});

test('the manual names the same minimums', () => {
  const limits = readFileSync(join(projectRoot, 'docs/limits.md'), 'utf8').replace(/ +/g, ' ');
  expect(limits).toContain(`| everything, once script runs | ${Object.values(MINIMUMS).join(' | ')} |`);
  expect(limits).toContain(`Chromium ${APP_MINIMUMS.chrome}`);
});
