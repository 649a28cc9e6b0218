import { describe, expect, it } from 'vitest';
import { hasLlvm } from '../support/tools.ts';
import {
  expectAccepted,
  expectErrorInBitcode,
  expectInvalid,
  inFunction,
  readAll,
  symbolOf,
} from './support.ts';

const declared = (parameters, attributes = '') => `declare void @f(${parameters}) ${attributes}`;

describe('the attributes of a parameter', () => {
  it.each([
    ['i32 ^nonnull', 'only a pointer can have nonnull'],
    ['i32 ^align 4', 'only a pointer can have align'],
    ['<2 x ptr> ^noalias', 'only a pointer can have noalias'],
    ['ptr ^signext', 'only an integer can have signext'],
    ['float ^range(i32 0, 1)', 'only an integer can have range'],
    ['{ float, i32 } ^nofpclass(nan)', 'only a float can have nofpclass'],
    ['ptr nonnull^(1)', "expected ',' or ')'"],
    ['ptr dereferenceable^', "expected '('"],
    ['ptr dereferenceable(^0)', 'at least one byte'],
    ['i32 range(i32 1, ^)', 'expected an integer'],
    ['i32 range(^i64 0, 1)', 'this range must be of i32'],
    ['i8 range(i8 0, ^256)', 'this does not fit i8'],
    ['i8 range(^i8 -1, 255)', 'an empty range is written 0, 0'],
    ['ptr captures(^adress)', 'expected a part of a pointer'],
    ['ptr captures(address, ^none)', 'none must stand alone'],
    ['ptr initializes(^(4, 0))', 'ends after its start'],
    ['ptr initializes((0, 4), ^(4, 8))', 'with gaps between them'],
    ['float nofpclass(nan ^big)', 'expected a class of floats'],
    ['float nofpclass(^1024)', 'expected a class of floats'],
    ['ptr sret(^%missing)', 'the type %missing is not defined'],
    ['ptr byref(^void)', 'only the result of a function can be void'],
  ])('cannot be %j', (parameters, message) => expectInvalid(declared(parameters), message));

  it.each([
    '<2 x ptr> align 4, <2 x i8> range(i8 -128, 255), [2 x <2 x half>] nofpclass(3)',
    'ptr captures(address, ret: address, provenance) initializes((-4, 4), (5, 8))',
    'ptr inreg sret({ x86_fp80 })',
  ])('may be %j', (parameters) => expectAccepted(declared(parameters)));

  it('need not suit an intrinsic, whose own replace them', () => {
    expectAccepted('declare nonnull i32 @llvm.ctpop.i32(i32 nocapture)');
  });

  it('may lack the type that old versions left out', () => {
    expect(symbolOf('declare void @f(i8* sret, i8* inalloca)').signature.parameters).toHaveLength(2);
  });
});

describe('the attributes of a result', () => {
  it.each([
    ['declare ^noundef void @f()', 'only a value can have noundef'],
    ['declare noundef ^4 i32 @f()', 'expected a type'],
    [inFunction('call ^nonnull i32 %p()'), 'only a pointer can have nonnull'],
    [inFunction('call range(^i32 0, 9) i64 (i8) %p(i8 1)'), 'this range must be of i64'],
  ])('cannot be %j', expectInvalid);
});

const AT_ODDS = [
  ['declare void ^@f(ptr readonly writeonly)', 'parameter 1 cannot be both readonly and writeonly'],
  ['declare void ^@f(i8, ptr byval(i8) inreg)', 'parameter 2 cannot be both byval and inreg'],
  ['declare signext zeroext i8 ^@f()', 'the result cannot be both signext and zeroext'],
  ['declare void ^@f(ptr nest, ptr nest)', 'only one parameter can be nest'],
  ['declare void ^@f(i8, i8, ptr sret(i8))', 'only the first two can'],
  ['declare i8 ^@f(ptr returned)', "lacks the result's type"],
  ['declare void ^@f(i8 immarg)', "only an intrinsic's parameter can be immarg"],
  [inFunction('^call void %p(ptr readnone writable %p)'), 'both readnone and writable'],
  ['declare void ^@f() noinline alwaysinline', 'both noinline and alwaysinline'],
  ['declare void ^@f() optnone', 'optnone must be noinline'],
  ['declare void ^@f() optsize #0\nattributes #0 = { optnone noinline }', 'both optnone and optsize'],
  ['declare void @f() #0\nattributes ^#0 = { "frame-pointer"="no" }', '"frame-pointer" is one of none,'],
  ['declare void ^@f() "no-nans-fp-math"="yes"', 'is one of true, false, not "yes"'],
  ['declare void ^@f() "denormal-fp-math-f32"="preserve"', 'one or two of ieee'],
  ['declare void ^@f() "target-features"="+sm_90,ptx80"', 'each after a + or a -'],
  ['declare void ^@f() "warn-stack-size"="-1"', 'an unsigned integer'],
  [inFunction('call void %p() #0', 'attributes ^#0 = { optnone }'), 'optnone must be noinline'],
  [inFunction('call void %p() ^#0 noinline', 'attributes #0 = { alwaysinline }'), 'both noinline and'],
];

describe('attributes that are at odds', () => {
  it.each(AT_ODDS)('are refused in %j', expectInvalid);

  it.skipIf(!hasLlvm).each(AT_ODDS)('are refused in the bitcode of %j', (marked, message) => {
    expectErrorInBitcode(marked, message);
  });
});

describe('the attributes of a function', () => {
  it.each([
    [declared('', 'memory(^)'), 'expected none, read, write or readwrite'],
    [declared('', 'memory(argmem: read, ^none)'), 'expected a kind of memory'],
    [declared('', 'uwtable(^fast)'), 'expected sync or async'],
    [declared('', 'allockind(^"free,zeroed")'), 'allockind is free, or'],
    [declared('', 'vscale_range(^3)'), 'powers of two'],
    [declared('', 'alignstack ^4'), "expected '('"],
    [declared('', 'align ^3'), 'power of two'],
    [declared('i32', 'allocsize(^0, 0)'), 'the same parameter'],
    ['declare void ^@f(ptr) allocsize(0)', 'parameters that are integers'],
    ['declare i8 ^@f(ptr sret(i8))', 'the result must be void'],
    ['declare void ^@f() builtin', 'only a call can be builtin'],
    ['attributes #0 = { nounwind^=1 }', "expected an attribute or '}'"],
    ['attributes #0 = { alignstack^(4) }', "expected '='"],
    ['attributes #0 = { ^}', 'expected an attribute'],
  ])('cannot be %j', expectInvalid);

  it.each([
    declared('i32', 'memory(read, argmem : readwrite) allockind("alloc,zeroed") allocsize(0) uwtable'),
    declared('', '#0 #1\nattributes #0 = { optnone }\nattributes #1 = { noinline align=4 }'),
    'attributes #0 = { noinline alwaysinline }',
  ])('may be %j', expectAccepted);

  it('leave out a string that spells a keyword', () => {
    const { attributes } = readAll(declared('', '"optnone" "mine"="1"')).module.symbols.get('f');
    expect([...attributes]).toEqual([['mine', '1']]);
  });
});
