import { describe, expect, it } from 'vitest';
import { generate, SHAPES } from '../../bench/suites/shapes.ts';
import { compile } from '../../index.ts';

describe('shapes', () => {
  it.each(SHAPES)('$name compiles, and has about the size asked for', (shape) => {
    const source = generate(shape, 600);
    expect(compile(source, { verifyEach: true }).ptx).toContain('.entry kernel');
    const { length } = source.match(/^([%@]|store|br|ret)/gm);
    expect(length / 600).toBeCloseTo(1, 0);
  });
});
