import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PIPELINE } from '../../index.ts';

const MANUAL = readdirSync('docs').filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', 'egraph/README.md', ...MANUAL.map((name) => `docs/${name}`)];

const read = (path) => readFileSync(path, 'utf8');

function anchorsOf(page) {
  const headings = Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

it('lists the passes as the pipeline has them', () => {
  const rows = read('docs/passes.md')
    .replaceAll('\\', '')
    .match(/^\| `.*/gm);
  const rowOf = ({ name, level, summary }) => `| \`${name}\` | ${level ? `-O${level}` : ''} | ${summary} |`;
  expect(rows).toEqual(PIPELINE.map(rowOf));
});

it('lists every page in the README', () => {
  expect(MANUAL.filter((name) => !read('README.md').includes(`(docs/${name})`))).toEqual([]);
});

it.each(PAGES)('has no broken link in %s', (page) => {
  const broken = [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
