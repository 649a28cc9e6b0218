import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readResults } from '../../bench/saved.ts';
import { withFiles } from '../support/scratch.ts';
import { resultsOf } from './support.ts';

describe('saved results', () => {
  const saved = JSON.stringify(resultsOf([['k', { ptx: 3, listing: ['ret'] }, { ptx: 4 }]]));
  const read = (text) =>
    withFiles({ 'saved.json': text }, (folder) => readResults(join(folder, 'saved.json')));

  it('are read back as they were', () => {
    expect(read(saved)).toEqual(JSON.parse(saved));
  });

  it.each([
    ['"version":1', '"version":2', 'version must be 1, the only one that this nanoptx reads'],
    ['"ptx":4', '"ptx":"4"', 'measurements[1].metrics.ptx must be a number'],
    ['"right"', '"fine"', 'measurements[0].verdict must be right or unchecked or wrong or failed'],
    ['["ret"]', '[null]', 'measurements[0].ptx[0] must be a string'],
    [saved, 'null', 'the file must be an object'],
    ['}]', '', 'JSON'],
  ])('are refused when damaged (%#)', (from, to, message) => {
    expect(() => read(saved.replace(from, to))).toThrow(message);
  });
});
