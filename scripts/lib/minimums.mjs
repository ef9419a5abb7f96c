/** The oldest browsers that docs/limits.md names, under the names that MDN's data and the bundler share. */
export const MINIMUMS = { chrome: 105, firefox: 115, safari: 16.4 };

/** What an app loads must also run on televisions of 2023. */
export const APP_MINIMUMS = { ...MINIMUMS, chrome: 94 };

/** The build rewrites any syntax that is newer. */
export const BUILD_TARGET = Object.entries(APP_MINIMUMS).map(([browser, version]) => `${browser}${version}`);
