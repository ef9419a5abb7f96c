/** @typedef {Awaited<ReturnType<typeof openSession>>} Session */

/** Long enough for work that waits for a resize to settle, so that putting work off does not hide it. */
const SETTLE = 300;

/**
 * Gives a contender a page of its own, so that it pays for nobody else's garbage, style sheets or listeners.
 * @param {import('playwright').Browser} browser
 * @param {string} origin
 * @param {import('./rows.mjs').Contender} contender
 */
export async function openSession(browser, origin, contender) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, hasTouch: true });
  page.on('pageerror', (error) => {
    throw error;
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(origin);

  const scenario = await page.evaluateHandle(
    async ({ url, scenario, options }) =>
      /** @type {import('./page/scenario.ts').Scenario} */ ((await import(url))[scenario](options)),
    { url: '/scenarios.js', ...contender },
  );

  /** @param {'before' | 'run'} step */
  const perform = (step) =>
    scenario.evaluate(
      async (steps, { step, settle }) => {
        const result = await steps[step]?.();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        await new Promise((resolve) => setTimeout(resolve, settle));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return result;
      },
      { step, settle: SETTLE },
    );
  const touchAt = await scenario.evaluate((steps) => steps.touchAt);

  return {
    contender,
    cdp,
    async prepare() {
      await perform('before');
      await cdp.send('HeapProfiler.collectGarbage');
    },
    async run() {
      if (touchAt) await page.touchscreen.tap(...touchAt);
      return perform('run');
    },
    rects: () => scenario.evaluate((steps) => steps.rects?.()),
    close: () => page.close(),
  };
}
