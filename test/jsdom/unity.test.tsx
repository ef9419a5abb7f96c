import { render, screen } from '@testing-library/react';
import * as react from 'react';
import * as runtime from 'react/jsx-runtime';
import * as rectnode from 'rectnode';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { tsxOf } from '../core/import-unity/helpers.ts';
import { GAME } from '../support/unity-game.ts';

test('an imported screen with a scrollbar renders with no mock', () => {
  const source = tsxOf(GAME, 'Settings.unity').replaceAll('import.meta.url', '"http://localhost/"');
  expect(source).toContain('<ScrollSync');
  const compilerOptions = { module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.ReactJSX, target: ts.ScriptTarget.ES2022 };
  const modules: Record<string, unknown> = { react, 'react/jsx-runtime': runtime, rectnode };
  const exports = {} as { Settings: react.ComponentType };
  const run = new Function('exports', 'require', ts.transpileModule(source, { compilerOptions }).outputText);
  run(exports, (name: string) => modules[name]);
  render(<exports.Settings />);
  expect(screen.getAllByRole('slider')).not.toEqual([]);
});
