/** From what the user typed to the list of pages to audit. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, UserError } from '../command.ts';
import { destinationOf } from './files.ts';
import { serveFolder } from './serve.ts';
import { isWebAddress, type Settings } from './settings.ts';
import { chooseStories, storiesIn, type Story } from './stories.ts';

export interface Target {
  /** A story's id, a page's address from the first slash on, or a screen's name. It is the same on any host. */
  id: string;
  /** What a person calls it. */
  title: string;
  url: string;
  /** A screen is a page as a test has left it, for `auditPage`. */
  noun: 'story' | 'page' | 'screen';
}

export interface Site {
  /** The URL or path, as it was typed. */
  name: string;
  /** What a baseline calls it: a server's address, or a folder's path from the baseline's own folder. */
  id: string;
  noun: Target['noun'];
  targets: Target[];
  /** The folder that is served for the run, if any. */
  folder?: string;
  /** Whether an id is of a story that this Storybook does not have. */
  hasLost(id: string): boolean;
  close(): void;
}

type Listing = Pick<Site, 'id' | 'noun' | 'targets' | 'hasLost'>;

interface Reply {
  /** After any redirects. */
  url: URL;
  text: string;
}

async function get(url: URL, { timeoutSeconds }: Settings): Promise<Reply> {
  try {
    const headers = { accept: 'text/html,*/*' };
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(timeoutSeconds * 1000) });
    return { url: new URL(response.url + url.hash), text: await response.text() };
  } catch (error) {
    const { cause = error } = error as { cause?: NodeJS.ErrnoException };
    const reason = messageOf(cause) || (cause as NodeJS.ErrnoException).code;
    throw new UserError(`Nothing answered at ${url} (${reason}). Check the address, and that its server is running.`);
  }
}

/** Where the files of a Storybook would be, if this were its front page or its preview. */
function storybookRootOf({ origin, pathname }: URL): URL {
  return new URL(origin + pathname.replace(/\/((index|iframe)\.html)?$|$/, '/'));
}

function storyTarget({ id, title, name }: Story, root: URL): Target {
  // The accessibility add-on would otherwise spend up to seconds on each story.
  const query = `id=${encodeURIComponent(id)}&viewMode=story&globals=a11y.manual:!true`;
  return { id, title: `${title}/${name}`, url: new URL(`iframe.html?${query}`, root).href, noun: 'story' };
}

async function list(address: URL, settings: Settings): Promise<Listing> {
  const front = await get(address, settings);
  const root = storybookRootOf(front.url);
  const indexUrl = new URL('index.json', root);
  const stories = storiesIn((await get(indexUrl, settings)).text);
  if (stories) {
    // The address of one story's own frame means that story.
    const only = address.pathname.endsWith('/iframe.html') ? address.searchParams.getAll('id') : [];
    return {
      id: storybookRootOf(address).href,
      noun: 'story',
      targets: chooseStories(chooseStories(stories, only), settings.stories).map((story) => storyTarget(story, root)),
      hasLost: (id) => !id.startsWith('/') && !stories.some((story) => story.id === id),
    };
  }
  if (front.text.includes('sb-manager/runtime.js')) {
    throw new UserError(`${settings.source} is a Storybook, but its index.json cannot be read. Build it again.`);
  }
  if (settings.stories.length > 0) {
    throw new UserError(`--stories needs a Storybook, and ${settings.source} has no Storybook's index.json.`);
  }
  const id = address.pathname.replace(/\/index\.html$/, '/') + address.search + address.hash;
  const page: Target = { id, title: id, url: front.url.href, noun: 'page' };
  return { id: `${address.origin}/`, noun: 'page', targets: [page], hasLost: () => false };
}

/** The folder to serve, and the page in it, with any query or hash. */
function locate(source: string): { folder: string; page: string } {
  const path = resolve(source.startsWith('file://') ? fileURLToPath(source) : source);
  if (!existsSync(path)) {
    const [, file, query] = /^([^?#]+)([?#].*)$/.exec(source) ?? [];
    if (file) {
      const { folder, page } = locate(file);
      return { folder, page: page + query };
    }
    const cure = /^([\w.-]+:\d|www\.|\w+:\/\/)/.test(source)
      ? 'A URL starts with http:// or https://'
      : 'Build it first';
    throw new UserError(`There is no folder ${source}. ${cure}.`);
  }
  if (statSync(path).isDirectory()) {
    if (existsSync(join(path, 'index.html')) || existsSync(join(path, 'iframe.html')))
      return { folder: path, page: '' };
    throw new UserError(`${source} has no index.html. Name the folder that a build writes, such as storybook-static.`);
  }
  if (/\.html?$/i.test(path)) return { folder: dirname(path), page: encodeURIComponent(basename(path)) };
  throw new UserError(`${source} is neither a folder nor an HTML file.`);
}

/** The same wherever the command is run from, wherever the project is checked out, and on any system. */
async function idOfFolder(folder: string, baseline: string | undefined): Promise<string> {
  // What is wrong with the baseline's path is told when it is read.
  const from = baseline ? dirname(await destinationOf(baseline).catch(() => baseline)) : '.';
  const path = relative(from, await destinationOf(folder));
  return path.replaceAll(sep, '/').normalize() || '.';
}

export async function openSite(settings: Settings): Promise<Site> {
  const { source: name } = settings;
  if (isWebAddress(name)) {
    const address = new URL(name);
    if (address.username || address.password) {
      throw new UserError('The URL holds a name or a password, which reports would show. Audit the built folder.');
    }
    return { name, ...(await list(address, settings)), close() {} };
  }
  const { folder, page } = locate(name);
  const { origin, close } = await serveFolder(folder);
  try {
    const listing = await list(new URL(`${origin}/${page}`), settings);
    return { ...listing, name, id: await idOfFolder(folder, settings.baseline), folder, close };
  } catch (error) {
    close();
    throw error;
  }
}
