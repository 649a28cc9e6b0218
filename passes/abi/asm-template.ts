/** Turns the text and the constraints of inline asm into a row of the instruction table. */

import type { InlineAssembly } from '../../ir/instruction.ts';
import { mapped } from '../../ir/lists.ts';
import {
  Effect,
  type Hole,
  HoleKind,
  type Opcode,
  type Slot,
  SlotKind,
  uniqueOpcode,
} from '../../ir/ptx/opcode.ts';
import { ANY_TARGET, needs } from '../../ir/ptx/target.ts';
import { F32, F64, I1, I16, I32, I64, I128, POINTER, type Type } from '../../ir/types.ts';
import { identifiersIn } from '../module/name-symbols.ts';

// biome-ignore format: a table
const REGISTERS: Readonly<Record<string, Type | undefined>> = {
  b: I1, c: I16, h: I16, r: I32, f: F32, l: I64, N: I64, d: F64, q: I128,
};

const IN_ORDER = /^(=[^,]*,)*([^=~,][^,]*,)*(~[^,]*,)*,?$/;
/** `&` says that an output is written early. */
const CONSTRAINT = /^(?:(=)|(?!.*&))[&%]*(\*?)[&%]*(\w+)$/;

const UNTIED = 'an inline asm input must be tied to an output of its own';

/** What fills a slot of the row. */
export interface Input {
  /** Which of the call's arguments. */
  readonly argument: number;
  readonly isNegated: boolean;
}

export interface Template {
  readonly row: Opcode;
  readonly inputs: readonly Input[];
  readonly argumentCount: number;
  /** Whether the text holds `${:uid}`, and so serves only once. */
  readonly isUnique: boolean;
}

type Reject = (reason: string) => never;
type Place = Pick<Hole, 'kind' | 'index'>;

const ESCAPE = /\$(?:(\d+)|\{(\d*)(?::(\w*))?\}|(.?))/gs;

class TemplateParser {
  private readonly results: Type[] = [];
  private readonly slots: Slot[] = [];
  private readonly inputs: Input[] = [];
  private readonly ties: (number | undefined)[] = [];
  /** What `$0`, `$1` and so on stand for. */
  private readonly places: Place[] = [];
  private readonly holes: Place[] = [];
  /** The text before, between and after the holes. */
  private readonly pieces = [''];
  private touchesMemory = false;
  private isUnique = false;

  constructor(
    private readonly uid: number,
    private readonly reject: Reject,
  ) {}

  parse({ text, constraints, hasSideEffects }: InlineAssembly): Template {
    if (!IN_ORDER.test(`${constraints},`)) {
      this.reject('inline asm must list its outputs first, then its inputs, then its clobbers');
    }
    for (const constraint of constraints.split(',').filter(Boolean)) this.readConstraint(constraint);
    const argumentCount = this.inputs.length;
    let end = 0;
    for (const match of text.matchAll(ESCAPE)) {
      this.write(text.slice(end, match.index));
      this.readEscape(match);
      end = match.index + match[0].length;
    }
    this.write(text.slice(end));
    const { results, slots, ties, inputs, pieces, isUnique } = this;
    const row = uniqueOpcode({
      name: 'inline asm',
      results,
      slots,
      ties,
      effects: hasSideEffects || this.touchesMemory || results.length === 0 ? Effect.Any : Effect.Reads,
      requirement: [...results, ...slots.map(({ type }) => type)].includes(I128) ? needs(70, 83) : ANY_TARGET,
      leading: pieces[0],
      holes: mapped(this.holes, ({ kind, index }, n) => ({ kind, index, following: pieces[n + 1] })),
      symbols: [...new Set(pieces.flatMap(identifiersIn))],
    });
    return { row, inputs, argumentCount, isUnique };
  }

  /** Of several alternatives, the first register class wins. */
  private readConstraint(constraint: string): void {
    if (/^~\{[^{}]*\}$/.test(constraint)) {
      this.touchesMemory ||= constraint === '~{memory}';
      return;
    }
    const [, output, indirect, codes = ''] = CONSTRAINT.exec(constraint) ?? [];
    const register = Array.from(codes, (code) => REGISTERS[code]).find(Boolean);
    const isInput = !output && !indirect;
    for (const number of codes.match(/\d+/g) ?? []) {
      if (output || this.places[Number(number)]?.kind !== HoleKind.Result) this.reject(UNTIED);
    }
    if (indirect && codes.includes('m')) {
      this.touchesMemory ||= Boolean(output);
      this.places.push(this.addInput(SlotKind.Address, POINTER));
    } else if (output && register && !indirect) {
      this.places.push({ kind: HoleKind.Result, index: this.results.push(register) - 1 });
    } else if (isInput && register) this.places.push(this.addInput(SlotKind.Register, register));
    else if (isInput && /^\d+$/.test(codes)) this.tie(this.places[Number(codes)]);
    else if (isInput && /[in]/.test(codes)) this.places.push(this.addInput(SlotKind.Immediate, I64));
    else this.reject(`unknown inline asm constraint ${JSON.stringify(constraint)}`);
  }

  private addInput(
    kind: SlotKind,
    type: Type,
    input = { argument: this.inputs.length, isNegated: false },
  ): Place {
    this.inputs.push(input);
    return { kind: HoleKind.Operand, index: this.slots.push({ kind, type, bounds: undefined }) - 1 };
  }

  private tie(output: Place): void {
    if (this.ties.includes(output.index)) this.reject(UNTIED);
    this.ties[this.addInput(SlotKind.Register, this.results[output.index]).index] = output.index;
    this.places.push(output);
  }

  private readEscape([whole, plain, braced, modifier = '', other]: RegExpMatchArray): void {
    const number = plain ?? braced;
    const place = number ? this.places[Number(number)] : undefined;
    const isImmediate =
      place?.kind === HoleKind.Operand && this.slots[place.index].kind === SlotKind.Immediate;
    this.isUnique ||= modifier === 'uid';
    if (other === '$') this.write('$');
    else if (number && !place) this.reject(`inline asm has no operand ${number}`);
    else if (place && (modifier === '' || modifier === 'r' || (modifier === 'c' && isImmediate)))
      this.addHole(place);
    else if (modifier === 'n' && isImmediate) {
      this.addHole(this.addInput(SlotKind.Immediate, I64, { argument: place.index, isNegated: true }));
    } else if (!place && modifier === 'uid') this.write(String(this.uid));
    else if (!place && modifier === 'comment') this.write('//');
    else if (!place && modifier === 'private') this.write('$L__');
    else this.reject(`unknown escape ${JSON.stringify(whole)} in inline asm`);
  }

  private write(text: string): void {
    this.pieces[this.pieces.length - 1] += text;
  }

  private addHole(place: Place): void {
    this.holes.push(place);
    this.pieces.push('');
  }
}

export function parseTemplate(assembly: InlineAssembly, uid: number, reject: Reject): Template {
  return new TemplateParser(uid, reject).parse(assembly);
}
