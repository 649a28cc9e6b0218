import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { tables } from '../../sim/instructions/table.ts';

it('lists every modelled mnemonic in the docs', () => {
  const page = readFileSync(new URL('../../docs/simulator.md', import.meta.url), 'utf8');
  const rows = page.split('## What is modelled')[1].match(/^\|.*/gm).join(' ');
  const listed = rows.match(/`.*?`/g).flatMap((code) => code.slice(1, -1).split(' '));
  const { floating, general } = tables();
  expect(listed).toEqual(expect.arrayContaining(Object.keys({ ...floating, ...general })));
});
