/** The table against ptxas, which checks each line of a file for itself. */
import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { Layout } from '../../ir/layout.ts';
import { HoleKind, SlotKind } from '../../ir/ptx/opcode.ts';
import { ARCHITECTURES, offers, PTX_VERSIONS, printVersion } from '../../ir/ptx/target.ts';
import { F32, F64 } from '../../ir/types.ts';
import { withFiles } from '../support/scratch.ts';
import { hasPtxas } from '../support/tools.ts';
import { byTarget, MACHINE_MEMBERS, oldestTarget, representatives, targetOf } from './members.ts';

const layout = new Layout(64, false);

function registerFor(type, index) {
  return `%b${layout.bitsOf(type)}_${index}`;
}

/** `end` is 0 or 1 to write immediates wherever they may stand, at that end of their bounds. */
function operandFor({ kind, type, bounds = [1, 1] }, index, end) {
  if (kind === SlotKind.Address) return `[${registerFor(type, index)}]`;
  if (kind === SlotKind.Register || (kind === SlotKind.Either && end === undefined))
    return registerFor(type, index);
  return type === F32 ? '0f3F800000' : type === F64 ? '0d3FF0000000000000' : bounds[end ?? 0];
}

function lineFor({ leading, holes, results, slots }, end) {
  const filled = holes.map(({ kind, index, following }) => {
    if (kind === HoleKind.PointerWidth) return `64${following}`;
    if (kind === HoleKind.Result) return registerFor(results[index], index) + following;
    return operandFor(slots[index], index, end) + following;
  });
  return leading + filled.join('');
}

/** The complaint of ptxas about each line, if it has one. A bad last line spares it from generating code. */
function complaints({ name, sm, ptx, mode = '' }, lines) {
  const widths = sm >= 70 && ptx >= 83 ? [16, 32, 64, 128] : [16, 32, 64];
  const head = `.version ${printVersion(ptx)} .target ${name}${mode} .address_size 64 .entry f() {
    .reg .pred %b1_<9>; ${widths.map((bits) => `.reg .b${bits} %b${bits}_<200>;`).join(' ')}`;
  const text = [head, ...lines, 'mov.b32 %b32_0, %nothing; }'].join('\n');
  const { stderr } = withFiles({ 'in.ptx': text }, (cwd) => {
    const architecture = sm < 75 ? 'sm_75' : name.replace('101', '110');
    return spawnSync('ptxas', [`-arch=${architecture}`, 'in.ptx'], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
  });
  const found = [];
  for (const [, line, reason] of stderr.matchAll(/line (\d+); error *: (.*)/g)) found[line - 3] ??= reason;
  expect(found[lines.length], stderr.slice(-500)).toBeDefined();
  return lines.map((_, index) => found[index]);
}

/** Where ptxas takes more than the table offers. The table follows the PTX ISA, or else LLVM. */
function isLenient({ name }, { sm, ptx }) {
  if (name === 'nanosleep') return ptx === 62;
  if (name === 'tensormap.replace.swizzle.atomicity') return ptx === 86;
  if (/^mma\.sp.*f8f6f4/.test(name)) return sm >= 100;
  return /e[45]m[23]x2/.test(name) && sm === 90;
}

function disagreements(target, members) {
  const refusals = complaints(
    target,
    members.map(({ row }) => lineFor(row)),
  );
  return members.flatMap((member, index) => {
    const isOffered = offers(target, member.row.requirement);
    const agrees = isOffered ? !refusals[index] : refusals[index] || isLenient(member, target);
    return agrees
      ? []
      : [`${member.row.name} on ${target.name}, PTX ${target.ptx}: ${refusals[index] ?? 'accepted'}`];
  });
}

const unified = MACHINE_MEMBERS.filter(({ row }) => !row.requirement.hasSampler);

describe.skipIf(!hasPtxas)('ptxas', () => {
  it.each([
    ['registers', undefined],
    ['the least immediates', 0],
    ['the greatest immediates', 1],
  ])('takes every row, with %s', (_, end) => {
    for (const [target, members] of byTarget(MACHINE_MEMBERS)) {
      const lines = members.map(({ row }) => lineFor(row, end));
      const refusals = complaints(target, lines);
      expect(lines.flatMap((line, index) => (refusals[index] ? [`${line} ${refusals[index]}`] : []))).toEqual(
        [],
      );
    }
  });

  it('has each instruction on just the architectures that the table says', () => {
    const members = representatives(unified);
    const targets = Object.keys(ARCHITECTURES).map((name) => targetOf(name, name.includes('101') ? 88 : 90));
    expect(targets.flatMap((target) => disagreements(target, members))).toEqual([]);
  });

  it('has each instruction from just the PTX version that the table says, and until then', () => {
    const sides = new Map();
    for (const member of representatives(unified)) {
      const { requirement } = member.row;
      const { name, ptx } = oldestTarget(requirement);
      const { removed } = requirement;
      const boundaries = [[name, ptx], ...(removed ? [['sm_70', removed.ptx]] : [])];
      for (const [architecture, version] of boundaries) {
        const versions = [version, PTX_VERSIONS[PTX_VERSIONS.indexOf(version) - 1]];
        for (const side of versions.filter((side) => side >= ARCHITECTURES[architecture])) {
          const key = `${architecture} ${side}`;
          if (!sides.has(key)) sides.set(key, [targetOf(architecture, side), []]);
          sides.get(key)[1].push(member);
        }
      }
    }
    expect(sides.size).toBeGreaterThan(40);
    expect([...sides.values()].flatMap(([target, members]) => disagreements(target, members))).toEqual([]);
  });
});
