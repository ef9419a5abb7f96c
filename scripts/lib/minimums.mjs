/** The oldest browsers that docs/limits.md names, under the names that MDN's data and the bundler share. */
export const MINIMUMS = { chrome: 105, firefox: 115, safari: 16.4 };

/** What an app loads must also run on televisions of 2023. */
export const APP_MINIMUMS = { ...MINIMUMS, chrome: 94 };

/**
 * The build rewrites any syntax that is newer. ES2022's is whole from Chrome 94, Firefox 93 and Safari 16.4.
 * Given `chrome94` instead, it rewrites class fields too, with a helper from a package that apps do not have.
 */
export const BUILD_TARGET = 'es2022';
