/** Reading a Storybook's index, and choosing from it. */
import picomatch from 'picomatch';
import { UserError } from '../command.ts';

export interface Story {
  id: string;
  /** Such as "Examples/Game HUD". */
  title: string;
  name: string;
}

/** The stories in the text of an `index.json`, or undefined if it is not a Storybook's. */
export function storiesIn(text: string): Story[] | undefined {
  try {
    const { v, entries } = JSON.parse(text) as { v?: number; entries: Record<string, Story & { type: string }> };
    return typeof v === 'number' ? Object.values(entries).filter(({ type }) => type === 'story') : undefined;
  } catch {
    return undefined;
  }
}

/** A title is not a path: a wildcard runs across its slashes, so picomatch is shown another character for them. */
const flatten = (text: string): string => text.replaceAll('/', '\u2215');

/** Only `*`, `?` and `{a,b}` are special, since a story may well be called "Wide (16:9)" or "[WIP] Shop". */
function matcherOf(glob: string): (text: string) => boolean {
  const escaped = flatten(glob).replace(/[()[\]!+@|^$".\\]/g, '\\$&');
  const isMatch = picomatch(escaped, { nocase: true, dot: true, windows: false, fastpaths: false });
  return (text) => isMatch(flatten(text));
}

/** The stories that match any of the globs, or all if there are none. A glob that matches nothing is a mistake. */
export function chooseStories(stories: Story[], globs: string[]): Story[] {
  if (globs.length === 0) return stories;
  const chosen = globs.flatMap((glob) => {
    const isMatch = glob === '' ? () => false : matcherOf(glob);
    const matches = stories.filter(({ id, title, name }) => [id, title, `${title}/${name}`].some(isMatch));
    if (matches.length > 0) return matches;
    const example = stories[0] ? `, such as "${stories[0].id}" or "${stories[0].title}/*"` : '';
    throw new UserError(`No story matches --stories ${JSON.stringify(glob)}. Match a whole id or title${example}.`);
  });
  return stories.filter((story) => chosen.includes(story));
}
