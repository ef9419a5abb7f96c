import { expect, test, type Page } from '@playwright/test';

/** Half the canvas's reference size, so a unit is half a px. */
test.use({ viewport: { width: 640, height: 360 }, hasTouch: true });

const button = (page: Page, name: string) => page.getByRole('button', { name });

async function expectBox(page: Page, name: string, expected: number[]) {
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  expect([x, y, width, height]).toEqual(expected.map((value) => expect.closeTo(value, 1)));
}

const complaints: string[] = [];
test.beforeEach(async ({ page }) => {
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => /warning|error/.test(message.type()) && complaints.push(message.text()));
  await page.goto('/');
});
test.afterEach(() => expect(complaints.splice(0)).toEqual([]));

test('when moves and hides', async ({ page }) => {
  await expectBox(page, 'Fire', [530, 250, 100, 100]);
  await expect(button(page, 'Map')).toBeVisible();
  await page.setViewportSize({ width: 400, height: 800 });
  await expect(button(page, 'Map')).toBeHidden();
  await expectBox(page, 'Fire', [100, 580, 200, 200]);
});

test('mirror flips', async ({ page }) => {
  await button(page, 'Swap hands').click();
  await expectBox(page, 'Fire', [10, 250, 100, 100]);
});

test('hitShape leaves the corners to the world', async ({ page }) => {
  await button(page, 'Fire').waitFor();
  await page.mouse.click(535, 255);
  await page.mouse.click(580, 255);
  await expect(page.getByRole('status')).toHaveText('world, fire');
});

for (const action of ['click', 'tap'] as const) {
  test(`a ${action} presses a shaped control, a tap control and a marker once, and not the world`, async ({ page }) => {
    for (const name of ['Fire', 'Chest', 'Castle']) await button(page, name)[action]();
    await expect(page.getByRole('status')).toHaveText('fire, chest, castle');
  });
}

test('a drag that begins on a tap control moves the world, and presses nothing', async ({ page }) => {
  await button(page, 'Chest').hover();
  await page.mouse.down();
  await page.mouse.move(200, 180, { steps: 10 });
  await page.mouse.up();
  await expect(page.getByTestId('world')).toHaveAttribute('data-camera', '200');
  await button(page, 'Fire').click();
  // The world may hear a click, as it does after a drag on bare ground.
  await expect(page.getByRole('status')).toHaveText(/^(world, )?fire$/);
});

test('a marker is at its point', async ({ page }) => {
  await expect(button(page, 'Castle')).toBeVisible();
  await expectBox(page, 'Castle', [290, 75, 60, 30]);
});
