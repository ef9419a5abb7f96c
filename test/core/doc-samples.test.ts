import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../../scripts/lib/project.mjs';

interface Sample {
  page: string;
  line: number;
  /** Where the compiler is told the sample lies. No such file exists. */
  path: string;
  code: string;
}

const FENCED_TYPESCRIPT = /^[ \t]*(`{3,})(tsx?|typescript)\b.*\n([^]*?)^[ \t]*\1\s*$/gm;

function samplesOf(page: string, markdown = readFileSync(join(projectRoot, page), 'utf8')): Sample[] {
  return [...markdown.matchAll(FENCED_TYPESCRIPT)].map(({ 2: language, 3: code = '', index }) => {
    const line = markdown.slice(0, index).split('\n').length;
    return { page, line, code, path: join(projectRoot, `${page}.${line}.${language === 'tsx' ? 'tsx' : 'ts'}`) };
  });
}

function compile(samples: Sample[]): ts.Program {
  const { config } = ts.readConfigFile(join(projectRoot, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, projectRoot);
  options.moduleDetection = ts.ModuleDetectionKind.Force;
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => samples.find((sample) => sample.path === resolve(path))?.code ?? ts.sys.readFile(path);
  return ts.createProgram({ rootNames: samples.map(({ path }) => path), options, host });
}

function errorsOf({ page, line, path }: Sample): string[] {
  const file = program.getSourceFile(path)!;
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
    const errorLine = line + 1 + file.getLineAndCharacterOfPosition(error.start ?? 0).line;
    return `${page}:${errorLine}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`;
  });
}

const docs = existsSync(join(projectRoot, 'docs')) ? readdirSync(join(projectRoot, 'docs')) : [];
const pages = ['README.md', ...docs.filter((file) => file.endsWith('.md')).map((file) => `docs/${file}`)];
const samples = pages.flatMap((page) => samplesOf(page));
const wrongSamples = samplesOf(
  'wrong.md',
  ['```tsx', "import { RectNode } from 'rectnode';", '<RectNode anchor="nowhere" />;', '```'].join('\n'),
);

let program: ts.Program;

beforeAll(() => {
  program = compile([...samples, ...wrongSamples]);
}, 120_000);

test.each(samples)('the sample at line $line of $page compiles', (sample) => {
  expect(errorsOf(sample)).toEqual([]);
});

test('the README has a sample', () => {
  expect(samples.map(({ page }) => page)).toContain('README.md');
});

test('a sample that misuses the library does not compile', () => {
  expect(wrongSamples.flatMap(errorsOf)).toEqual([expect.stringMatching(/^wrong\.md:3: .*nowhere/s)]);
});
