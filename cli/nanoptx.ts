#!/usr/bin/env node
/** The `nanoptx` executable. Each command is a bundle of its own, so that none pays for loading another. */
import { loadBundle } from './load-bundle.ts';

const words = process.argv.slice(2);
const isRun = words[0] === 'run';
const { command } = loadBundle(`${__dirname}/${isRun ? 'run' : 'compile'}-command.cjs`, require);
command.main(isRun ? words.slice(1) : words);
