#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { compile } from '../index.ts';

const flags = process.argv.slice(2);
const given = Object.fromEntries(flags.map((flag) => flag.replace(/^-+/, '').split('=')));
const fileName = flags.find((flag) => !flag.startsWith('-')) ?? '/dev/stdin';
const { march, mcpu, mattr } = given;
const printAfter = 'print-after-all' in given ? 'all' : [given['print-after']];
const options = { fileName, march, mcpu, mattr, verifyEach: 'verify-each' in given, printAfter } as const;
const { ptx, dumps } = compile(readFileSync(fileName), options);
for (const { pass, changed, text } of dumps) if (changed) console.error(`; after ${pass}\n${text}`);
process.stdout.write(ptx);
