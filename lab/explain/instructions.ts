/** Why each instruction of a function was selected. */
import { type ClassId, childrenOf, type NodeId } from '../../egraph/index.ts';
import type { Block } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Excerpt, type Position, sourceAt } from '../../ir/source.ts';
import type { Type } from '../../ir/types.ts';
import { ValueKind } from '../../ir/values.ts';
import type { Selection } from '../../passes/observer.ts';
import { Margins } from './margins.ts';
import { FORMS, Terms } from './terms.ts';
import type { Trace } from './trace.ts';

/** Another way to compute a value, or to write an operand. */
export interface Alternative {
  readonly term: string;
  /** The operand that it stands in for. Undefined if it replaces the whole instruction. */
  readonly insteadOf: string | undefined;
  readonly rules: readonly string[];
  /** How much more the function would cost with it. Undefined if it cannot be chosen. */
  readonly margin: number | undefined;
  /** Why it cannot be chosen. */
  readonly obstacle: string | undefined;
}

export interface ExplainedInstruction {
  readonly text: string;
  readonly block: number;
  readonly source: Excerpt | undefined;
  /** Weighted by its loops. Undefined for an instruction with effects, which the source dictates. */
  readonly cost: number | undefined;
  /** The rules that led to it, in order. None if it is the source's most direct translation. */
  readonly rules: readonly string[];
  readonly alternatives: readonly Alternative[];
  /** The class that it computes, or else those of its operands. */
  readonly classes: readonly ClassId[];
}

type Why = Pick<ExplainedInstruction, 'cost' | 'rules' | 'alternatives' | 'classes'>;

export class FunctionExplanation {
  readonly name: string;
  readonly terms: Terms;
  readonly margins: Margins;
  /** The rule that subsumed a node. */
  private readonly replacers = new Map<NodeId, string>();
  /** By class: the rules that replaced a term by it, and so made no node. */
  private readonly shortcuts = new Map<ClassId, string[]>();

  constructor(
    readonly trace: Trace,
    readonly selection: Selection,
  ) {
    this.name = trace.fn.symbol.name;
    this.terms = new Terms(selection, trace.context.target);
    this.margins = new Margins(selection.problem, this.terms.choices, selection.extraction.needed);
    for (const { rule, node, product } of trace.applications.filter(({ subsumes }) => subsumes)) {
      const eclass = selection.graph.find(node);
      this.replacers.set(node, rule);
      if (product === undefined) this.shortcuts.set(eclass, [...(this.shortcuts.get(eclass) ?? []), rule]);
    }
  }

  excerptAt(at: Position): Excerpt | undefined {
    return sourceAt(this.trace.context.module.sources, at)?.excerpt(at);
  }

  /** In the order of the selected function. */
  instructions(): ExplainedInstruction[] {
    const { selected, extraction, skeleton } = this.selection;
    const computed = new Map(extraction.needed.map((eclass) => [this.terms.resultOf(eclass)?.id, eclass]));
    let pinned = 0;
    return selected.blocks.flatMap((block) =>
      block.instructions.map((instruction) => {
        const eclass = instruction.results.length > 0 ? computed.get(instruction.results[0].id) : undefined;
        const why =
          eclass === undefined
            ? this.whyPinned(skeleton.pinned[pinned++].operands, instruction)
            : this.whyComputed(eclass);
        return {
          text: this.textOf(instruction, block),
          block: block.id,
          source: this.excerptAt(instruction.at),
          ...why,
        };
      }),
    );
  }

  private textOf(instruction: Instruction, { successors }: Block): string {
    if (instruction.op === Op.Machine) return this.terms.instruction(instruction);
    const operands = instruction.operands.map((value) =>
      value.kind === ValueKind.Undefined ? 'undef' : this.terms.value(value),
    );
    const targets = successors.length > 0 ? `-> b${successors.join(', b')}` : '';
    return [Op[instruction.op].toLowerCase(), operands.join(', '), targets].filter(Boolean).join(' ');
  }

  private whyPinned(operands: readonly ClassId[], instruction: Instruction): Why {
    const alternatives = operands.flatMap((operand, n) =>
      this.otherForms(operand, instruction.operands[n]?.type),
    );
    return { cost: undefined, rules: [], alternatives, classes: operands };
  }

  private whyComputed(eclass: ClassId): Why {
    const { graph, problem } = this.selection;
    const node = this.terms.choices[eclass];
    const forms = childrenOf(graph, node).flatMap((child, n) =>
      this.otherForms(child, this.terms.slotType(node, n)),
    );
    return {
      cost: problem.costOf(node),
      rules: [...new Set([...this.rulesBehind(node), ...(this.shortcuts.get(eclass) ?? [])])],
      alternatives: [...this.otherNodes(eclass), ...forms],
      classes: [eclass],
    };
  }

  private rulesBehind(node: NodeId): readonly string[] {
    return [...new Set(this.trace.origins.get(node)?.map(({ rule }) => rule))];
  }

  private otherForms(operand: ClassId, type: Type | undefined): Alternative[] {
    const { graph } = this.selection;
    const eclass = graph.find(operand);
    if (!FORMS.includes(graph.nodes.operators[eclass])) return [];
    return this.otherNodes(eclass, type, this.terms.ofClass(eclass, type));
  }

  private otherNodes(eclass: ClassId, type?: Type, insteadOf?: string): Alternative[] {
    const others = this.selection.graph.nodesOf(eclass).filter((node) => node !== this.terms.choices[eclass]);
    return others
      .sort((a, b) => a - b)
      .map((node) => {
        const obstacle = this.obstacleOf(node);
        const margin = obstacle === undefined ? this.margins.of(node) : undefined;
        return {
          term: this.terms.ofNode(node, type),
          insteadOf,
          rules: this.rulesBehind(node),
          margin,
          obstacle,
        };
      });
  }

  obstacleOf(node: NodeId): string | undefined {
    const { graph } = this.selection;
    if (!graph.isTimely(node)) return 'needs a later value';
    if (graph.isVisible(node)) return this.margins.closesCycle(node) ? 'needs its own result' : undefined;
    return this.replacers.has(node) ? `replaced by ${this.replacers.get(node)}` : 'folded to a constant';
  }
}
