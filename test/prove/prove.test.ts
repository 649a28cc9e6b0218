import { afterAll, describe, expect, it } from 'vitest';
import { Encoder } from '../../lab/prove/encode.ts';
import { prove } from '../../lab/prove/prove.ts';
import { proveRules } from '../../lab/prove/report.ts';
import { FLOAT_SEMANTICS } from '../../lab/prove/semantics.ts';
import { Solver } from '../../lab/prove/solver.ts';
import { instantiate, rule } from '../../passes/select/rule.ts';
import { OPERATORS, runOperator, sampleOperands } from '../support/operators.ts';

const solver = await Solver.load();
afterAll(() => solver.close());

function verdictOn(flavor, from, to, when, options) {
  return prove(solver, instantiate(rule('candidate', from, to, { when }), flavor), options);
}

async function reportOn(candidate, options) {
  const lines = [];
  const passes = await proveRules(solver, [candidate], (line) => lines.push(line), options);
  return { passes, text: lines.join('\n') };
}

describe('a wrong rule', () => {
  it('fails with a counterexample at each width', async () => {
    const { passes, text } = await reportOn(rule('natural', '(setp.ge.s (abs ?x) 0)', '1'));
    expect(passes).toBe(false);
    expect(text).toContain(
      'natural at i16 is wrong: (setp.ge.s (abs ?x) 0) => 1\n  counterexample: ?x = 0x8000\n',
    );
    expect(text).toContain('?x = 0x8000000000000000\n');
    expect(text).toContain('0 proved, 0 only tested, 3 wrong');
  });

  it('is shown to be so with small constants, where those will do', async () => {
    const { counterexample } = await verdictOn(
      'i16',
      '(shr.u (shl ?x #up) #down)',
      '(shl ?x (sub #up #down))',
    );
    expect(counterexample['#up']).toBeLessThan(8n);
    expect(counterexample['#down']).toBeLessThan(8n);
  });

  it('is right once its guard is strong enough', async () => {
    const undo = (when) => verdictOn('i32', '(shr.u (shl ?x #k) #k)', '?x', when);
    const small = '(setp.lt.u ?x 256)';
    expect(await undo([small, '(setp.le.u #k 25)'])).toMatchObject({
      kind: 'wrong',
      counterexample: { '#k': 25n },
    });
    expect(await undo([small, '(setp.le.u #k 24)'])).toEqual({ kind: 'proved' });
  });

  it.each([
    ['forgets negative zero', 'f32', '(fadd ?x 0)', '?x'],
    ['forgets flushing', 'f32.ftz', '(fmul ?x 0x3f800000)', '?x'],
    ['is wrong in the high lane only', 'f16x2', '(fadd ?x 0x8000)', '?x'],
    ['takes an approximation for exact', 'f32', '(rcp ?x)', '(rcp.approx ?x)'],
    ['relies on the sign of a NaN', 'i32', '(xor ?x 0x80000000)', '(fneg:f32 ?x)'],
    ['fuses without permission', 'f16', '(fadd (fmul ?a ?b) ?c)', '(fma ?a ?b ?c)'],
    ['fuses with the wrong sign', 'f16', '(fsub.contract (fmul.contract ?a ?b) ?c)', '(fma ?a ?b ?c)'],
  ])('is caught if it %s', async (_, flavor, from, to) => {
    expect((await verdictOn(flavor, from, to)).kind).toBe('wrong');
  });

  it.each([1, 1_000_000])('is caught however far z3 gets in %i steps', async (steps) => {
    const narrow = '(zext.32 (div.u (trunc.64 ?a) (trunc.64 ?b)))';
    const guard = ['(setp.le.u ?a 0x100000000)', '(setp.lt.u ?b 0x100000000)', '(setp.ne ?b 0)'];
    const verdict = await verdictOn('i64', '(div.u ?a ?b)', narrow, guard, { steps });
    expect(verdict).toMatchObject({ kind: 'wrong', counterexample: { '?a': 1n << 32n } });
  });
});

it('ignores a division by zero only where both sides would make one', async () => {
  const remainder = '(sub ?a (mul (div.u ?a ?b) ?b))';
  expect(await verdictOn('i32', '(rem.u ?a ?b)', remainder)).toEqual({ kind: 'proved' });
  expect(await verdictOn('i16', '(div.u ?x ?x)', '1')).toEqual({
    kind: 'wrong',
    counterexample: { '?x': 0n },
  });
});

describe('a rule that z3 cannot finish', () => {
  const from = '(min.u ?a (add (div.u ?a ?b) (rem.u ?a ?b)))';
  const digitSum = (when) =>
    reportOn(rule('digits', from, '(add (div.u ?a ?b) (rem.u ?a ?b))', { when, flavors: ['i64'] }), {
      steps: 1,
    });

  it('is listed as tested, and not counted as proved', async () => {
    const { passes, text } = await digitSum('(setp.ne ?b 0)');
    expect(passes).toBe(true);
    expect(text).toContain('digits at i64 is not proved: it held on 2000 random inputs');
    expect(text).toContain('0 proved, 1 only tested, 0 wrong');
  });

  it('fails if the tests do not meet its guard', async () => {
    const { passes, text } = await digitSum('(setp.eq ?b 0x123456789)');
    expect(passes).toBe(false);
    expect(text).toContain('too few');
  });
});

it('refuses an operator without semantics, and says where to add them', async () => {
  const instance = instantiate(rule('candidate', '(not ?x)', '?x'), 'i32');
  const from = { ...instance.from, operator: { ...instance.from.operator, name: 'novel' } };
  const reason = 'the operator novel has no semantics: add a line to lab/prove/semantics.ts';
  expect(await prove(solver, { ...instance, from })).toEqual({ kind: 'refused', reason });
});

it('refuses a rule that grants the permission to fuse', async () => {
  const { passes, text } = await reportOn(rule('loosen', '(fadd ?a ?b)', '(fadd.contract ?a ?b)'));
  expect(passes).toBe(false);
  expect(text).toContain('loosen at f32 is refused: its result may be fused');
});

it.each(OPERATORS)('the semantics of %s are those of the simulator', (name, operators) => {
  for (const operator of operators) {
    const widths = [operator.width, ...operator.operandWidths];
    const unknowns = widths.map((width, n) => ({ kind: 'variable', name: `?v${n}`, width }));
    const encoder = new Encoder();
    const term = { kind: 'operation', width: operator.width, operator, operands: unknowns.slice(1) };
    const formula = encoder.agree(term, unknowns[0]);
    const agrees = solver.evaluator({ unknowns, declarations: encoder.declarations(), formula });
    const inputs = sampleOperands(operator, 100);
    runOperator(operator, inputs).forEach((result, n) => {
      const isOpen = FLOAT_SEMANTICS[name] === 'open' || (/^(div|rem)/.test(name) && inputs[n][1] === 0n);
      const operands = inputs[n].map((bits) => bits.toString(16));
      const what = `${operator.row.name} ${operands} gave ${result.toString(16)}`;
      expect(agrees([result, ...inputs[n]]), what).toBe(isOpen ? undefined : true);
    });
  }
});
