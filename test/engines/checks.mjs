import assert from 'node:assert/strict';

/**
 * @typedef {typeof import('./page/index.ts')} Page
 * @typedef {<Name extends keyof Page>(name: Name, ...args: Parameters<Page[Name]>) => Promise<Awaited<ReturnType<Page[Name]>>>} Call
 * @typedef {{ driver: import('./drivers/driver.ts').Driver, call: Call, server: typeof import('./server.tsx'), engine: string, origin: string }} Tools
 */

const LAYOUT_SCENES = 100;
const ADAPTIVE_SCENES = 25;
const FOLLOWER_SCENES = 12;
const CROWDED_SCENES = 6;
const POINTS_A_SCENE = 20;

/** @param {number} count */
const seeds = (count) => Array(count).keys();

/** @param {string[]} faults */
function assertNone(faults) {
  assert.ok(faults.length === 0, `${faults.length} lines of differences, first:\n${faults.slice(0, 16).join('\n')}`);
}

/**
 * The first seeds whose scenes are clear of the difference in WebKit that docs/limits.md describes.
 * @param {Tools} tools
 */
async function layoutSeeds({ call, engine }) {
  const found = [];
  for (let seed = 0; found.length < LAYOUT_SCENES; seed++) {
    if (engine !== 'webkit' || !(await call('widensInWebKit', seed))) found.push(seed);
  }
  return found;
}

/** @param {Tools} tools */
export async function checkParity(tools) {
  const faults = [];
  for (const seed of await layoutSeeds(tools)) faults.push(...(await tools.call('parity', seed)));
  assertNone(faults);
}

/** @param {Tools} tools */
export async function checkServerHtml(tools) {
  const { call, server } = tools;
  const faults = [];
  for (const seed of await layoutSeeds(tools))
    faults.push(...(await call('scriptFree', seed, server.serverHtml(seed))));
  assertNone(faults);
}

/**
 * @param {Tools} tools
 * @param {'mounted' | 'server HTML'} way
 */
export async function checkAdaptive({ call, server, engine }, way) {
  const faults = [];
  for (let seed = 0, checked = 0; checked < ADAPTIVE_SCENES; seed++) {
    if (engine === 'webkit' && (await call('widensInWebKit', seed, true))) continue;
    checked++;
    faults.push(
      ...(await (way === 'mounted'
        ? call('adaptiveParity', seed)
        : call('adaptiveParity', seed, server.adaptiveHtml(seed)))),
    );
  }
  assertNone(faults);
}

/** @param {Tools} tools */
export async function checkFollowers({ call, engine }) {
  const faults = [];
  for (const seed of seeds(FOLLOWER_SCENES))
    faults.push(...(await call('followerFaults', seed, 0.25, engine === 'webkit')));
  for (const seed of seeds(FOLLOWER_SCENES / 2)) faults.push(...(await call('faultsOfTwoMoves', seed, 0.25)));
  assertNone(faults);
}

/** @param {Tools} tools */
export async function checkHolding({ call, driver }) {
  for (const tag of /** @type {const} */ (['div', 'button'])) {
    for (const key of [' ', 'Enter']) {
      await call('holdable', tag);
      await driver.key(key);
      const events = await call('takeHolds');
      assert.deepEqual(events, ['start', 'end', 'press'], `"${key}" on a ${tag}`);
    }
  }
}

/** @param {Tools} tools */
export async function checkContainers({ call }) {
  const faults = [];
  for (const title of await call('containerCases')) {
    for (const scale of [1, 1.5]) faults.push(...(await call('container', title, scale)));
  }
  assertNone(faults);
}

/**
 * @param {Tools} tools
 * @param {import('rectnode/core').PointerKind} pointer
 */
export async function checkHitRule({ driver, call }, pointer) {
  const faults = [];
  for (const seed of seeds(CROWDED_SCENES)) {
    for (const { point, expected, finger } of await call('crowd', seed, pointer, POINTS_A_SCENE)) {
      await (pointer === 'mouse' ? driver.mouse(point) : driver.tap?.(point));
      const log = await call('takeLog');
      const place = `crowdedScene(${seed}) at ${point}`;
      if (String(log) !== String(expected)) faults.push(`${place}: expected [${expected}], got [${log}]`);
      if (finger.live !== finger.core) faults.push(`${place}: getChildAtPoint ${finger.live}, nodeAt ${finger.core}`);
    }
  }
  assertNone(faults);
}

/** @param {Tools} tools */
export async function checkDragScroll({ driver, call }) {
  await call('list');
  await driver.mouse([50, 125]);
  assert.deepEqual(await call('takeLog'), ['click row 2', 'press row 2']);

  await driver.mouse([50, 175], [50, 160], [50, 120], [50, 75]);
  const presses = (await call('takeLog')).filter((entry) => entry.startsWith('press'));
  assert.deepEqual(presses, []);
  // The first 15 px cross the pan threshold, and may or may not count.
  const scrolled = await call('listScroll');
  assert.ok(scrolled >= 85 && scrolled <= 100, `A drag of 100 px scrolled ${scrolled} px.`);
}

/** @param {Tools} tools */
export async function checkTapControls({ driver, call }) {
  const { mouse, wheel } = driver;
  const gestures = [
    () => mouse([400, 300], [403, 300], [406, 300], [440, 320], [520, 345]),
    () => mouse([428, 300], [440, 320], [520, 345]),
    ...(wheel ? [() => wheel([428, 300], -120)] : []),
  ];
  for (const camera of /** @type {const} */ (['Leaflet', 'OrbitControls'])) {
    await call('showCamera', camera, 'none');
    const resting = await call('cameraPose');
    for (const gesture of gestures) {
      await call('showCamera', camera, 'none');
      await gesture();
      const bare = await call('cameraPose');
      assert.notEqual(bare, resting, `${camera}: ${gesture}`);
      await call('takeLog');
      for (const place of /** @type {const} */ (['beside', 'inside'])) {
        await call('showCamera', camera, place);
        await gesture();
        assert.deepEqual(
          [await call('cameraPose'), await call('takeLog')],
          [bare, []],
          `${place} ${camera}: ${gesture}`,
        );
      }
    }
    for (const place of /** @type {const} */ (['beside', 'inside'])) {
      await call('showCamera', camera, place);
      await mouse([428, 300]);
      assert.deepEqual(
        [await call('cameraPose'), await call('takeLog')],
        [resting, ['press pin']],
        `${place} ${camera}`,
      );
    }
  }
}

/** @typedef {import('./page/take-css-away.ts').Way} Way */

const SCALED_MODES = /** @type {const} */ (['expand', 'shrink', 'match', 'letterbox']);

/**
 * Shows that `cssAlone` can tell working CSS from broken, which the checks of the script path rest on.
 * @param {Tools} tools
 */
export async function checkCssAlone({ call }) {
  for (const mode of SCALED_MODES) assertNone((await call('cssAlone', mode)).faults);
}

/**
 * Breaks the stage's CSS and proves that it is broken. With no way given, the engine must be one that breaks it itself.
 * @param {Call} call
 * @param {Way} [way]
 */
async function breakCss(call, way) {
  if (way) await call('takeCssAway', way);
  for (const mode of SCALED_MODES) {
    const { faults, transform } = await call('cssAlone', mode);
    assert.ok(faults.length > 0, `The CSS was not taken away: ${mode} is right without script.`);
    if (way) assert.equal(transform === 'none', way === 'dropped', `${way}, ${mode}: the transform is ${transform}.`);
  }
}

/**
 * @param {Tools} tools
 * @param {Way} [way]
 */
export async function checkScriptPath({ call, server }, way) {
  await breakCss(call, way);
  const faults = [];
  for (const title of await call('scriptPathCases')) faults.push(...(await call('scriptPath', title)));
  for (const mode of SCALED_MODES) faults.push(...(await call('scriptPathHydrated', mode, server.nestHtml(mode))));
  assertNone(faults);
}

/**
 * @param {Tools} tools
 * @param {Way} [way]
 */
export async function checkScriptPathMargins({ driver, call }, way) {
  await breakCss(call, way);
  const faults = [];
  for (const mode of SCALED_MODES) {
    for (const pointer of /** @type {import('rectnode/core').PointerKind[]} */ (
      driver.tap ? ['mouse', 'touch'] : ['mouse']
    )) {
      for (const { point, expected } of await call('marginProbes', mode, pointer)) {
        await (pointer === 'mouse' ? driver.mouse(point) : driver.tap?.(point));
        const log = await call('takeLog');
        if (String(log) !== String(expected))
          faults.push(`${mode}, ${pointer} at ${point}: expected [${expected}], got [${log}]`);
      }
    }
  }
  assertNone(faults);
}

/** @param {Tools} tools */
export async function checkFocus({ driver, call }) {
  const faults = [];
  // A page that has not been clicked may not have the keyboard.
  await driver.mouse([900, 5]);
  for (const title of await call('focusCases')) {
    const { keys, expected } = await call('focusCase', title);
    const walked = [await call('focusedId')];
    for (const key of keys) {
      await driver.key(key);
      walked.push(await call('focusedId'));
    }
    if (String(walked) !== String(expected)) faults.push(`${title}: expected ${expected}, got ${walked}`);
  }
  assertNone(faults);
}
