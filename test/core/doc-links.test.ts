import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../scripts/lib/project.mjs';

const pages = readdirSync(join(projectRoot, 'docs')).filter((file) => file.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...pages.map((file) => `docs/${file}`)];

const proseOf = (path: string) => readFileSync(path, 'utf8').replace(/^```[^]*?^```/gm, '');

const anchorsOf = (path: string) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const path = join(projectRoot, page);
  const links = [...proseOf(path).matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link!);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('every file that the architecture names exists', () => {
  const files = readdirSync(join(projectRoot, 'src'), { recursive: true, encoding: 'utf8' }).map(
    (file) => `/src/${file}`,
  );
  const named = [...proseOf(join(projectRoot, 'docs/architecture.md')).matchAll(/`([\w/.-]+\.tsx?)`/g)].map(
    ([, file]) => file!,
  );
  const exists = (name: string) =>
    existsSync(join(projectRoot, name)) || files.some((file) => file.endsWith(`/${name}`));
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((name) => !exists(name))).toEqual([]);
});
