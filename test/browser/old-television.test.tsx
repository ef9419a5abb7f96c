/** Chromium 94, simulated: script and stylesheets lose what it lacks, before anything has mounted. */
import { RectCanvas, RectNode, RectStack } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keys, touch } from '../support/input.ts';
import { byName, frame, render } from '../support/render.tsx';
import { expectAt } from './layout/helpers.tsx';

const UNKNOWN = /(?<=@)(layer|container)|(?<=:)(has|modal|popover-open)\b|anchor-center|revert-layer|translate(?=:)/g;

function becomeOld(): void {
  const { replaceSync } = CSSStyleSheet.prototype;
  vi.spyOn(CSSStyleSheet.prototype, 'replaceSync').mockImplementation(function (this: CSSStyleSheet, text) {
    replaceSync.call(this, text.replace(UNKNOWN, 'unknown'));
  });
  const findLast = Object.getOwnPropertyDescriptor(Array.prototype, 'findLast')!;
  Reflect.deleteProperty(Array.prototype, 'findLast');
  onTestFinished(() => {
    Object.defineProperty(Array.prototype, 'findLast', findLast);
    vi.restoreAllMocks();
  });
}

test('rows stay rows, what has no size is centred, and a remote and a finger press', async () => {
  becomeOld();
  const pressed: string[] = [];
  const poster = (name: string, touch?: 'tap') => (
    <RectNode name={name} width={200} height={100} touch={touch} onPress={() => pressed.push(name)} />
  );
  render(
    <RectCanvas referenceSize={[1600, 900]} scaleMode="letterbox">
      <RectFocusScope>
        <RectStack name="rail" direction="row">
          {poster('first')}
          {poster('second', 'tap')}
        </RectStack>
      </RectFocusScope>
    </RectCanvas>,
  );
  await frame();
  expect(getComputedStyle(byName('rail')).transform).not.toBe('none');
  expectAt('first', 300, 275, 100, 50);
  expectAt('second', 400, 275, 100, 50);
  byName('first').focus();
  await keys.press('ArrowRight');
  await keys.press('Enter');
  await touch.tap([450, 300]);
  await expect.poll(() => pressed).toEqual(['second', 'second']);
});
