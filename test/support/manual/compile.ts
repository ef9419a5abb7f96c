import { join, resolve } from 'node:path';
import ts from 'typescript';
import { projectRoot } from '../../../scripts/lib/project.mjs';
import type { Sample } from './samples.mjs';

export function compile(samples: Pick<Sample, 'path' | 'code'>[], files: string[] = []): ts.Program {
  const { config } = ts.readConfigFile(join(projectRoot, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, projectRoot);
  options.moduleDetection = ts.ModuleDetectionKind.Force;
  const host = ts.createCompilerHost(options);
  const codeAt = (path: string) => samples.find((sample) => sample.path === resolve(path))?.code;
  host.readFile = (path) => codeAt(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => codeAt(path) !== undefined || ts.sys.fileExists(path);
  return ts.createProgram({ rootNames: [...samples.map(({ path }) => path), ...files], options, host });
}

export function errorsOf(program: ts.Program, { page, line, path }: Sample): string[] {
  const file = program.getSourceFile(path)!;
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
    const errorLine = line + 1 + file.getLineAndCharacterOfPosition(error.start ?? 0).line;
    return `${page}:${errorLine}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`;
  });
}
