// Jest runs this with no configuration at all.
/* eslint-disable @typescript-eslint/no-require-imports -- It is `require` that is tested. */
const { createElement } = require('react');
const { renderToString } = require('react-dom/server');

test('each entry can be required, and they share their modules', () => {
  expect(require('rectnode/core').resolveRect).toBe(require('rectnode').resolveRect);
  expect(require('rectnode/focus').moveFocus).toBeInstanceOf(Function);
  expect(require('rectnode/review').auditLayout).toBeInstanceOf(Function);
  expect(require('rectnode/playwright').auditPage).toBeInstanceOf(Function);
});

test('a node renders', () => {
  expect(renderToString(createElement(require('rectnode').RectNode, { name: 'score' }))).toContain(
    'data-rect-node="score"',
  );
});
