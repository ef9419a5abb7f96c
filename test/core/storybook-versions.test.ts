import { expect, test } from 'vitest';
import { checkStorybook } from '../../src/storybook/supported.ts';

test.each(['8.6.14', '9.1.22', '10.0.8', '10.1.11'])(
  'the add-on refuses Storybook %s, and names the cure',
  (version) => {
    expect(() => checkStorybook(version)).toThrow(`and this is ${version}. Upgrade Storybook, or remove`);
  },
);

test.each(['10.2.0', '10.10.1', '11.0.0-beta.3', '11.1.0'])('it says nothing on Storybook %s', (version) => {
  expect(checkStorybook(version)).toBeUndefined();
});

test('it runs on a later Storybook, with a warning', () => {
  expect(checkStorybook('12.0.0')).toContain('and this is 12.0.0. If it misbehaves');
});
