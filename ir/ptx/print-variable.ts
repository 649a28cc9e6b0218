/** Prints global variables with their initialisers. */
import { alignmentOfVariable, homeSpace } from '../globals.ts';
import { Image, type Relocation } from '../initializer.ts';
import { type GlobalVariable, symbolNamed } from '../module.ts';
import { Rejection } from '../source.ts';
import { Space, TypeKind } from '../types.ts';
import { isScalar } from '../values.ts';
import { handleType } from './handles.ts';
import { needs, offers } from './target.ts';
import { printLinkage, type Unit } from './unit.ts';

export const STATE_SPACES: ReadonlyMap<Space, string> = new Map([
  [Space.Global, '.global'],
  [Space.Shared, '.shared'],
  [Space.Constant, '.const'],
  [Space.Local, '.local'],
]);

const SAMPLER_ADDRESSING = ['wrap', 'clamp_to_border', 'clamp_to_edge', 'wrap', 'mirror'];

/** A sampler's initialiser has OpenCL's encoding: addressing mode, normalisation, then filter. */
function printSampler({ initializer, name, at }: GlobalVariable): string {
  if (!initializer || !isScalar(initializer)) return '';
  const bits = Number(initializer.content & 63n);
  const [addressing, filter] = [SAMPLER_ADDRESSING[bits & 7], ['nearest', 'linear'][bits >> 4]];
  if (!addressing || !filter) throw new Rejection(at, `sampler ${name} has a mode that PTX lacks`);
  const fields = [0, 1, 2].map((axis) => `addr_mode_${axis} = ${addressing}`);
  fields.push(`filter_mode = ${filter}`, ...(bits & 8 ? [] : ['force_unnormalized_coords = 1']));
  return ` = { ${fields.join(', ')} }`;
}

function printAddress({ symbol, isGeneric, addend }: Relocation, owner: GlobalVariable, unit: Unit): string {
  const named = symbolNamed(unit.module, symbol);
  const isVariable = named.kind === 'variable';
  if (isVariable ? homeSpace(named) === Space.Shared : addend !== 0n) {
    const what = isVariable ? 'the address of shared variable' : 'an offset from function';
    throw new Rejection(owner.at, `a PTX initialiser cannot hold ${what} ${named.name}`);
  }
  const address = isGeneric && isVariable ? `generic(${named.name})` : named.name;
  return addend === 0n ? address : `${address}+${addend}`;
}

/** The width of the elements in which a variable is written: an address must fill one, if it can. */
function wordSize({ type }: GlobalVariable, size: number, { relocations }: Image, unit: Unit): number {
  const pointerSize = unit.target.layout.addressBits / 8;
  if (relocations.length === 0) return type.kind < TypeKind.Vector && size <= 8 ? size : 1;
  const fits = relocations.every(
    (address) => address.size === pointerSize && address.offset % pointerSize === 0,
  );
  return fits && size % pointerSize === 0 ? pointerSize : 1;
}

function printWords(
  variable: GlobalVariable,
  { bytes, relocations }: Image,
  width: number,
  unit: Unit,
): string {
  if (width === 1 && relocations.length === 0) return bytes.join(', ');
  const words: (string | bigint)[] = [];
  const word = new Uint8Array(8);
  const view = new DataView(word.buffer);
  for (let start = 0; start < bytes.length; start += width) {
    for (let n = 0; n < width; n++) word[n] = start + n < bytes.length ? bytes[start + n] : 0;
    words.push(view.getBigUint64(0, true));
  }
  for (const relocation of relocations) {
    const address = printAddress(relocation, variable, unit);
    if (width > 1) words[relocation.offset / width] = address;
    else {
      unit.require(needs(0, 71), 'an unaligned or partial address in an initialiser', variable.at);
      for (let n = 0; n < relocation.size; n++)
        words[relocation.offset + n] = `0xFF${'00'.repeat(n)}(${address})`;
    }
  }
  return words.join(', ');
}

function printSpace(variable: GlobalVariable, image: Image, unit: Unit): string {
  const { name, attributes, at } = variable;
  const space = homeSpace(variable);
  const directive = STATE_SPACES.get(space);
  if (!directive || space === Space.Local) {
    throw new Rejection(
      at,
      `variable ${name} is in address space ${space}, where PTX has no global variables`,
    );
  }
  if (space === Space.Shared && image.bytes.length > 0) {
    const help = 'make it undef, and store the values when the kernel starts';
    throw new Rejection(at, `shared variable ${name} has an initialiser, which PTX does not allow`, help);
  }
  if (!attributes.has('managed')) return directive;
  unit.require(needs(30, 40), 'a managed variable', at);
  return `${directive} .attribute(.managed)`;
}

/** A variable's declaration without its linkage, and its initialiser from the `=` on. */
function printParts(variable: GlobalVariable, unit: Unit): [declaration: string, initializer: string] {
  const { name, type, initializer, at } = variable;
  const handle = handleType(variable);
  if (handle) return [`.global ${handle} ${name}`, handle === '.samplerref' ? printSampler(variable) : ''];
  const { layout } = unit.target;
  const image = new Image(initializer, layout, at);
  // Only an external array may be empty, which is how dynamic shared memory is declared.
  const size = layout.sizeOf(type) || (variable.linkage === 'external' && !initializer ? 0 : 1);
  const width = wordSize(variable, size, image, unit);
  const isArray = type.kind >= TypeKind.Vector || width < size;
  const element = `.${image.relocations.length > 0 ? 'u' : 'b'}${width * 8}`;
  const alignment = alignmentOfVariable(variable, layout);
  const start = `${printSpace(variable, image, unit)} .align ${alignment} ${element}`;
  const words = printWords(variable, image, width, unit);
  if (!isArray) return [`${start} ${name}`, words && ` = ${words}`];
  return [`${start} ${name}[${size / width || ''}]`, words && ` = {${words}}`];
}

export function printVariable(variable: GlobalVariable, unit: Unit): string {
  const isCommon = variable.linkage === 'common' && homeSpace(variable) === Space.Global;
  const linkage = isCommon && offers(unit.target, needs(20, 50)) ? '.common ' : printLinkage(variable);
  return `${linkage}${printParts(variable, unit).join('')};`;
}

/** Lets initialisers name a variable before its definition. */
export function printForwardDeclaration(variable: GlobalVariable, unit: Unit): string {
  return `.extern ${printParts(variable, unit)[0]};`;
}
