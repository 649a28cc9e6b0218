/** The explorer page's script: it compiles again after each edit, and shows the result. */
import { instance, type Viz } from '@viz-js/viz';
import { ARCHITECTURES } from '../../ir/ptx/target.ts';
import { CompileError } from '../../ir/source.ts';
import type { CompileOptions } from '../../passes/options.ts';
import { COST_MODELS } from '../../passes/select/cost-models.ts';
import { type ExplainedInstruction, FunctionExplanation } from '../explain/instructions.ts';
import { describeCost } from '../explain/print.ts';
import { compileTraced } from '../explain/trace.ts';
import { byId, colouredPtx, element, fill, offer } from './dom.ts';
import { dotOf } from './graph-view.ts';
import type { Exploration } from './page.ts';
import { passesView } from './passes-view.ts';
import { interestOf, reasonsView, selectionView } from './selection-view.ts';

const TYPING_PAUSE_MS = 250;
const DEFAULT_TARGET = "the module's";
const TABS = ['ptx', 'passes', 'selection'];

function unpacked(bytes: string): Uint8Array {
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

class Explorer {
  private readonly editor = byId<HTMLTextAreaElement>('source');
  private readonly target = byId<HTMLSelectElement>('target');
  private readonly level = byId<HTMLSelectElement>('level');
  private readonly costModel = byId<HTMLSelectElement>('cost-model');
  private readonly function = byId<HTMLSelectElement>('function');
  private readonly depth = byId<HTMLSelectElement>('depth');
  private readonly link: CompileOptions['link'];
  /** What was last compiled without an error. */
  private compiled: { source: string | Uint8Array; options: CompileOptions } = { source: '', options: {} };
  private tab = TABS[0];
  private functions: (() => FunctionExplanation)[] = [];
  /** The line of the instruction that was picked, which stays picked from one compilation to the next. */
  private line: number | undefined;
  private timer: number | undefined;

  constructor(
    private readonly start: Exploration,
    private readonly viz: Viz,
  ) {
    const { fileName = '', mcpu = DEFAULT_TARGET, optLevel = 2 } = start.options;
    this.link = start.link.map(({ bytes, fileName }) => ({ source: unpacked(bytes), fileName }));
    document.title = `${fileName} - nanoptx`;
    byId('file').textContent = fileName;
    this.editor.value = start.source;
    this.editor.readOnly = start.bitcode !== undefined;
    offer(this.target, [DEFAULT_TARGET, ...Object.keys(ARCHITECTURES)], mcpu);
    offer(this.level, ['0', '1', '2', '3'], String(optLevel));
    offer(this.costModel, Object.keys(COST_MODELS), start.costModel);
    offer(this.depth, ['1', '2', '3', '4', '6'], '2');
    this.listen();
  }

  private listen(): void {
    this.editor.oninput = () => {
      window.clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.compile(), TYPING_PAUSE_MS);
    };
    this.editor.onscroll = () => byId('lines').scrollTo(0, this.editor.scrollTop);
    for (const select of [this.target, this.level, this.costModel]) select.onchange = () => this.compile();
    this.function.onchange = () => this.showFunction();
    for (const tab of TABS) byId(`${tab}-tab`).onclick = () => this.showTab(tab);
  }

  private options(): CompileOptions {
    return {
      ...this.start.options,
      link: this.link,
      mcpu: this.target.value === DEFAULT_TARGET ? undefined : this.target.value,
      optLevel: Number(this.level.value) as CompileOptions['optLevel'],
      costModel: COST_MODELS[this.costModel.value],
    };
  }

  /** After an error, the last result stays in view, greyed. */
  compile(): void {
    const lines = this.editor.value.split('\n');
    byId('lines').textContent = `${lines.map((_, n) => n + 1).join('\n')}\n\n\n`;
    let problem = '';
    try {
      this.showModule();
    } catch (error) {
      problem = (error as Error).message;
      this.markLine(error instanceof CompileError ? error.line : 0);
    }
    byId('error').textContent = problem;
    document.body.classList.toggle('failed', problem !== '');
  }

  private showModule(): void {
    const functions = new Map<string, () => FunctionExplanation>();
    const { bitcode } = this.start;
    const source = bitcode === undefined ? this.editor.value : unpacked(bitcode);
    const options = { ...this.options(), measureCost: true };
    const { ptx, cost = 0 } = compileTraced(source, options, (trace, selection) => {
      functions.set(trace.fn.symbol.name, () => new FunctionExplanation(trace, selection));
    });
    this.compiled = { source, options };
    const lines = ptx.split('\n');
    const count = lines.filter((line) => /^\t[^.]/.test(line)).length;
    byId('summary').textContent = `${count} instructions, ${describeCost(cost)}`;
    fill(
      byId('ptx'),
      lines.map((line) => element('div', '', ...colouredPtx(line || ' '))),
    );
    this.functions = [...functions.values()];
    offer(this.function, [...functions.keys()], this.function.value);
    this.showFunction();
  }

  private showFunction(): void {
    for (const id of ['selection', 'reasons', 'graph']) fill(byId(id), []);
    this.showTab(this.tab);
    const explanation = this.functions[this.function.selectedIndex]?.();
    if (explanation === undefined) return;
    const instructions = explanation.instructions();
    const pick = (instruction: ExplainedInstruction): void => {
      this.line = instruction.source?.line;
      const buttons = byId('selection').querySelectorAll('button');
      for (const [n, other] of instructions.entries())
        buttons[n].classList.toggle('picked', other === instruction);
      this.showInstruction(explanation, instruction);
    };
    fill(byId('selection'), selectionView(instructions, pick));
    const ranked = instructions.toSorted((a, b) => interestOf(b) - interestOf(a));
    pick(ranked.find(({ source }) => source !== undefined && source.line === this.line) ?? ranked[0]);
  }

  private showInstruction(explanation: FunctionExplanation, instruction: ExplainedInstruction): void {
    const draw = (): void => {
      const dot = dotOf(explanation, instruction.classes, Number(this.depth.value));
      fill(byId('graph'), [
        this.viz.renderSVGElement(dot, { graphAttributes: { bgcolor: 'transparent', rankdir: 'LR' } }),
      ]);
    };
    fill(byId('reasons'), reasonsView(instruction));
    const { source } = instruction;
    this.markLine(source !== undefined && source.file === this.start.options.fileName ? source.line : 0);
    this.depth.onchange = draw;
    draw();
  }

  private markLine(line: number): void {
    const { editor } = this;
    editor.style.setProperty('--line', line > 0 ? String(line - 1) : '-9');
    const top = line * Number.parseFloat(getComputedStyle(editor).lineHeight);
    const isInView = top > editor.scrollTop && top < editor.scrollTop + editor.clientHeight;
    if (line > 0 && !isInView && document.activeElement !== editor)
      editor.scrollTop = top - editor.clientHeight / 2;
  }

  /** Dumping the IR after every pass is slow, so it waits until its tab is shown. */
  private showTab(shown: string): void {
    this.tab = shown;
    for (const tab of TABS) {
      byId(tab).hidden = tab !== shown;
      byId(`${tab}-tab`).ariaSelected = String(tab === shown);
    }
    if (shown === 'passes')
      fill(byId('passes'), passesView(this.compiled.source, this.compiled.options, this.function.value));
  }
}

instance().then((viz) => new Explorer(JSON.parse(byId('exploration').textContent), viz).compile());
