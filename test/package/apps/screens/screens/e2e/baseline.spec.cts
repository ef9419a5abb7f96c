// It is CommonJS. test/package/audit-page.mjs runs it to record a baseline, and then to check against that.
import { expect, test } from '@playwright/test';
import { auditPage } from 'rectnode/playwright';

const { UPDATE, SCORE } = process.env;

for (const name of ['Hud', 'Map', 'Inventory', 'Banner']) {
  test(name, async ({ page }) => {
    await page.goto('/');
    if (SCORE) await page.evaluate((width) => (localStorage.score = width), SCORE);
    await page.getByRole('button', { name }).click();
    const files = { baseline: 'known.json', updateBaseline: !!UPDATE, report: 'report' };
    const findings = await auditPage(page, { name, widths: [320, 700], ...files });
    const widened = ['score overlaps timer at widths 320 to 551 (height 700)'];
    expect(findings.map(({ message }) => message)).toEqual(SCORE && name === 'Hud' ? widened : []);
  });
}
