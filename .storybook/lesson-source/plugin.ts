import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Plugin } from 'vite';
import type { LessonSource } from '../../stories/kit/whole-code.ts';
import { joinModules } from './modules.ts';
import { flatRules } from './rules.ts';

const QUERY = '?lesson';
const SHARED_STYLES = join(import.meta.dirname, '../../stories/kit/lesson.css');

/** Importing `./FirstHud.tsx?lesson` gives the source of `FirstHud`, and of all that it needs from our own files. */
export const lessonSource = (): Plugin => ({
  name: 'lesson-source',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(QUERY)) return;
    const path = id.slice(0, -QUERY.length);
    const read = (file: string): string => {
      this.addWatchFile(file);
      return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
    };
    const { name } = parse(path);
    const { stylesheets, ...code } = joinModules(path, name, read);
    const rules = [...new Set([SHARED_STYLES, ...stylesheets])].flatMap((file) => flatRules(read(file)));
    return `export default ${JSON.stringify({ name, ...code, rules } satisfies LessonSource)};`;
  },
});
