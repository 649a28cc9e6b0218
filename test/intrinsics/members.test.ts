/** Every member of every family, through the whole compiler. */
import { describe, expect, it } from 'vitest';
import { compile } from '../../index.ts';
import { HoleKind } from '../../ir/ptx/opcode.ts';
import { I1 } from '../../ir/types.ts';
import { assemble, hasLlvm, hasPtxas, run } from '../support/tools.ts';
import { byTarget, MACHINE_MEMBERS, MEMBERS, moduleOf, representatives } from './members.ts';

function compileFor({ name, ptx }, members, options = {}) {
  return compile(moduleOf(members), { mcpu: name, mattr: `+ptx${ptx}`, ...options }).ptx;
}

/** Each member with the body of its caller. */
function* compiled(members) {
  for (const [target, group] of byTarget(members)) {
    const bodies = compileFor(target, group)
      .split(/^\.visible \.func f\d+/m)
      .slice(1);
    expect(bodies.length).toBe(group.length);
    yield* group.map((member, index) => [member, bodies[index]]);
  }
}

function lineOf({ row }, body) {
  return body.split('\n').find((line) => line.startsWith(`\t${row.leading}`));
}

describe('the families', () => {
  it('give no name two meanings', () => {
    const families = new Map();
    for (const { name, family } of MEMBERS)
      expect(families.get(name) ?? families.set(name, family).get(name), name).toBe(family);
  });

  it('lower each call to the row that its name, types and constants select', () => {
    for (const [member, body] of compiled(MACHINE_MEMBERS))
      expect(lineOf(member, body), member.name).toBeDefined();
  });

  it('give the results in the order of the destination registers', () => {
    // Predicates, and the small lanes of a vector, are converted before they are stored.
    const isStoredAsIs = ({ row, results }) =>
      !results.includes(I1) && (results.length > 1 || row.results[0].bits > 16);
    const members = MACHINE_MEMBERS.filter(({ row }) => row.results.length > 1).filter(isStoredAsIs);
    expect(members.length).toBeGreaterThan(1500);
    for (const [member, body] of compiled(members)) {
      const written = /\{(.*?)\}/.exec(lineOf(member, body))[1].split(', ');
      const stores = [...body.matchAll(/st\.volatile\S* \[%\w+(?:\+(\d+))?\], \{?([^};]*)/g)];
      const stored = stores
        .sort((a, b) => (a[1] ?? 0) - (b[1] ?? 0))
        .flatMap((store) => store[2].split(', '));
      expect(stored, member.name).toEqual(written);
    }
  });

  it('name each result once, and use each slot', () => {
    for (const { name, row } of MACHINE_MEMBERS) {
      const indices = (kind) => row.holes.filter((hole) => hole.kind === kind).map(({ index }) => index);
      expect(indices(HoleKind.Result), name).toEqual([...row.results.keys()]);
      expect(new Set(indices(HoleKind.Operand)).size, name).toBe(row.slots.length);
    }
  });

  it.each([{ march: 'nvptx' }, { shortPointers: true }, { optLevel: 0 }])(
    'pass the verifier with %o',
    (options) => {
      for (const [target, group] of byTarget(representatives(MEMBERS))) {
        expect(
          compileFor(target, group, { verifyEach: true, ...options }).match(/\.func/g)?.length ?? 0,
        ).toBe(group.length);
      }
    },
  );

  it.skipIf(!hasPtxas)('assemble with short pointers', () => {
    const members = representatives(MACHINE_MEMBERS).filter(({ parameters }) =>
      parameters.some(({ space }) => space > 1),
    );
    for (const [target, group] of byTarget(members)) {
      expect(() => assemble(compileFor(target, group, { shortPointers: true }))).not.toThrow();
    }
  });

  it.skipIf(!hasLlvm)('have the signatures that LLVM gives them', () => {
    const current = MEMBERS.filter(({ topic }) => topic !== 'retired');
    expect(() => run('llvm-as-22', ['-disable-output'], moduleOf(current))).not.toThrow();
  });
});
