import { DropdownMenu } from 'radix-ui';
import { expect, test } from 'vitest';
import { at, focusedId, scoped } from '../support/focus-table.tsx';
import { plugPad } from '../support/pad.ts';
import { render } from '../support/render.tsx';

test.each([
  ['a plain button', <button id="trigger" />],
  ['a node', at('trigger', 0, 0)],
])("A opens Radix's menu from %s, and chooses an item once", async (_, trigger) => {
  let chosen = 0;
  const menu = (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger asChild children={trigger} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content>
          <DropdownMenu.Item id="save" onSelect={() => chosen++} children="Save" />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
  render(scoped(menu, { gamepad: true, autoFocus: true }));
  await expect.poll(focusedId).toBe('trigger');
  const pad = plugPad();
  await pad.press('A');
  await expect.poll(focusedId).toBe('save');
  await pad.press('A');
  await expect.poll(focusedId).toBe('trigger');
  expect(chosen).toBe(1);
});
