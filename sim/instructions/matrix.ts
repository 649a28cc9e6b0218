/**
 * Warp-level matrices (PTX ISA, "Matrix Fragments for mma" and "ldmatrix"). A fragment is made of tiles of
 * eight rows. Four consecutive lanes hold a row of each tile, in one register each.
 */
import { takeAddress, takeSpace } from '../decode/address.ts';
import type { Decoder, Definitions } from '../decode/decoder.ts';
import { fail } from '../errors.ts';
import type { Place } from '../machine/access.ts';
import type { Step, Thread } from '../machine/thread.ts';
import { ALL_LANES } from '../machine/warp.ts';
import { arithmeticOf } from '../numbers/arithmetic.ts';
import { DOUBLE } from '../numbers/formats.ts';
import { isFloat, laneReader, laneWriter } from '../numbers/lanes.ts';
import { extend, type Registers, type ScalarType, type Slot, U32, writeField } from '../numbers/types.ts';
import { saturate } from './integer.ts';

const TILE_ROWS = 8;
const LANES_PER_ROW = 4;
const ROW_BYTES = 16;

function takeAll(decoder: Decoder, ...modifiers: readonly string[]): void {
  if (!modifiers.every((modifier) => decoder.has(modifier))) decoder.unmodelled();
}

/** All 32 lanes must execute this very instruction. */
function meetWholeWarp<T>(
  decoder: Decoder,
  thread: Thread,
  value: T,
  conclude: (values: readonly T[]) => void,
): void {
  const rendezvous = { key: decoder.instruction, mask: ALL_LANES, isOptional: false };
  thread.warp.meet(thread, rendezvous, value, (values, present) => {
    if (present !== ALL_LANES) fail('undefined', `${decoder.name} needs all the threads of a warp`);
    conclude(values as readonly T[]);
  });
}

/** The row and the column, in a tile of 16-bit elements, of one half of a lane's register. */
function elementOf(lane: number, half: number, isTransposed: boolean): [row: number, column: number] {
  const [group, within] = [Math.floor(lane / LANES_PER_ROW), 2 * (lane % LANES_PER_ROW) + half];
  return isTransposed ? [within, group] : [group, within];
}

/** Lane 8t + r supplies the address of row r of tile t. */
function transferTiles(decoder: Decoder): Step {
  const isLoad = decoder.instruction.mnemonic === 'ldmatrix';
  takeAll(decoder, 'sync', 'aligned', 'm8n8', 'b16');
  const count = decoder.lookUp({ x1: 1, x2: 2, x4: 4 }) ?? decoder.unmodelled();
  const isTransposed = decoder.has('trans');
  const targets = isLoad ? decoder.targets(U32, count) : undefined;
  const address = takeAddress(decoder, takeSpace(decoder));
  const tiles = targets ?? decoder.sources(U32, count);

  function transfer(registers: Registers, lane: number, rows: readonly (Place | undefined)[]): void {
    for (let index = 0; index < 2 * count; index++) {
      const [tile, half] = [index >> 1, index & 1];
      const [row, column] = elementOf(lane, half, isTransposed);
      const { segment, offset } = rows[tile * TILE_ROWS + row] as Place;
      const at = offset + 2 * column;
      if (isLoad) writeField(registers, tiles[tile], 16 * half, 16, segment.view.getUint16(at, true));
      else segment.view.setUint16(at, registers[tiles[tile]] >> (16 * half), true);
    }
  }

  return (registers, thread) => {
    const suppliesRow = thread.lane < count * TILE_ROWS;
    const row = suppliesRow
      ? address.locate(registers, thread, ROW_BYTES, isLoad ? 'read' : 'write')
      : undefined;
    if (row && row.segment.extent.space !== 'shared')
      fail('memory', 'the rows of a matrix must be in shared memory');
    meetWholeWarp(decoder, thread, row, (rows) => transfer(registers, thread.lane, rows));
  };
}

function transposeTile(decoder: Decoder): Step {
  takeAll(decoder, 'sync', 'aligned', 'm8n8', 'trans', 'b16');
  const result = decoder.target(U32);
  const a = decoder.source(U32);
  return (registers, thread) =>
    meetWholeWarp(decoder, thread, registers[a], (words) => {
      for (const half of [0, 1]) {
        const [row, column] = elementOf(thread.lane, half, true);
        const word = words[row * LANES_PER_ROW + (column >> 1)];
        writeField(registers, result, 16 * half, 16, word >> (16 * (column & 1)));
      }
    });
}

function elementsPerRegister({ bits }: ScalarType): number {
  return Math.max(32 / bits, 1);
}

function registerType(type: ScalarType): ScalarType {
  return type.bits >= 32 ? type : U32;
}

function registerCount(decoder: Decoder, type: ScalarType, elements: number): number {
  const count = elements / elementsPerRegister(type);
  return Number.isInteger(count) ? count : decoder.unmodelled();
}

/** Takes a lane's share of a matrix, and returns a function that reads its elements in order. */
function takeFragment(
  decoder: Decoder,
  type: ScalarType,
  elements: number,
): (registers: Registers) => number[] {
  const slots = decoder.sources(registerType(type), registerCount(decoder, type, elements));
  const lanes = elementsPerRegister(type);
  const read = isFloat(type)
    ? laneReader(type)
    : (registers: Registers, slot: Slot, lane: number): number =>
        extend(registers[slot] >> (lane * type.bits), type);
  return (registers) =>
    slots.flatMap((slot) => Array.from({ length: lanes }, (_, lane) => read(registers, slot, lane)));
}

function takeResult(
  decoder: Decoder,
  type: ScalarType,
  elements: number,
): (registers: Registers, sums: number[]) => void {
  const slots = decoder.targets(registerType(type), registerCount(decoder, type, elements));
  const lanes = elementsPerRegister(type);
  const write = isFloat(type) ? laneWriter(type, { rounding: 'rn' }) : undefined;
  const saturates = !write && decoder.has('satfinite');
  return (registers, sums) => {
    for (const [index, sum] of sums.entries()) {
      if (write) write(registers, slots[Math.floor(index / lanes)], index % lanes, sum);
      else registers[slots[index]] = saturates ? saturate(sum) : sum;
    }
  };
}

interface Fragments {
  readonly a: readonly number[];
  readonly b: readonly number[];
}

/** Products are summed in double precision and rounded once. PTX leaves the order and the rounding open. */
function multiplyAccumulate(decoder: Decoder): Step {
  takeAll(decoder, 'sync', 'aligned', 'row', 'col');
  if (decoder.take((modifier) => modifier.startsWith('sp'))) decoder.unmodelled();
  const shape =
    decoder.take((modifier) => /^m(8|16)n8k(4|8|16|32|64)$/.test(modifier)) ?? decoder.unmodelled();
  const [rows, , depth] = shape.slice(1).split(/[nk]/).map(Number);
  const accumulators = /^(f16|f32|f64|s32)$/;
  const factors = /^(b?f16|tf32|f64|[us][48]|e4m3|e5m2)$/;
  const [typeD, typeA, typeB, typeC] = [accumulators, factors, factors, accumulators].map((each) =>
    decoder.type(each),
  );
  // This one shape is four products at once, in a layout of its own.
  if (typeA.bits !== typeB.bits || (shape === 'm8n8k4' && typeA.bits < 64)) decoder.unmodelled();
  const rowTiles = rows / TILE_ROWS;
  const write = takeResult(decoder, typeD, 2 * rowTiles);
  const readA = takeFragment(decoder, typeA, (rowTiles * depth) / LANES_PER_ROW);
  const readB = takeFragment(decoder, typeB, depth / LANES_PER_ROW);
  const readC = takeFragment(decoder, typeC, 2 * rowTiles);
  const packed = elementsPerRegister(typeA);
  const rounding = typeA.format === DOUBLE ? decoder.choose('rn', 'rz', 'rm', 'rp') : undefined;
  const { fma } = arithmeticOf(DOUBLE, rounding ?? 'rn');

  function accumulate(lanes: readonly Fragments[], lane: number, index: number, initial: number): number {
    const [row, column] = elementOf(lane, index & 1, false);
    let sum = initial;
    for (let k = 0; k < depth; k++) {
      const tile = Math.floor(k / (LANES_PER_ROW * packed));
      const holder = Math.floor(k / packed) % LANES_PER_ROW;
      const left =
        lanes[row * LANES_PER_ROW + holder].a[(tile * rowTiles + (index >> 1)) * packed + (k % packed)];
      sum = fma(left, lanes[column * LANES_PER_ROW + holder].b[tile * packed + (k % packed)], sum);
    }
    return sum;
  }

  return (registers, thread) =>
    meetWholeWarp(decoder, thread, { a: readA(registers), b: readB(registers) }, (lanes) => {
      const sums = readC(registers).map((initial, index) => accumulate(lanes, thread.lane, index, initial));
      write(registers, sums);
    });
}

export function matrixDefinitions(): Definitions {
  return {
    ldmatrix: transferTiles,
    stmatrix: transferTiles,
    movmatrix: transposeTile,
    mma: multiplyAccumulate,
  };
}
