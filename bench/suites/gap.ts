/** The optimality gap: how much dearer the default extractor's choice is than the best in its e-graph. */
import { readFileSync } from 'node:fs';
import { compile, loadExactExtractor, type Solution } from '../../index.ts';
import { optionsFor } from '../contenders.ts';
import { casesOf, lastSetting, type Session } from '../plan.ts';
import { messageOf, type Table } from '../results.ts';

function describeProofs(solutions: readonly Solution[]): string {
  return `${solutions.filter(({ isOptimal }) => isOptimal).length} of ${solutions.length}`;
}

function rowOf(name: string, target: string, solutions: readonly Solution[]): (string | number)[] {
  const found = solutions.reduce((sum, { heuristicCost }) => sum + heuristicCost, 0);
  const best = solutions.reduce((sum, { cost }) => sum + cost, 0);
  return [name, target, found, best, best > 0 ? 100 * (found / best - 1) : 0, describeProofs(solutions)];
}

export async function measureGap({ plan, track }: Session): Promise<Table> {
  const solutions: Solution[] = [];
  const extractor = await loadExactExtractor({
    timeLimit: plan.timeLimit ?? 5,
    onSolved: (solution) => solutions.push(solution),
  });
  const options = { ...lastSetting(plan).options, extractor };
  const rows = await track('gap', casesOf(plan), async ({ kernel, target }) => {
    const first = solutions.length;
    try {
      compile(readFileSync(kernel.path), optionsFor(options, kernel, target));
      return rowOf(kernel.name, target, solutions.slice(first));
    } catch (error) {
      solutions.length = first;
      return [kernel.name, target, '', '', '', `FAILED: ${messageOf(error).split('\n')[0]}`];
    }
  });
  // Each kernel counts alike, whereas a sum of costs would be that of the deepest loop.
  const logarithms = rows.flatMap(({ 4: gap }) => (typeof gap === 'number' ? Math.log1p(gap / 100) : []));
  const mean = 100 * Math.expm1(logarithms.reduce((sum, term) => sum + term / logarithms.length, 0));
  return {
    title: 'Optimality gap. Where a function is not proved optimal, its true gap may be greater.',
    columns: ['kernel', 'target', 'default cost', 'best cost', 'gap %', 'functions proved optimal'],
    rows: [
      ...rows,
      ['geometric mean', '', '', '', logarithms.length > 0 ? mean : '', describeProofs(solutions)],
    ],
  };
}
