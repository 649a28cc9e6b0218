import { describe, expect, it } from 'vitest';
import { compile, simplify, sizeCost } from '../../index.ts';
import { explain, explainRule, printRuleExplanation } from '../../lab/index.ts';
import { REDUCE } from '../support/example.ts';

/** The body starts on line 2. */
function functionOf(...lines) {
  return ['define i32 @f(i32 %a, i32 %b, i32 %c, ptr %p) {', ...lines, '  ret i32 %r', '}'].join('\n');
}

const FUSED = functionOf('%m = mul i32 %a, %b', '%r = add i32 %m, %c');
const SHARED = functionOf('%m = mul i32 %a, %b', '%r = add i32 %m, %c', 'store i32 %m, ptr %p');
const costModel = { ...sizeCost, instruction: ({ name }) => (name.startsWith('mad') ? 1.5 : 1) };

function instruction(source, mnemonic) {
  return explain(source, { costModel })[0].instructions.find(({ text }) => text.startsWith(mnemonic));
}

describe('explain', () => {
  it('gives an instruction its line, its rule, and what the source form would cost', () => {
    expect(instruction(FUSED, 'mad.lo')).toMatchObject({
      source: { line: 3 },
      cost: 1.5,
      rules: ['fuse-multiply-add'],
      alternatives: [{ term: expect.stringMatching(/^\(add\.s32 \(mul\.lo\.s32 /), margin: 0.5 }],
    });
  });

  it('does not credit an alternative with a product that is needed anyway', () => {
    expect(instruction(SHARED, 'add.s32')).toMatchObject({
      rules: [],
      alternatives: [{ rules: ['fuse-multiply-add'], margin: 0.5 }],
    });
  });

  it('says what a term was replaced by, and prices the other form of an operand', () => {
    const { rules, alternatives } = instruction(functionOf('%r = mul i32 %a, 8'), 'shl');
    expect(rules).toEqual(['multiply-by-power']);
    expect(alternatives).toMatchObject([
      { obstacle: 'replaced by multiply-by-power', margin: undefined },
      { term: '(mov 3)', insteadOf: '3', margin: 1 },
    ]);
  });

  it('lists the instructions that compile() prints', () => {
    const mnemonics = (lines) =>
      lines.map((line) => line.trim().split(' ')[0]).filter((name) => /^(?!mov|bra)\w+\./.test(name));
    const listed = explain(REDUCE)[0].instructions.map(({ text }) => text);
    expect(mnemonics(listed)).toContain('mad.lo.s32');
    expect(mnemonics(listed).sort()).toEqual(mnemonics(compile(REDUCE).ptx.split('\n')).sort());
  });
});

describe('explaining a rule', () => {
  const matches = (source, name) => explainRule(source, name, { costModel }).functions[0].matches;

  it('tells a win from a loss', () => {
    expect(matches(FUSED, 'fuse-multiply-add')).toMatchObject([
      { outcome: expect.stringMatching(/was chosen$/) },
    ]);
    expect(matches(SHARED, 'fuse-multiply-add')[0].outcome).toMatch(/lost to \(add\.s32 .*: \+0\.5$/);
  });

  it('names the first guard that failed, and what was known', () => {
    const when = ['(setp.lt.u ?x 16)', '(setp.lt.u #k 4)', '(setp.lt.u ?x 2)'];
    const experiment = { addRules: [simplify('mine', '(xor ?x #k)', '?x', { when, flavors: ['i32'] })] };
    const source = functionOf(
      '%x = and i32 %a, 7',
      '%y = xor i32 %x, 9',
      '%z = xor i32 %x, 1',
      '%r = mul i32 %y, %z',
    );
    expect(explainRule(source, 'mine', { experiment }).functions[0].matches).toMatchObject([
      { source: { line: 3 }, guard: when[1], outcome: 'is false' },
      {
        source: { line: 4 },
        guard: when[2],
        outcome: 'is not known to hold',
        bindings: [expect.stringContaining('within 0..7'), '#k = 1'],
      },
    ]);
  });

  it.each([
    [{ optLevel: 0 }, 'never matched: there is no fuel'],
    [{ mcpu: 'sm_75' }, 'never matched: sm_75 lacks'],
    [{ mcpu: 'sm_90', mattr: '+ptx80' }, 'never matched\n'],
  ])('says why it never matched with %j', (options, summary) => {
    expect(printRuleExplanation(explainRule(FUSED, 'clamp-to-zero', options))).toContain(summary);
  });

  it('says that the cost model leaves a rule out', () => {
    expect(explainRule(FUSED, 'fuse-long-shift-add').obstacle).toContain('under the cost model machine');
    expect(explainRule(FUSED, 'fuse-long-shift-add', { costModel: sizeCost }).obstacle).toBeUndefined();
  });

  it('refuses a rule that is not in use', () => {
    expect(() => explainRule(FUSED, 'fuse-multiply')).toThrow('did you mean fuse-multiply-add?');
  });
});
