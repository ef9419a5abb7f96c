/** The manual's samples that need real layout. test/jsdom/doc-samples.test.tsx has the rest. */
import { cleanup } from '@testing-library/react';
import { RectCanvas, RectNode } from 'rectnode';
import { afterEach, describe, inject, test, vi } from 'vitest';
import type { Sample } from '../support/manual/samples.mjs';
import { renderPage } from '../support/render.tsx';

declare module 'vitest' {
  interface ProvidedContext {
    browserSamples: Sample[];
  }
}

const samples = inject('browserSamples');

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

test.each(samples.filter(({ isTest }) => !isTest))('the sample at line $line of $page runs', async ({ path }) => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  renderPage(
    <div id="hud" style={{ position: 'relative', height: 600 }}>
      <RectCanvas>
        <RectNode name="score">1,200</RectNode>
      </RectCanvas>
    </div>,
  );
  await import(/* @vite-ignore */ path);
});

describe.each(samples.filter(({ isTest }) => isTest))('the test at line $line of $page', async ({ path }) => {
  await import(/* @vite-ignore */ path);
});
