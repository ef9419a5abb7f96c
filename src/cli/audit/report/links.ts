import { relative, sep } from 'node:path';
import { orientationOf } from '../../../review/devices.ts';
import { onDevice } from '../../../storybook/globals.ts';
import type { Picture } from '../picture.ts';
import type { Site, Target } from '../site.ts';

/** The address that opens a target, on a screen if it is a story. No address leads to where a test had got to. */
export type Linker = (target: Target, screen?: Picture['screen']) => string | undefined;

/** Storybook's own viewport tool takes the size. Our add-on, where there is one, adds a device's insets. */
function globalsFor(screen: Picture['screen']): string {
  const globals = {
    'viewport.value': `${Math.round(screen.width)}-${Math.round(screen.height)}`,
    ...(screen.name && onDevice(screen.name, orientationOf(screen))),
  };
  return Object.entries(globals)
    .map(([name, value]) => `${name}:${encodeURIComponent(value)}`)
    .join(';');
}

/** A folder's server is gone by the time that anyone reads the report, so links to it go by way of the folder. */
export function createLinker({ folder }: Site, reportFolder: string, publicUrl: string | undefined): Linker {
  const published = publicUrl?.replace(/\/?((index|iframe)\.html)?([?#].*)?$/, '/');
  const local =
    folder &&
    `${['.', ...relative(reportFolder, folder).split(sep).filter(Boolean).map(encodeURIComponent)].join('/')}/`;
  return ({ id, url, noun }, screen) => {
    if (noun === 'screen') return undefined;
    if (noun === 'page') {
      if (published) return published + id.slice(1);
      return local ? local + (id.slice(1) || 'index.html') : url;
    }
    const front = published ?? (local ? `${local}index.html` : new URL('.', url).href);
    return `${front}?path=/story/${encodeURIComponent(id)}${screen ? `&globals=${globalsFor(screen)}` : ''}`;
  };
}
