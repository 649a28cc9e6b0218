/** The selected instructions, and for one of them the reasons. */
import type { ExplainedInstruction } from '../explain/instructions.ts';
import { describeAlternative, describeCost, describeMargin } from '../explain/print.ts';
import { type Content, colouredPtx, element } from './dom.ts';

/** How much there is to see. */
export function interestOf({ rules, alternatives }: ExplainedInstruction): number {
  return (
    rules.length + alternatives.filter(({ insteadOf, margin }) => !insteadOf && margin !== undefined).length
  );
}

/** A button for each instruction, and the labels between them. */
export function selectionView(
  instructions: readonly ExplainedInstruction[],
  choose: (instruction: ExplainedInstruction) => void,
): HTMLElement[] {
  return instructions.flatMap((instruction, n) => {
    const { text, block, rules } = instruction;
    const button = element('button', 'instruction', element('span', '', ...colouredPtx(text)));
    if (rules.length > 0) button.append(element('span', 'rule', rules[rules.length - 1]));
    button.onclick = () => choose(instruction);
    return block === instructions[n - 1]?.block ? [button] : [element('div', 'label', `b${block}:`), button];
  });
}

function row(heading: string, content: readonly Content[], figure = ''): HTMLElement {
  return element(
    'tr',
    '',
    element('th', '', heading),
    element('td', '', ...content),
    element('td', 'figure', figure),
  );
}

export function reasonsView(instruction: ExplainedInstruction): HTMLElement[] {
  const { text, cost, source, rules, alternatives } = instruction;
  const ptx = colouredPtx(text);
  const badges = rules.map((name) => element('span', 'rule', name));
  return [
    cost === undefined ? row('pinned', ptx) : row('chosen', ptx, describeCost(cost)),
    ...(source?.line ? [row(`line ${source.line}`, [source.sourceLine.trim()])] : []),
    ...(rules.length > 0 ? [row('by', badges)] : []),
    ...alternatives.map((other) => row('not', [describeAlternative(other)], describeMargin(other))),
  ];
}
