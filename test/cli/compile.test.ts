import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compile, PIPELINE } from '../../index.ts';
import { nanoptx } from '../support/command.ts';
import { REDUCE } from '../support/example.ts';
import { inScratchFolder, withFiles } from '../support/scratch.ts';

const EXAMPLE = resolve('examples/warp-reduce.ll');

describe('nanoptx', () => {
  it.each([
    [[], {}],
    [
      ['-march=nvptx', '--mcpu', 'sm_80', '-mattr=+ptx75', '-O0'],
      { march: 'nvptx', mcpu: 'sm_80', mattr: '+ptx75', optLevel: 0 },
    ],
    [['-mtriple', 'nvptx-nvidia-cuda', '--filetype=asm', '--O3', '-o', '-'], { march: 'nvptx', optLevel: 3 }],
    [['--relaxed-atomics', '-nvptx-short-ptr=false', '-verify-each'], { relaxedAtomics: true }],
  ])('prints with %j what compile() gives', (flags, options) => {
    expect(nanoptx([...flags, EXAMPLE])).toMatchObject({
      status: 0,
      stderr: '',
      stdout: compile(REDUCE, options).ptx,
    });
  });

  it.each([[[]], [['-']]])('reads standard input with %j', (args) => {
    expect(nanoptx(args, { input: REDUCE }).stdout).toBe(compile(REDUCE).ptx);
  });

  it('locates a fault, exits with 1, and leaves the output file as it was', () => {
    const faulty = 'define i32 @f(i64 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n';
    withFiles({ 'bad.ll': faulty, 'out.ptx': 'earlier' }, (cwd) => {
      const stderr = 'bad.ll:2:16: error: %x has type i64, not i32\n  %y = add i32 %x, 1\n               ^\n';
      expect(nanoptx(['bad.ll', '-o', 'out.ptx'], { cwd })).toMatchObject({ status: 1, stdout: '', stderr });
      expect(readFileSync(join(cwd, 'out.ptx'), 'utf8')).toBe('earlier');
      expect(readdirSync(cwd)).toEqual(['bad.ll', 'out.ptx']);
    });
  });

  it('keeps the dash that a value starts with', () => {
    inScratchFolder((cwd) => {
      nanoptx([EXAMPLE, '-o', '-out.ptx'], { cwd });
      expect(readdirSync(cwd)).toEqual(['-out.ptx']);
    });
  });

  it('compiles several files, and goes on after one that fails', () => {
    withFiles({ 'a.ll': 'nonsense', 'b.ll': REDUCE }, (cwd) => {
      expect(nanoptx(['a.ll', 'b.ll'], { cwd }).status).toBe(1);
      expect(existsSync(join(cwd, 'a.ptx'))).toBe(false);
      expect(readFileSync(join(cwd, 'b.ptx'), 'utf8')).toBe(compile(REDUCE).ptx);
    });
  });

  it.each([
    [['-mcpi=sm_90'], 'unknown flag -mcpi; did you mean -mcpu?'],
    [['-filetype=obj'], '-filetype takes asm, not "obj"'],
    [['-O7'], '-O takes 0, 1, 2, 3, not "7"'],
    [['-print-after=insert-fence'], 'unknown pass insert-fence; did you mean insert-fences?'],
    [['missing.ll'], 'cannot read missing.ll: no such file or directory'],
    [[EXAMPLE, '-o', 'missing/out.ptx'], 'cannot write missing/out.ptx: no such file or directory'],
    [[EXAMPLE, '-o'], '-o needs a value'],
  ])('refuses %j in one line', (args, message) => {
    expect(nanoptx(args, { input: '' })).toMatchObject({ status: 1, stderr: `nanoptx: error: ${message}\n` });
  });

  it.skipIf(!existsSync('/dev/full'))('reports a full disk', () => {
    const { stderr } = nanoptx([EXAMPLE, '-o', '/dev/full']);
    expect(stderr).toBe('nanoptx: error: cannot write /dev/full: no space left on device\n');
  });

  it.each(['stale', 'cut short', 'missing'])('runs its own code when the code cache is %s', (state) => {
    inScratchFolder((folder) => {
      cpSync('dist', folder, { recursive: true });
      const [bundle, cache] = ['', '.cache'].map((suffix) => join(folder, `compile-command.cjs${suffix}`));
      if (state === 'stale')
        writeFileSync(bundle, readFileSync(bundle, 'latin1').replace('address_size', 'address_SIZE'));
      else if (state === 'missing') rmSync(cache);
      else truncateSync(cache, statSync(cache).size - 1000);
      const { stdout } = spawnSync(process.execPath, [join(folder, 'nanoptx.cjs'), EXAMPLE], {
        encoding: 'utf8',
      });
      expect(stdout).toContain(state === 'stale' ? '.address_SIZE 64' : '.address_size 64');
    });
  });

  it('says in one line that its pipe was closed', () => {
    const many = Array.from({ length: 5000 }, (_, n) => `define void @f${n}() { ret void }`).join('\n');
    const script = `"${process.execPath}" dist/nanoptx.cjs | head -c 1`;
    const { stderr } = spawnSync('sh', ['-c', script], { input: many, encoding: 'utf8' });
    expect(stderr).toBe('nanoptx: error: cannot write to standard output: broken pipe\n');
  });

  it('writes all its dumps to a slow reader, and its output even if nobody reads them', () => {
    const command = `"${process.execPath}" dist/nanoptx.cjs bench/kernels/sgemm_tiled.ll -print-after-all`;
    const through = (reader) =>
      spawnSync('sh', ['-c', `{ ${command} 2>&1 >&3 | ${reader}; } 3>&1`], {
        encoding: 'utf8',
        maxBuffer: 1e8,
      });
    const { stdout, stderr } = nanoptx(['bench/kernels/sgemm_tiled.ll', '-print-after-all'], {
      maxBuffer: 1e8,
    });
    expect(through('{ sleep 0.3; cat >&2; }').stderr).toBe(stderr);
    expect(through('true').stdout).toBe(stdout);
  });

  it('describes itself', () => {
    expect(nanoptx(['--version']).stdout).toMatch(/^nanoptx \d+\.\d+\.\d+\n$/);
    for (const flag of ['-help', '-h']) expect(nanoptx([flag]).stdout).toContain('-nvptx-prec-divf32');
    const listed = nanoptx(['--list-passes']).stdout.trim().split('\n');
    expect(listed.map((line) => line.split(' ')[0])).toEqual(PIPELINE.map(({ name }) => name));
  });

  it('prints dumps and timings to standard error', () => {
    const { stdout, stderr } = nanoptx([EXAMPLE, '--print-after-all', '--time-passes']);
    expect(stdout).toBe(compile(REDUCE).ptx);
    expect(stderr).toMatch(/; after lower-getelementptr\n.* ms {2}select-instructions\n/s);
  });
});
