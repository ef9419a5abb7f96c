/**
 * Throws for a Storybook that is too old, and returns a warning for one that is newer than any we test.
 * A peer range cannot say this: it would keep the whole library out of an app that does not use the add-on.
 */
export function checkStorybook(version: string): string | undefined {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const facts = `rectnode: the add-on works with Storybook 10.2 to 11, and this is ${version}.`;
  const removal =
    "remove 'rectnode/storybook' from the addons in .storybook/main. The rest of rectnode works without it.";
  // 10.0 lacks the toolbar's components, and 10.1 zooms by restyling the story, which changes the layout under review.
  if (major < 10 || (major === 10 && minor < 2)) throw new Error(`${facts} Upgrade Storybook, or ${removal}`);
  return major > 11 ? `${facts} If it misbehaves, upgrade rectnode, or ${removal}` : undefined;
}
