#!/usr/bin/env node
/** The `nanoptx` executable. Each command is a bundle of its own, so that none pays for loading another. */
import { type Command, loadBundle } from './load-bundle.ts';
import { tuneEngine } from './tune-engine.ts';

/** The research tools are modules that share their code with the library, and so with an experiment. */
const TOOLS: readonly string[] = ['explain', 'explore', 'bisect', 'prove', 'bench'];

function startTool(name: string, words: readonly string[]): void {
  const path = `./${name}-command.js`;
  import(path).then((command: Command) => command.main(words));
}

function startBundle(name: string, words: readonly string[]): void {
  const { command } = loadBundle(`${__dirname}/${name}-command.cjs`, require);
  command.main(words, { prepare: tuneEngine });
  // Left to itself, Node would first wait for V8 to optimise code that will not run again.
  process.exit();
}

const words = process.argv.slice(2);
if (TOOLS.includes(words[0])) startTool(words[0], words.slice(1));
else if (words.some((word) => /^--?experiment(=|$)/.test(word))) startTool('experiment', words);
else if (words[0] === 'run') startBundle('run', words.slice(1));
else startBundle('compile', words);
