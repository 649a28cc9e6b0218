/** Each pass's diff. Runs of passes that changed nothing are folded into one line. */
import { structuredPatch } from 'diff';
import { compile } from '../../passes/compile.ts';
import type { Experiment } from '../../passes/experiment.ts';
import type { CompileOptions } from '../../passes/options.ts';
import { defineFunctionPass } from '../../passes/pass.ts';
import { PIPELINE } from '../../passes/pipeline.ts';
import type { Dump } from '../../passes/runner.ts';
import { element, fill } from './dom.ts';

/** Two passes that do nothing, so that the module and each function are also dumped as they were read. */
const WITH_INPUTS: Experiment = {
  addPasses: [
    { name: 'read-module', summary: '', transformModule: <Module>(module: Module) => module },
    defineFunctionPass({ name: 'read-function', summary: '', transform: (fn) => fn }),
  ].map((pass) => ({ pass, before: PIPELINE[0].name })),
};

/** Past this many changed lines a diff takes too long, and all of both texts is shown. */
const MAX_EDITS = 1000;
const LINE_CLASSES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed', '@': 'gap' };

function diffLines(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: MAX_EDITS });
  if (patch) return patch.hunks.flatMap(({ lines, newStart }) => [`@ line ${newStart}`, ...lines]);
  const marked = (text: string, mark: string): string[] =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => mark + line);
  return [...marked(before, '-'), ...marked(after, '+')];
}

function changedPass(name: string, lines: readonly string[]): HTMLElement {
  const count = (mark: string): string => mark + lines.filter((line) => line[0] === mark).length;
  const heading = element(
    'summary',
    '',
    element('b', '', name),
    element('span', 'plus', count('+')),
    element('span', 'minus', count('-')),
    element('span', 'note', PIPELINE.find((pass) => pass.name === name)?.summary ?? ''),
  );
  const rows = lines.map((line) => element('div', LINE_CLASSES[line[0]] ?? '', line));
  return element('details', 'pass', heading, fill(element('div', 'code diff'), rows));
}

function idlePasses(names: readonly string[]): HTMLElement[] {
  if (names.length === 0) return [];
  const heading = `${names.length} ${names.length === 1 ? 'pass' : 'passes'} changed nothing`;
  return [element('details', 'idle', element('summary', '', heading), element('p', '', names.join(', ')))];
}

function history(dumps: readonly Dump[]): HTMLElement[] {
  const shown: HTMLElement[] = [];
  const idle: string[] = [];
  for (let n = 1; n < dumps.length; n++) {
    const [before, { pass, text }] = [dumps[n - 1].text, dumps[n]];
    if (text === before) idle.push(pass);
    else shown.push(...idlePasses(idle.splice(0)), changedPass(pass, diffLines(before, text)));
  }
  return [...shown, ...idlePasses(idle)];
}

export function passesView(
  source: string | Uint8Array,
  options: CompileOptions,
  functionName: string,
): HTMLElement[] {
  const { dumps } = compile(source, { ...options, experiment: WITH_INPUTS, printAfter: 'all' });
  return [
    element('h3', '', 'the module'),
    ...history(dumps.filter((dump) => dump.functionName === undefined)),
    element('h3', '', functionName),
    ...history(dumps.filter((dump) => dump.functionName === functionName)),
  ];
}
