/**
 * For a story whose text lies over a picture. axe reads styles, so it can only call that text's contrast inconclusive.
 * test/window/contrast.test.mjs measures it from the pixels instead, in every story that has these parameters.
 */
export const overAPicture = { a11y: { config: { rules: [{ id: 'color-contrast', enabled: false }] } } };
