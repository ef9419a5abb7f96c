import { screen } from '@testing-library/dom';
import { expect, onTestFinished, test } from 'vitest';
import { GameHud } from '../../../stories/examples/game/GameHud.tsx';
import { centerOf, keys, mouse } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { PATIENT, PHONE, valueOf } from './helpers.ts';

const heroX = (): number => centerOf(byName('hero'))[0];

async function expectToStand(): Promise<void> {
  await frame();
  const before = heroX();
  for (let count = 0; count < 6; count++) await frame();
  expect(heroX()).toBe(before);
}

async function walkLeft(): Promise<void> {
  await frame();
  const start = heroX();
  await keys.down('ArrowLeft');
  await expect.poll(heroX, PATIENT).toBeLessThan(start - 1);
}

test('the keys work with no click, and the page hears only those that the game does not use', async () => {
  const heard: string[] = [];
  const listen = ({ key }: KeyboardEvent) => heard.push(key);
  window.addEventListener('keydown', listen);
  onTestFinished(() => window.removeEventListener('keydown', listen));
  render(<GameHud autoFocus />, PHONE);

  await keys.press('Alt+2');
  for (const key of ['1', '3', 'a', 'ArrowUp', 'x']) await keys.press(key);
  await expect.poll(() => valueOf('health'), PATIENT).toBe(100);
  expect(byName('Frost').ariaDisabled).toBe('false');
  expect(heard).toEqual(['Alt', '2', 'x']);
});

test('a key that is released outside does not stay held, nor come back after a restart', async () => {
  render(
    <>
      <GameHud autoFocus />
      <input style={{ position: 'absolute', left: 400 }} />
    </>,
    PHONE,
  );
  await walkLeft();
  await mouse.click(centerOf(screen.getByRole('textbox')));
  await keys.up('ArrowLeft');
  await expectToStand();

  await mouse.click(centerOf(byName('pause')));
  await mouse.click(centerOf(await screen.findByRole('button', { name: 'Start again' })));
  await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
  const start = heroX();
  await keys.down('ArrowRight');
  await expect.poll(heroX, PATIENT).toBeGreaterThan(start + 1);
});

test('Escape pauses and resumes, and a key released meanwhile is let go', async () => {
  render(<GameHud autoFocus />, { ...PHONE, strict: true });
  await walkLeft();
  await keys.press('Escape');
  await expect.poll(() => document.activeElement).toBe(await screen.findByRole('button', { name: 'Resume' }));
  await keys.up('ArrowLeft');
  await keys.press('Escape');
  await expect.poll(() => document.activeElement).toBe(byName('Firebolt'));
  await expectToStand();
  await walkLeft();
});
