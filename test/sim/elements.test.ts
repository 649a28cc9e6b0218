import { expect, it } from 'vitest';
import { decodeElements, encodeElements } from '../../index.ts';

it("turns a launch's elements into bytes and back", () => {
  const bytes = encodeElements('bf16', [1.5, '-Infinity']);
  expect([...bytes]).toEqual([0xc0, 0x3f, 0x80, 0xff]);
  expect(decodeElements('i16', bytes)).toEqual([0x3fc0, -128]);
});

it.each([
  [() => encodeElements('u8', [1, 256]), 'data[1] must be an integer from 0 to 255'],
  [() => encodeElements('int', [1]), 'the type must be one of i8, u8'],
  [() => decodeElements('pred', new Uint8Array(1)), 'the type must be one of i8, u8'],
  [() => decodeElements('f32', new Uint8Array(6)), '6 bytes are not a whole number of f32 elements'],
])('refuses what are not elements with a RangeError: %#', (convert, message) => {
  expect(convert).toThrow(RangeError);
  expect(convert).toThrow(message);
});
