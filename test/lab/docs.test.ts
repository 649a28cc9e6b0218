/** Follows the manual's pages: saves each file shown, runs each command, and compares what it prints. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { COMMAND } from '../support/command.ts';
import { inScratchFolder } from '../support/scratch.ts';

function normalised(text) {
  return text
    .replace(/(%[a-z]+)\d+/g, '$1')
    .replace(/[ \t]+/g, ' ')
    .trim();
}

/** A line of `...` stands for any lines, and `...` within a line for any text. */
function patternOf(lines) {
  const escaped = (text) => text.replace(/[^\w\s]/g, '\\$&');
  const parts = lines.map((line) =>
    line === '...' ? '(?:.*\\n)*' : ` ?${normalised(line).split('...').map(escaped).join('.*')}\\n`,
  );
  return new RegExp(`^${parts.join('') || '\\n'}$`);
}

function follow(page, cwd) {
  symlinkSync(resolve('examples'), join(cwd, 'examples'));
  let commands = 0;
  for (const [, language, block] of readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)\n```/gms)) {
    const [first, ...rest] = block.split('\n');
    if (language !== 'console') {
      writeFileSync(join(cwd, first.slice('// '.length)), block);
      continue;
    }
    const [program, ...args] = first.slice('$ '.length).replace('npx ', '').split(' ');
    const words = program === 'nanoptx' ? [COMMAND, ...args] : args;
    const { stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
    expect(`${normalised(stdout || stderr)}\n`, first).toMatch(patternOf(rest));
    commands++;
  }
  expect(commands).toBeGreaterThan(0);
}

it.each(['docs/experiments.md', 'docs/explain.md'])('does what %s shows', (page) => {
  inScratchFolder((cwd) => follow(page, cwd));
});

it('takes the tutorial from the idea to a win', () => {
  inScratchFolder((cwd) => {
    follow('docs/tutorial.md', cwd);
    const { measurements } = JSON.parse(readFileSync(join(cwd, 'bench-results/results.json'), 'utf8'));
    const [before, after] = ['nanoptx', 'idea'].map((name) =>
      measurements.find((row) => row.configuration === name),
    );
    expect(after.verdict).toBe('right');
    expect(after.metrics.ptx).toBeLessThan(before.metrics.ptx);
  });
});

const LIBRARY_PAGES = ['docs/library.md', 'docs/proofs.md', 'egraph/README.md'];

it.each(LIBRARY_PAGES)('does what %s shows, with the package installed', (page) => {
  inScratchFolder((cwd) => {
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(resolve('.'), join(cwd, 'node_modules/nanoptx'));
    follow(page, cwd);
  });
});
