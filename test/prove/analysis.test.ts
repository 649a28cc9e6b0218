import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sample } from '../../lab/prove/samples.ts';
import { both, constantFacts, either, knownBits, unknown, within } from '../../passes/select/facts.ts';
import { evaluate } from '../../passes/select/operators.ts';
import { Random } from '../../sim/machine/random.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { OPERATORS, runOperator, sampleOperands } from '../support/operators.ts';

const having = (property) => OPERATORS.filter(([, [operator]]) => operator[property]);
const UNUSED = constantFacts(1, 0n);

function factsOfResult(operator, [a, b = UNUSED, c = UNUSED]) {
  return evaluate(operator, operator.width, a, b, c);
}

function fold(operator, operands) {
  const facts = operands.map((bits, n) => constantFacts(operator.operandWidths[n], bits));
  return factsOfResult(operator, facts).constant;
}

it.each(having('fold'))('%s is folded to what the simulator computes', (name, operators) => {
  const isDefined = ([, divisor]) => !/^(div|rem)/.test(name) || divisor !== 0n;
  for (const operator of operators) {
    const inputs = sampleOperands(operator, 400).filter(isDefined);
    const labelled = (result, n) => `${operator.row.name} ${inputs[n]}: ${result}`;
    const folded = inputs.map((operands) => fold(operator, operands));
    expect(folded.map(labelled)).toEqual(runOperator(operator, inputs).map(labelled));
  }
});

it.each(having('isCommutative'))('%s commutes, as the matcher takes it to', (_, operators) => {
  for (const operator of operators) {
    // Which of two NaNs a sum of doubles keeps is not promised.
    const isNumber = (bits) => operator.flavor !== 'f64' || BigInt.asUintN(63, bits) <= 0x7ffn << 52n;
    const inputs = sampleOperands(operator, 200).filter((operands) => operands.every(isNumber));
    const swapped = inputs.map(([a, b, ...rest]) => [b, a, ...rest]);
    expect(runOperator(operator, swapped)).toEqual(runOperator(operator, inputs));
  }
});

/** Whether facts are true of a value. Comparing a bigint with a number is exact. */
function admits({ width, zeros, ones, min, max, constant }, bits) {
  const signed = width === 1 ? bits : BigInt.asIntN(width, bits);
  const low = Number(BigInt.asIntN(32, bits));
  return (
    (low & zeros) === 0 &&
    (~low & ones) === 0 &&
    min <= signed &&
    signed <= max &&
    (constant ?? bits) === bits
  );
}

/** A value, with something that is true of it: from nothing to everything. */
function described(random, width, bits) {
  const exact = constantFacts(width, bits);
  const slack = () => Number(sample(random, 1 + random.below(width)));
  const someBits = () => {
    const mask = Number(BigInt.asIntN(32, sample(random, 32)));
    return knownBits(width, exact.zeros & mask, exact.ones & mask);
  };
  const someRange = () => within(width, exact.min - slack(), exact.max + slack());
  const orAnother = () => either(exact, constantFacts(width, sample(random, width)));
  const ways = [
    () => exact,
    () => unknown(width),
    orAnother,
    someBits,
    someRange,
    () => both(someBits(), someRange()),
  ];
  return { bits, facts: ways[random.below(width === 1 ? 2 : ways.length)]() };
}

/** The facts of a result, which must be true of it. */
function infer(operator, operands, bits) {
  const facts = factsOfResult(
    operator,
    operands.map((operand) => operand.facts),
  );
  if (admits(facts, bits)) return { bits, facts };
  const show = (value) =>
    JSON.stringify(value, (_, field) => (typeof field === 'bigint' ? String(field) : field));
  return expect.fail(`${operator.row.name} of ${show(operands)} is ${show({ bits, facts })}`);
}

it.each(having('transfer'))('what is inferred of %s is true', (_, operators) => {
  const random = new Random(1);
  for (const operator of operators) {
    const inputs = sampleOperands(operator, 1000);
    runOperator(operator, inputs).forEach((result, n) => {
      for (let round = 0; round < 3; round++) {
        infer(
          operator,
          inputs[n].map((bits, index) => described(random, operator.operandWidths[index], bits)),
          result,
        );
      }
    });
  }
});

it('inferred facts stay true along chains of operators', () => {
  const operators = having('fold').flatMap(([, flavors]) => flavors);
  const holds = (seed) => {
    const random = new Random(seed);
    const latest = new Map();
    const operandOf = (width) =>
      (random.below(2) && latest.get(width)) || described(random, width, sample(random, width));
    for (let step = 0; step < 200; step++) {
      const operator = operators[random.below(operators.length)];
      const operands = operator.operandWidths.map(operandOf);
      const result = fold(
        operator,
        operands.map(({ bits }) => bits),
      );
      if (result !== undefined) latest.set(operator.width, infer(operator, operands, result));
    }
  };
  fc.assert(fc.property(fc.integer(), holds), { ...fuzzing(500), endOnFailure: true });
});
