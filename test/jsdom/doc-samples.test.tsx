import { act, render } from '@testing-library/react';
import { StrictMode, type ComponentType } from 'react';
import { RectEnvironment } from 'rectnode';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { compile, errorsOf } from '../support/manual/compile.ts';
import { propsByComponent } from '../support/manual/made-up-props.ts';
import { readSamples, samplesOf, type Sample } from '../support/manual/samples.mjs';

const samples = readSamples();
const fenced = (page: string, ...blocks: string[]) =>
  samplesOf(page, blocks.map((code) => `\`\`\`tsx\n${code}\n\`\`\``).join('\n'));
const [wrong] = fenced('wrong.md', `import { RectNode } from 'rectnode';\n<RectNode anchor="nowhere" />;`);
const linked = fenced(
  'linked.md',
  '// src/Shop.tsx\nexport const Shop = () => null;',
  `// src/Shop.tsx\nexport const Shop = (_: { open: boolean; wares: { id: string }[]; size: 'big'; hint?: string }) => null;`,
  `import { Shop } from './Shop';\n<Shop open wares={[]} size="big" />;`,
);

let program: ReturnType<typeof compile>;
beforeAll(() => {
  program = compile([...samples, wrong!, ...linked]);
}, 120_000);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  document.body.replaceChildren();
});

test.each(samples)('the sample at line $line of $page compiles', (sample) => {
  expect(errorsOf(program, sample)).toEqual([]);
});

test('the README has a sample', () => {
  expect(samples.map(({ page }) => page)).toContain('README.md');
});

test('a sample that misuses the library does not compile', () => {
  expect(errorsOf(program, wrong!)).toEqual([expect.stringMatching(/^wrong\.md:3: .*nowhere/s)]);
});

test('a sample imports the latest version of a named one', () => {
  expect(linked.flatMap((sample) => errorsOf(program, sample))).toEqual([]);
});

test('props are made up from their types', () => {
  const wares = [{ id: 'Text 1' }, { id: 'Text 2' }];
  const props = [true, false].map((open) => ({ open, wares, size: 'big' }));
  expect(propsByComponent(program, linked[1]!.path)).toEqual([['Shop', props]]);
});

/** The first is jsdom as it comes. */
const VIEWPORTS = [undefined, { width: 1280, height: 720 }, { width: 390, height: 844, pointer: 'touch' }] as const;

/** These libraries need a ResizeObserver, which jsdom lacks. Every other sample must do without. */
const OBSERVES_SIZES = /from '(radix-ui|@react-three\/fiber)'/;
class IdleObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}

/** Runs a sample, and mounts what it exports. Returns whether it rendered anything. */
async function mount({ path, code }: Sample): Promise<boolean> {
  if (OBSERVES_SIZES.test(code)) vi.stubGlobal('ResizeObserver', IdleObserver);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const root = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'root' }));
  const exports: Record<string, ComponentType> = await act(() => import(/* @vite-ignore */ path));

  const components = propsByComponent(program, path);
  for (const [name, propSets] of components) {
    const Component = exports[name]!;
    for (const viewport of VIEWPORTS) {
      const scene = (props: object) => {
        const element = <Component {...props} />;
        return viewport ? <RectEnvironment viewport={viewport}>{element}</RectEnvironment> : element;
      };
      const { rerender, unmount } = render(null, { wrapper: StrictMode });
      for (const props of propSets) await act(async () => rerender(scene(props)));
      unmount();
    }
  }
  return components.length > 0 || root.hasChildNodes();
}

const here = samples.filter(({ runsIn }) => runsIn === 'jsdom');

test.each(here.filter(({ isTest }) => !isTest))('the sample at line $line of $page runs', async (sample) => {
  const hasElements = /<\/[A-Za-z>]|\/>/.test(sample.code);
  expect((await mount(sample)) || !hasElements, 'Export its component, so that it can be mounted.').toBe(true);
});

describe.each(here.filter(({ isTest }) => isTest))('the test at line $line of $page', async ({ path }) => {
  await import(/* @vite-ignore */ path);
});
