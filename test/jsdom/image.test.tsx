import { fireEvent, render, screen } from '@testing-library/react';
import { getDrawRect, RectCanvas, RectImage } from 'rectnode';
import { expect, test, vi } from 'vitest';

test("a picture has its name, its press and its sprite's rect", () => {
  const onPress = vi.fn();
  const frame = { x: 8, y: 8, width: 16, height: 24 };
  render(
    <RectCanvas referenceSize={[400, 300]}>
      <RectImage as="button" src="/sheet.png" alt="Sword" frame={frame} imageScale={2} tint="gold" onPress={onPress} />
      <RectImage src="/panel.png" slice={8} tile fill={0.5} anchor="stretch" />
    </RectCanvas>,
  );
  const button = screen.getByRole('button', { name: 'Sword' });
  fireEvent.click(screen.getByRole('img'));
  expect(onPress).toHaveBeenCalledOnce();
  expect(getDrawRect(button)).toEqual({ x: 184, y: 126, width: 32, height: 48 });
});
