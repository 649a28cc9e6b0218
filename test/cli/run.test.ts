import { describe, expect, it } from 'vitest';
import { compile } from '../../index.ts';
import { nanoptx } from '../support/command.ts';
import { REDUCE } from '../support/example.ts';

const EXAMPLE = 'examples/warp-reduce.ll';

describe('nanoptx run', () => {
  const launch = ['--launch', 'examples/warp-reduce.launch.json'];

  it('runs LLVM IR, and PTX', () => {
    expect(JSON.parse(nanoptx(['run', EXAMPLE, ...launch]).stdout).buffers.total).toEqual([55]);
    const { stdout } = nanoptx(['run', '-', ...launch], { input: compile(REDUCE).ptx });
    expect(JSON.parse(stdout).buffers.total).toEqual([55]);
  });

  it('says when the launch file is not JSON', () => {
    expect(nanoptx(['run', EXAMPLE, '--launch', EXAMPLE]).stderr).toMatch(/warp-reduce\.ll is not JSON/);
  });
});
