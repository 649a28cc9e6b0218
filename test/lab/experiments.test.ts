import { describe, expect, it } from 'vitest';
import {
  compile,
  defineDraftPass,
  defineFunctionPass,
  definePass,
  ExperimentError,
  extractDag,
  I32,
  I64,
  machineCost,
  Op,
  PIPELINE,
  passesOf,
  RULE_GROUPS,
  RULES,
  rule,
  rulesOf,
  scalar,
  simplify,
  sizeCost,
} from '../../index.ts';
import { REDUCE } from '../support/example.ts';

const INCREMENT = 'define i32 @f(i32 %x) {\n  %y = add i32 %x, 7\n  ret i32 %y\n}';

function beforeSelection(pass) {
  return { addPasses: [{ pass, before: 'select-instructions' }] };
}

describe('an experiment', () => {
  it('changes nothing if it is empty, and nothing for a later compilation', () => {
    const { ptx } = compile(REDUCE);
    expect(compile(REDUCE, { experiment: {} }).ptx).toBe(ptx);
    compile(REDUCE, {
      experiment: { disableRules: Object.keys(RULE_GROUPS), disablePasses: ['split-offsets'] },
    });
    expect(compile(REDUCE).ptx).toBe(ptx);
  });

  it('disables a group of rules, and no others', () => {
    expect(rulesOf({ disableRules: ['bits'] })).toEqual(
      RULES.filter((each) => !RULE_GROUPS.bits.includes(each)),
    );
  });

  it('replaces a pass and a rule by their namesakes', () => {
    const pass = defineFunctionPass({ name: 'split-offsets', summary: '', transform: (fn) => fn });
    const added = rule('add-zero', '(add ?x 0)', '?x');
    const experiment = {
      addPasses: [{ pass, after: pass.name }],
      disablePasses: [pass.name],
      addRules: [added],
      disableRules: [added.name],
    };
    expect(passesOf(experiment)).toEqual(PIPELINE.map((each) => (each.name === pass.name ? pass : each)));
    expect(rulesOf(experiment).filter(({ name }) => name === added.name)).toEqual([added]);
  });

  it('takes a rule that is laid out over several lines', () => {
    const addRules = [simplify('mine', '\n(add\n  ?x\n  7)', '(sub ?x -7)')];
    expect(
      compile(INCREMENT, { experiment: { addRules, disableRules: ['subtract-constant'] } }).ptx,
    ).toContain('sub.s32');
  });

  it('gives way to an option', () => {
    const experiment = { costModel: { ...machineCost, immediate: () => 10 } };
    expect(compile(REDUCE, { experiment, costModel: machineCost }).ptx).toBe(compile(REDUCE).ptx);
  });

  it('lets a draft pass compare types and assign operands', () => {
    const pass = defineDraftPass({
      name: 'add-nine',
      summary: '',
      edit({ blocks }) {
        for (const each of blocks[0].instructions)
          if (each.op === Op.Add && each.type === I32) each.operands[1] = scalar(I32, 9);
      },
    });
    expect(compile(INCREMENT, { experiment: beforeSelection(pass) }).ptx).toMatch(/add\.s32 .*, 9;/);
  });

  it('has its cost measured only on request', () => {
    expect(compile(INCREMENT).cost).toBeUndefined();
    const costModel = { ...sizeCost, instruction: () => 5 };
    expect(compile(INCREMENT, { measureCost: true, experiment: { costModel } }).cost).toBe(5);
  });
});

describe('a faulty experiment', () => {
  const adding = (from, to, options) => ({ addRules: [rule('mine', from, to, options)] });
  const mine = (declaration) => beforeSelection(definePass({ name: 'mine', summary: '', ...declaration }));
  const fail = () => {
    throw new Error('oh no');
  };

  it.each([{ guard: '(setp.eq ?x 0)' }, '(setp.eq ?x 0)', () => false])(
    'never loses the guard %o',
    (options) => {
      expect(() => rule('mine', '(add ?x 1)', '1', options)).toThrow(
        'rule mine: its options must be { when,',
      );
    },
  );

  // biome-ignore format: a table
  it.each([
    [{ addRule: [] }, 'unknown field addRule; did you mean addRules?'],
    [{ disableRules: 'bits' }, 'disableRules must be a list of names'],
    [{ fuel: -1 }, 'fuel must be a number that is not negative'],
    [{ costModel: { instruction: () => 1 } }, 'costModel must be'],
    [{ extractor: Promise.resolve() }, 'extractor must be a function'],
    [{ disableRules: ['bit'] }, 'unknown rule or group bit; did you mean bits?'],
    [{ disablePasses: ['split-offset'] }, 'unknown pass split-offset; did you mean split-offsets?'],
    [{ movePasses: [{ pass: 'split-offsets' }] }, 'pass split-offsets needs a place'],
    [{ movePasses: [{ pass: 'leave-ssa', before: 'select-instructions' }] }, 'leave-ssa must come after'],
    [{ addRules: [RULES[0]] }, `there are two rules named ${RULES[0].name}`],
    [adding('(add ?x', '?x'), /rule mine at i16: a closing parenthesis/],
    [adding('(plus ?x 0)', '?x'), 'rule mine: it must match a known operator'],
    [adding('(add:i32 ?x 0)', '?x'), 'not add:i32; the option `flavors` states'],
    [adding('(add x 0)', 'x'), 'x is no ?variable'],
    [adding('(fmul ?x 1.0)', '?x'), 'a float is written as its bits'],
    [adding('(add ?x 0)', '?x', { when: () => true }), 'rule mine: when must be a term'],
    [adding('(add ?x 0)', '?x', { flavors: 'i32' }), 'rule mine: flavors must be a list'],
    [adding('(add ?x 0)', '(shl ?x)'), /rule mine at i16: shl takes 2 operands/],
    [adding('(add ?x 0)', '?x', { when: '(add ?x 1)' }), /rule mine at i16: no flavor of add fits/],
    [adding('(add ?x 0)', '?x', { flavors: ['f32'] }), 'rule mine: its root has no flavor f32'],
    [mine({ removes: [Op.Add], rewrite: () => undefined }),
      'pass mine, function f: it left Add of the removed form Add'],
    [mine({ visits: [Op.Add], rewrite: () => scalar(I64, 1) }),
      /pass mine, function f: it left Store .*, i64\)/],
    [mine({ visits: [Op.Add], rewrite: fail }), 'pass mine, function f: oh no'],
    [beforeSelection({ name: 'mine', summary: '', transformModule: fail }), 'pass mine: oh no'],
    [{ addPasses: [{ pass: { name: 'mine', transform: fail }, after: 'leave-ssa' }] },
      'addPasses must be a list of'],
    [{ costModel: { ...sizeCost, instruction: fail } }, /the cost model, for \S+: oh no/],
    [{ costModel: { ...sizeCost, immediate: () => -1 } },
      'the cost model gives -1 for an immediate of add.s32'],
    [{ extractor: (problem) => ({ ...extractDag(problem), needed: [] }) },
      /the extractor: the root \d+ is left out/],
  ])('is reported by name: %#', (experiment, message) => {
    expect(() => compile(INCREMENT, { experiment })).toThrow(message);
    expect(() => compile(INCREMENT, { experiment })).toThrow(ExperimentError);
  });
});
