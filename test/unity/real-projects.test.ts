import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { UnityCase } from '../support/unity-cases.ts';
import { openApp, type App } from './support/app.ts';
import { measureCases } from './support/pivots.ts';

const folder = process.env.RECTNODE_UNITY_CASES ?? '';
const projects = join(folder, 'projects');
const isThere = !!folder && existsSync(projects);

/** The other cases are from other versions of the scene. */
const SCENE_COMMIT = '5811b3c';

/**
 * Children of layout groups in panels that were saved switched off. Unity lays them out when it shows them, and what
 * it saved is from before they joined the group: keys lie on top of one another, or outside the keyboard.
 * A group anchors what it places at the top-left, and the 34 keys are still anchored at the centre. TextureEntry has
 * half of itself above the top of its list.
 */
const NEVER_LAID_OUT = /^Keyboard\/.*\/(numbers|Operators|\w+Row|specialSigns)\/Button[^/]*$|\/TextureEntry$/;

/** A tab as wide as its text, what follows it, and the handle of a scroller of text. */
const SIZED_BY_A_FONT = /^PatientBriefing\/.*\/(Tab\/Text|EmptyFiller|Handle)$/;

const LAYER = / ((image|shadow)( \d)?|text|group)$/;

if (!isThere) console.warn('SKIPPED: real Unity projects. Set RECTNODE_UNITY_CASES to the folder that holds them.');

describe.runIf(isThere)('real projects', () => {
  const names = isThere ? readdirSync(projects, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => /\.(prefab|unity)$/.test(name)).sort();
  let app: App;

  beforeAll(async () => {
    app = await openApp(files.map((file) => join(projects, file)));
  });
  afterAll(() => app?.close());

  test('the output type-checks', { timeout: 180_000 }, () => {
    expect(app.typeErrors()).toEqual([]);
  });

  test.each(files)('%s renders a node for each object, with no warning', async (name) => {
    const file = join(projects, name);
    const { componentNames, nodeCount } = app.imports.get(file)!;
    let named = 0;
    for (const component of componentNames) {
      await app.show(file, { component, props: { hidden: false } });
      const names = await app.page
        .locator('[data-rect-canvas], [data-rect-node]')
        .evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.rectCanvas ?? dataset.rectNode!));
      // An added layer is named after its object.
      const isLayer = (name: string) => name !== name.replace(LAYER, '') && names.includes(name.replace(LAYER, ''));
      named += names.filter((name) => name && !isLayer(name)).length;
    }
    expect(app.complaints.splice(0)).toEqual([]);
    expect(named).toBe(nodeCount);
  });

  test('Workstation.unity puts pivots within 0.5 px of where Unity did', async () => {
    const all: (UnityCase & { source: { commit: string } })[] = JSON.parse(
      readFileSync(join(folder, 'rect-cases.json'), 'utf8'),
    );
    const cases = all.filter(({ source }) => source.commit.startsWith(SCENE_COMMIT));
    const results = await measureCases(app, join(projects, 'imhotep/Assets/Workstation.unity'), cases);
    const compared = results.filter(({ path }) => !NEVER_LAID_OUT.test(path) && !SIZED_BY_A_FONT.test(path));
    expect(results).toHaveLength(181);
    expect(compared).toHaveLength(143);
    expect(compared.filter(({ error }) => error > 0.5)).toEqual([]);
  });
});
