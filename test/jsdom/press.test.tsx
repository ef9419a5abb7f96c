import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { RectNode } from 'rectnode';
import { describe, expect, test, vi } from 'vitest';

const typeIn = (keys: string) => (element: HTMLElement) => {
  element.focus();
  return userEvent.keyboard(keys);
};

const WAYS: Record<string, (element: HTMLElement) => unknown> = {
  'userEvent.click': (element) => userEvent.click(element),
  "userEvent's finger": (target) => userEvent.pointer({ keys: '[TouchA]', target }),
  'fireEvent.click': (element) => fireEvent.click(element),
  'element.click()': (element) => element.click(),
  Enter: typeIn('{Enter}'),
  Space: typeIn(' '),
};

describe.each(['div', 'button'] as const)('on a %s', (tag) => {
  async function pressesAfter(act: (element: HTMLElement) => unknown, disabled: boolean): Promise<number> {
    const onPress = vi.fn();
    render(<RectNode as={tag} width={20} height={20} hitSlop={8} disabled={disabled} onPress={onPress} />);
    await act(screen.getByRole('button'));
    const atOnce = onPress.mock.calls.length;
    // Longer than a release waits for its click.
    await new Promise((resolve) => setTimeout(resolve, 280));
    expect(onPress).toHaveBeenCalledTimes(atOnce);
    return atOnce;
  }

  test.each(Object.entries(WAYS))('%s presses once', async (_, act) => {
    expect(await pressesAfter(act, false)).toBe(1);
  });

  test.each(Object.entries(WAYS))('%s does not press a disabled node', async (_, act) => {
    expect(await pressesAfter(act, true)).toBe(0);
  });
});
