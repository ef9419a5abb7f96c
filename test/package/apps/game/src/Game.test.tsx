// Vitest and Jest both run this file.
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { getChildAtPoint, getDrawRect, RectEnvironment } from 'rectnode';
import { Game } from './Game';

/** Each is the canvas's reference size, so a unit is a px. */
const WIDE = { width: 1280, height: 720 };
const TALL = { width: 400, height: 800 };

const game = (viewport: typeof WIDE) => (
  <RectEnvironment viewport={viewport}>
    <Game />
  </RectEnvironment>
);
const button = (name: string) => screen.getByRole('button', { name });

const warnings: unknown[][] = [];
console.warn = console.error = (...parts) => void warnings.push(parts);
afterEach(() => expect(warnings.splice(0)).toEqual([]));

test('when moves and hides', () => {
  const { rerender } = render(game(WIDE));
  expect(getDrawRect(button('Fire'))).toEqual({ x: 1060, y: 500, width: 200, height: 200 });
  button('Map');
  rerender(game(TALL));
  expect(getDrawRect(button('Fire'))).toEqual({ x: 100, y: 580, width: 200, height: 200 });
  expect(screen.queryByRole('button', { name: 'Map' })).toBeNull();
});

test('mirror flips', async () => {
  render(game(WIDE));
  await userEvent.click(button('Swap hands'));
  expect(getDrawRect(button('Fire'))).toEqual({ x: 20, y: 500, width: 200, height: 200 });
});

test('hitShape gives up the corners', () => {
  render(game(WIDE));
  const hud = screen.getByTestId('hud');
  expect(getChildAtPoint(hud, [1160, 510], WIDE)).toBe(button('Fire'));
  expect(getChildAtPoint(hud, [1070, 510], WIDE)).not.toBe(button('Fire'));
});

test('a shaped control, a tap control and a marker are each pressed once', async () => {
  render(game(WIDE));
  for (const name of ['Fire', 'Chest', 'Castle']) await userEvent.click(button(name));
  expect(screen.getByRole('status').textContent).toBe('fire, chest, castle');
});

test('a marker is at its point', () => {
  render(game(WIDE));
  expect(getDrawRect(button('Castle'))).toEqual({ x: 580, y: 150, width: 120, height: 60 });
});
