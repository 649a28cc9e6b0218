/** `nanoptx explain FILE` */
import { closest } from 'fastest-levenshtein';
import type { CompileOptions } from '../index.ts';
import { explain, explainRule, printExplanation, printRuleExplanation } from '../lab/index.ts';
import { writeOutput } from './files.ts';
import { type Flags, UsageError } from './flags.ts';
import { runTool } from './tool.ts';

const FLAGS = {
  rule: { value: 'NAME', help: 'show where this rule fired, and where a guard stopped it' },
  function: { value: 'NAME', help: 'only this function' },
  line: { value: 'N', help: 'only what comes from this line of FILE' },
  json: { help: 'print JSON' },
} as const;

const USAGE = `usage: nanoptx explain FILE [flags]

Shows each selected instruction with its source line, the rules that produced it, and the alternatives.
`;

function chosenFunctions<Named extends { readonly name: string }>(
  functions: readonly Named[],
  name: string | undefined,
): readonly Named[] {
  if (name === undefined) return functions;
  const names = functions.map((fn) => fn.name);
  if (names.includes(name)) return functions.filter((fn) => fn.name === name);
  const hint = names.length > 0 ? `; did you mean ${closest(name, names)}?` : '';
  throw new UsageError(`no function named ${name} is compiled${hint}`);
}

function run(source: Buffer, options: CompileOptions, flags: Flags<typeof FLAGS>): void {
  const [rule, name, line] = [flags.text('rule'), flags.text('function'), flags.number('line')];
  const isShown = ({ source }: { source?: { file: string; line: number } }): boolean =>
    line === undefined || (source?.line === line && source.file === options.fileName);
  function show<Data>(data: Data, print: (data: Data) => string): void {
    writeOutput('-', flags.isOn('json') ? `${JSON.stringify(data)}\n` : print(data));
  }

  if (rule !== undefined) {
    const explained = explainRule(source, rule, options);
    const functions = chosenFunctions(explained.functions, name).map((fn) => ({
      ...fn,
      matches: fn.matches.filter(isShown),
    }));
    show({ ...explained, functions }, printRuleExplanation);
    return;
  }
  const functions = chosenFunctions(explain(source, options), name)
    .map((fn) => ({ ...fn, instructions: fn.instructions.filter(isShown) }))
    .filter(({ instructions }) => instructions.length > 0);
  if (line !== undefined && functions.length === 0)
    throw new UsageError(`no instruction comes from line ${line}`);
  show(functions, printExplanation);
}

export function main(words: readonly string[]): Promise<void> {
  return runTool({ name: 'explain', usage: USAGE, flags: FLAGS, run }, words);
}
