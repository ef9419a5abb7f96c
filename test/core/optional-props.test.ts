import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { projectRoot } from '../../scripts/lib/project.mjs';

const ENTRIES = ['src/index.ts', 'src/focus/index.ts', 'src/review/index.ts'].map((file) => join(projectRoot, file));

/** The types that an app writes values of. */
const INPUTS = /Props$|Options$|^(Placement|Scaling|Viewport|Layout(Node|Tree)|Edges|Anchoring|UnityFields|Device)$/;

test('under exactOptionalPropertyTypes, every optional prop may be given as undefined', () => {
  const program = ts.createProgram(ENTRIES, {
    strict: true,
    exactOptionalPropertyTypes: true,
    allowImportingTsExtensions: true,
    jsx: ts.JsxEmit.ReactJSX,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  const seen = new Set<ts.Type>();
  const looked: string[] = [];
  const refusing: string[] = [];

  function visit(type: ts.Type, path: string) {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnion()) return type.types.forEach((member) => visit(member, path));
    if (checker.isArrayLikeType(type)) return;
    for (const prop of type.getProperties()) {
      if (prop.declarations?.[0]?.getSourceFile().fileName.includes('node_modules')) continue;
      const value = checker.getTypeOfSymbol(prop);
      // A prop that is left out has an `undefined` of its own kind, which is not the one that can be written.
      const members = value.isUnion() ? value.types : [value];
      const accepts = members.includes(checker.getUndefinedType()) || value.flags & ts.TypeFlags.Unknown;
      looked.push(prop.name);
      if (prop.flags & ts.SymbolFlags.Optional && !accepts) refusing.push(`${path}.${prop.name}`);
      visit(value, `${path}.${prop.name}`);
    }
  }

  for (const entry of ENTRIES) {
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!)) {
      if (INPUTS.test(symbol.name)) visit(checker.getDeclaredTypeOfSymbol(symbol), symbol.name);
    }
  }
  expect(looked).toEqual(expect.arrayContaining(['onPress', 'portrait', 'top', 'trap', 'widths']));
  expect(refusing).toEqual([]);
});
