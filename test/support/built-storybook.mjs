import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { projectRoot } from '../../scripts/lib/project.mjs';
import { portOf } from '../../scripts/lib/serve.mjs';

export const builtStorybook = join(projectRoot, 'storybook-static');

/** Serves our own Storybook without keeping the process alive, and returns its origin. */
export async function serveStorybook() {
  const isBuilt = existsSync(join(builtStorybook, 'index.json'));
  assert.ok(isBuilt, 'There is no built Storybook. Run `npm run build:storybook` first.');
  const server = createServer(sirv(builtStorybook));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${portOf(server)}`;
}

/**
 * What each story's parameters say of it.
 * @param {import('playwright').Page} page
 * @param {string} storybook Its origin.
 */
export async function listStories(page, storybook) {
  await page.goto(`${storybook}/iframe.html`);
  await page.waitForFunction(() => Reflect.has(window, '__STORYBOOK_PREVIEW__'));
  return page.evaluate(async () => {
    const preview = Reflect.get(window, '__STORYBOOK_PREVIEW__');
    await preview.ready();
    return Object.values(await preview.extract()).map(({ id, title, parameters, argTypes }) => ({
      id: String(id),
      title: String(title),
      isLesson: !!parameters.docs.codePanel || parameters.docs.canvas.sourceState !== 'none',
      showsControls: !parameters.controls.disable,
      hasControls: Object.values(argTypes).some(({ control }) => control && !control.disable),
      isOverAPicture: JSON.stringify(parameters.a11y).includes('color-contrast'),
    }));
  });
}
