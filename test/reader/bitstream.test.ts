// What the format allows, but only writers other than LLVM's do. Zig's is one.
import { describe, expect, it } from 'vitest';
import { Bitstream, BlockKind } from '../../ir/llvm/bitcode/bitstream.ts';
import { MetadataTable } from '../../ir/llvm/bitcode/metadata.ts';
import { BitRecord } from '../../ir/llvm/bitcode/record.ts';

// Streams are written as strings of bits, lowest first. Each value fits one chunk, and each id has 3 bits.
const bits = (value, width) => [...value.toString(2).padStart(width, '0')].reverse().join('');
const aligned = (text) => text.padEnd(Math.ceil(text.length / 32) * 32, '0');
const bytesOf = (text) =>
  Uint8Array.from(text.match(/.{8}/g), (byte) => parseInt([...byte].reverse().join(''), 2));

function block(kind, ...entries) {
  const content = aligned(entries.join('') + bits(0, 3));
  return aligned(bits(1, 2) + bits(kind, 8) + bits(3, 4)) + bits(content.length / 32, 32) + content;
}

/** An abbreviation for a record that is only its code. */
const abbreviation = (code) => bits(2, 3) + bits(1, 5) + bits(1, 1) + bits(code, 8);
const FIRST_ABBREVIATED = bits(4, 3);

describe('the abbreviations of an info block', () => {
  it('serve only the blocks after it', () => {
    const forMetadata = bits(3, 3) + bits(1, 6) + bits(1, 6) + bits(BlockKind.Metadata, 6);
    const metadata = block(BlockKind.Metadata, abbreviation(7), FIRST_ABBREVIATED);
    const info = block(BlockKind.Info, forMetadata, abbreviation(9));
    const stream = new Bitstream(bytesOf(bits(0, 32) + metadata + info + metadata), 0);
    const blocks = stream.readTopLevel();
    stream.recordsOf(blocks, BlockKind.Info);
    expect(stream.recordsOf(blocks, BlockKind.Metadata).map(({ code }) => code)).toEqual([7, 9]);
  });
});

describe('the strings of metadata', () => {
  const blob = Buffer.concat([bytesOf(aligned(bits(2, 6) + bits(1, 6))), Buffer.from('abc\0')]);
  const tableOf = (...operands) =>
    new MetadataTable([Object.assign(new BitRecord(0), { code: 35, operands, blob })], undefined);

  it('may have padding after them', () => {
    const table = tableOf(2, 4);
    expect([table.get(0), table.get(1)]).toEqual(['ab', 'c']);
  });

  it('cannot overlap their lengths', () => {
    expect(() => tableOf(2, 1)).toThrow('it ends too soon');
  });
});
