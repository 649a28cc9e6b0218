/** Explanations as text. */
import type { Excerpt } from '../../ir/source.ts';
import type { ExplainedFunction, ExplainedRule } from './explain.ts';
import type { Alternative, ExplainedInstruction } from './instructions.ts';
import { printMargin } from './margins.ts';
import type { ExplainedMatch } from './rule.ts';

const COST_COLUMN = 72;
const MAX_SOURCE_LINE = 100;

function withFigure(text: string, figure: string): string {
  return `${`${text}  `.padEnd(COST_COLUMN)}${figure}`;
}

export function printSource(source: Excerpt | undefined): string {
  if (source === undefined) return 'the compiler';
  if (source.line === 0) return source.file;
  const text = source.sourceLine.trim();
  const shown = text.length > MAX_SOURCE_LINE ? `${text.slice(0, MAX_SOURCE_LINE)}...` : text;
  return `${source.file}:${source.line}  ${shown}`;
}

export function describeAlternative({ term, insteadOf, rules }: Alternative): string {
  const described = insteadOf === undefined ? term : `${term} for ${insteadOf}`;
  return rules.length > 0 ? `${described}, by ${rules.join(', ')}` : described;
}

export function describeMargin({ margin, obstacle }: Alternative): string {
  return obstacle ?? printMargin(margin ?? 0);
}

export function describeCost(cost: number): string {
  return `cost ${Number(cost.toFixed(2))}`;
}

function instructionLines({ text, source, cost, rules, alternatives }: ExplainedInstruction): string[] {
  return [
    cost === undefined ? `  ${text}` : withFigure(`  ${text}`, describeCost(cost)),
    `      from  ${printSource(source)}`,
    ...(rules.length > 0 ? [`      by    ${rules.join(', ')}`] : []),
    ...alternatives.map((other) =>
      withFigure(`      not   ${describeAlternative(other)}`, describeMargin(other)),
    ),
  ];
}

export function printExplanation(functions: readonly ExplainedFunction[]): string {
  const lines = functions.flatMap(({ name, instructions }) => [
    `function ${name}`,
    ...instructions.flatMap((instruction, n) => [
      ...(instruction.block === instructions[n - 1]?.block ? [] : [`b${instruction.block}:`]),
      ...instructionLines(instruction),
    ]),
    '',
  ]);
  return lines.join('\n');
}

function matchLines({ source, bindings, guard, outcome }: ExplainedMatch): string[] {
  return [
    `  ${guard === undefined ? 'fired  ' : 'stopped'}  ${printSource(source)}`,
    ...bindings.map((binding) => `           ${binding}`),
    `           ${guard === undefined ? outcome : `the guard ${guard} ${outcome}`}`,
  ];
}

export function printRuleExplanation({ rule, obstacle, functions }: ExplainedRule): string {
  const matches = functions.flatMap((fn) => fn.matches);
  const fired = matches.filter(({ guard }) => guard === undefined).length;
  const summary =
    matches.length === 0
      ? `never matched${obstacle === undefined ? '' : `: ${obstacle}`}`
      : `fired: ${fired}, stopped by a guard: ${matches.length - fired}`;
  const lines = [
    `rule ${rule.name}: ${rule.from} ${rule.subsumes ? 'becomes' : 'equals'} ${rule.to}`,
    ...rule.when.map((guard) => `  when ${guard}`),
    ...functions
      .filter((fn) => fn.matches.length > 0)
      .flatMap((fn) => ['', `function ${fn.name}`, ...fn.matches.flatMap(matchLines)]),
    '',
    summary,
  ];
  return `${lines.join('\n')}\n`;
}
