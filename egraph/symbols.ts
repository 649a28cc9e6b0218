/** A ready-made language whose operators are names, with terms and rewrites written as text. */
import type { ClassId, EGraph, Language } from './graph.ts';
import { ANY, type Pattern } from './matcher.ts';
import type { Rewrite } from './runner.ts';
import { parseTerm, type Term } from './terms.ts';

export class SymbolLanguage implements Language {
  private readonly names: string[] = [];
  private readonly commutes: boolean[] = [];
  private readonly operators = new Map<string, number>();

  constructor(private readonly commutative: readonly string[] = []) {}

  isCommutative(operator: number): boolean {
    return this.commutes[operator];
  }

  nameOf(operator: number): string {
    return this.names[operator];
  }

  /** A name is a different operator for each number of children. */
  operatorOf({ head, children }: Term): number {
    const key = `${children.length} ${head}`;
    const operator = this.operators.get(key) ?? this.names.push(head) - 1;
    this.operators.set(key, operator);
    this.commutes[operator] = this.commutative.includes(head);
    return operator;
  }

  add<Data>(graph: EGraph<Data>, text: string): ClassId {
    return this.compileBuilder<Data>(parseTerm(text), [])(graph, []);
  }

  /** In the two terms, `?name` is a variable. A guard's bindings are in order of first appearance. */
  rewrite<Data>(name: string, from: string, to: string, guard?: Rewrite<Data>['guard']): Rewrite<Data> {
    const variables: string[] = [];
    const pattern = this.compilePattern<Data>(parseTerm(from), variables);
    if (pattern.operator === ANY)
      throw new SyntaxError(`the rewrite ${name} must match more than a variable`);
    return { name, pattern, guard, build: this.compileBuilder(parseTerm(to), variables) };
  }

  private compilePattern<Data>(term: Term, variables: string[]): Pattern<Data> {
    if (!term.head.startsWith('?')) {
      const children = term.children.map((child) => this.compilePattern<Data>(child, variables));
      return { operator: this.operatorOf(term), children, variable: ANY };
    }
    if (!variables.includes(term.head)) variables.push(term.head);
    return { operator: ANY, children: [], variable: variables.indexOf(term.head) };
  }

  private compileBuilder<Data>(term: Term, variables: readonly string[]): Rewrite<Data>['build'] {
    if (term.head.startsWith('?')) {
      const variable = variables.indexOf(term.head);
      if (variable < 0) throw new SyntaxError(`the variable ${term.head} is not bound`);
      return (_, bindings) => bindings[variable];
    }
    const operator = this.operatorOf(term);
    const children = term.children.map((child) => this.compileBuilder<Data>(child, variables));
    const operands = children.map(() => 0);
    return (graph, bindings) => {
      for (let n = 0; n < children.length; n++) operands[n] = children[n](graph, bindings);
      return graph.add(operator, operands);
    };
  }
}
