import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { auditPage, type AuditPageOptions } from 'rectnode/playwright';

const SIZE = { width: 900, height: 600 };
test.use({ viewport: SIZE });

const overlapAt = (widths: string) => `score overlaps timer at ${widths} (height 700)`;
const OVERLAP = overlapAt('widths 320 to 511');
const ON_PHONES = ['Small phone (320 by 568)', 'Phone (390 by 844)', 'Large phone (430 by 932)'].map(
  (phone) => `score overlaps timer on ${phone}`,
);

async function open(page: Page, name: string) {
  await page.goto('/');
  await page.getByRole('button', { name }).click();
}

const messagesOf = async (page: Page, options: AuditPageOptions = { widths: [320, 700] }) =>
  (await auditPage(page, options)).map(({ message }) => message);

const complaints: string[] = [];
test.beforeEach(({ page }) => {
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (/warning|error/.test(message.type()) && !/favicon/.test(message.location().url))
      complaints.push(message.text());
  });
});
test.afterEach(() => expect(complaints.splice(0)).toEqual([]));

test('with no options it audits every width and device, under a strict content policy', async ({ page }) => {
  await open(page, 'Hud');
  const findings = await auditPage(page);
  expect(findings.map(({ message }) => message)).toEqual([OVERLAP, ...ON_PHONES]);
  expect(findings.coverage).toMatchObject({ nodes: 2, screens: 2241 + 10, unseen: [] });
});

for (const [name, message] of Object.entries({
  Banner: 'banner leaves the screen at widths 613 to 640 (height 700)',
  Listener: overlapAt('width 400'),
  Reader: overlapAt('width 400'),
  Band: overlapAt('widths 601 to 603'),
})) {
  test(`it finds the few widths at which ${name} breaks`, async ({ page }) => {
    await open(page, name);
    expect(await messagesOf(page)).toEqual([message]);
  });
}

test('it follows a script that changes the page at every few px, without resizing to each', async ({ page }) => {
  await open(page, 'Restless');
  await page.evaluate(() => addEventListener('resize', ({ isTrusted }) => isTrusted && (document.title += '+')));
  const findings = await auditPage(page, { widths: [320, 900] });
  expect(findings.map(({ message }) => message)).toEqual([overlapAt('widths 320 to 519')]);
  expect(findings.coverage.unseen).toEqual([
    expect.stringContaining('A script changes the page at nearly every width'),
  ]);
  expect((await page.title()).length).toBeLessThan(150);
});

test('a follower is not taken for such a script, and hides no fault of one', async ({ page }) => {
  await open(page, 'Hinted');
  const findings = await auditPage(page, { widths: [320, 900] });
  expect(findings.map(({ message }) => message)).toEqual([overlapAt('width 600')]);
  expect(findings.coverage.unseen).toEqual([]);
});

test('it waits for a debounced listener', async ({ page }) => {
  await open(page, 'Debounced');
  expect(await messagesOf(page, { widths: [440, 460] })).toEqual([overlapAt('widths 440 to 449')]);
});

test('it leaves size, state, scrolling and focus as they were, though it takes pictures', async ({ page }, info) => {
  await open(page, 'Inventory');
  await page.locator('[data-rect-node=list]').hover();
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => [...document.querySelectorAll('*')].some(({ scrollTop }) => scrollTop === 300));
  await page.getByLabel('Note').fill('potion');
  await page.keyboard.press('ArrowLeft');
  const state = () =>
    page.evaluate(() => ({
      size: [innerWidth, innerHeight],
      html: document.documentElement.outerHTML,
      scrolling: [...document.querySelectorAll('*')].map(({ scrollTop }) => scrollTop),
      globals: [Object.keys(window), `${requestAnimationFrame}`, document.adoptedStyleSheets.length],
    }));
  const before = await state();

  const messages = await messagesOf(page, { widths: [320, 450], report: info.outputPath('report') });
  expect(messages).toEqual(['chest leaves the screen at widths 320 to 359 (height 700)']);
  expect(await state()).toEqual(before);
  expect(page.viewportSize()).toEqual(SIZE);
  await page.keyboard.type('!');
  await expect(page.getByLabel('Note')).toHaveValue('potio!n');
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Note')).toBeHidden();
});

test('mend gives the props with each finding and in the report, and applies none', async ({ page }, info) => {
  await open(page, 'Hud');
  // A declaration that React takes off and puts back comes last in its attribute.
  const inOrder = (style: string) =>
    style
      .match(/\w[^;]*/g)!
      .sort()
      .join();
  const markup = async () => (await page.locator('#root').innerHTML()).replace(/(?<=style=")[^"]+/g, inOrder);
  const before = await markup();
  const findings = await auditPage(page, { widths: [490, 530], mend: true, report: info.outputPath('report') });
  expect(findings).toMatchObject([
    { message: overlapAt('widths 490 to 511'), mend: expect.stringContaining('<RectNode') },
  ]);
  expect(findings.mends).toMatchObject([{ jsx: findings[0]!.mend, changes: [{ node: expect.any(String) }] }]);
  expect(readFileSync(info.outputPath('report/index.html'), 'utf8')).toContain('<b>After</b>');
  expect(await markup()).toBe(before);
});

test('it can be called twice at once, and again after a navigation', async ({ page }) => {
  await open(page, 'Hud');
  expect(await Promise.all([messagesOf(page), messagesOf(page, { widths: [500, 520] })])).toEqual([
    [OVERLAP],
    [overlapAt('widths 500 to 511')],
  ]);
  await open(page, 'Map');
  expect(await auditPage(page, { widths: [320, 400] })).toEqual([]);
  expect(page.viewportSize()).toEqual(SIZE);
});

test('it audits a page whose clock is stopped', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, 'Hud');
  await page.clock.pauseAt(60_000);
  expect(await messagesOf(page)).toEqual([OVERLAP]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2.625 });

  test('it finds the same', async ({ page }) => {
    await open(page, 'Inventory');
    expect(await messagesOf(page, { widths: [320, 450] })).toEqual([
      'chest leaves the screen at widths 320 to 359 (height 700)',
    ]);
    expect(await page.evaluate(() => [innerWidth, innerHeight, visualViewport!.scale])).toEqual([390, 664, 1]);
  });

  test('it refuses a page that is laid out wider than the phone', async ({ page }) => {
    await open(page, 'Hud');
    await page.locator('meta[name=viewport]').evaluate((meta) => meta.setAttribute('content', 'width=980'));
    await expect(auditPage(page)).rejects.toThrow(/320 px wide lays it out 980 px wide.*<meta name="viewport"/);
    expect(page.viewportSize()).toEqual({ width: 390, height: 664 });
  });
});

test.describe('it rejects', () => {
  test('a page with no canvas, and says so in the report', async ({ page }, info) => {
    await page.goto('/');
    const audit = auditPage(page, { name: 'Menu', report: info.outputPath('report') });
    await expect(audit).rejects.toThrow('Menu could not be audited. It has no RectCanvas and no RectNode');
    expect(readFileSync(info.outputPath('report/index.html'), 'utf8')).toContain('1 screen could not be audited.');
  });

  test('a page that throws at some width', async ({ page }) => {
    await open(page, 'Fragile');
    await expect(auditPage(page, { widths: [320, 400] })).rejects.toThrow('It threw while it was resized: too narrow');
    expect(complaints.splice(0)).toContain('too narrow');
    expect(page.viewportSize()).toEqual(SIZE);
  });

  test('a page that goes elsewhere meanwhile', async ({ page }) => {
    await open(page, 'Hud');
    await page.evaluate(() => addEventListener('resize', () => location.reload(), { once: true }));
    await expect(auditPage(page)).rejects.toThrow('It reloaded, or went to another page, during the audit.');
    expect(page.viewportSize()).toEqual(SIZE);
  });

  test('with the reason of its signal', async ({ page }) => {
    await open(page, 'Hud');
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('enough'));
    await expect(auditPage(page, { widths: [320, 330], signal: controller.signal, onProgress })).rejects.toThrow(
      /^enough$/,
    );
    expect(await page.evaluate(() => innerWidth)).toBe(SIZE.width);
  });

  test('bad options, before it touches the page', async ({ page }) => {
    const refusals: [object, RegExp][] = [
      [{ baseline: 'known.json' }, /baseline needs a name/],
      [{ name: 'Hud', updateBaseline: true }, /updateBaseline needs a baseline/],
      [
        { name: 'Hud', baseline: 'none.json' },
        /There is no baseline none\.json\. Add updateBaseline: true to write it/,
      ],
      [{ name: '' }, /name is ""\. Use a name/],
      [{ widths: [700, 320] }, /"auditPage": widths is \[700, 320\]/],
      [{ baselines: 'known.json' }, /there is no option "baselines"\. Use widths, .*, baseline, /],
      [{ report: '.' }, /would replace index\.html, which is not a report/],
    ];
    for (const [options, message] of refusals) await expect(auditPage(page, options)).rejects.toThrow(message);
  });
});
