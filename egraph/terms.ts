/** Terms written as s-expressions, such as `(add ?x (mul ?y 2))`. */

export interface Term {
  readonly head: string;
  readonly children: readonly Term[];
}

export function parseTerm(text: string): Term {
  const tokens = text.match(/[()]|[^\s()]+/g) ?? [];
  let next = 0;

  function fail(problem: string): never {
    throw new SyntaxError(`${problem} in the term ${text}`);
  }

  function atom(): string {
    const token = tokens[next++] ?? fail('a closing parenthesis or a name is missing');
    return token === '(' || token === ')' ? fail(`a name must stand in place of "${token}"`) : token;
  }

  function term(): Term {
    if (tokens[next] !== '(') return { head: atom(), children: [] };
    next++;
    const head = atom();
    const children: Term[] = [];
    while (tokens[next] !== ')') children.push(term());
    next++;
    return { head, children };
  }

  const whole = term();
  return next === tokens.length ? whole : fail(`"${tokens[next]}" is left over`);
}

export function printTerm({ head, children }: Term): string {
  return children.length === 0 ? head : `(${head} ${children.map(printTerm).join(' ')})`;
}
