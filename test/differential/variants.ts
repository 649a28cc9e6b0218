/** The ways of compiling that must not change what a program computes. */
import { extractDag } from '../../egraph/index.ts';
import { sizeCost } from '../../index.ts';
import { Dice } from './writer.ts';

/** Prices every node at random, so that any legal form may win. */
function randomExtractor(dice) {
  return (problem) => {
    const costs = new Map();
    const costOf = (node) => costs.get(node) ?? costs.set(node, dice.below(4) ** 4).get(node);
    return extractDag({ ...problem, costOf });
  };
}

export function variantsOf(seed) {
  const dice = new Dice(seed);
  const mcpu = dice.pick('sm_75', 'sm_90');
  return {
    '-O1': { mcpu, optLevel: 1 },
    '-O2': { mcpu, optLevel: 2 },
    '-O3': { mcpu, optLevel: 3 },
    'random forms': { mcpu: 'sm_90', optLevel: dice.pick(2, 3), extractor: randomExtractor(dice) },
    'the size model': { mcpu, costModel: sizeCost },
    'another target': {
      mcpu: dice.pick('sm_30', 'sm_52', 'sm_60', 'sm_80', 'sm_100'),
      ...dice.pick({}, { shortPointers: true }, { march: 'nvptx' }),
    },
  };
}
