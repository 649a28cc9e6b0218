/** Conversions with explicit rounding, down to the floats of 8, 6 and 4 bits. */
import { ANY_TARGET, needs, type Requirement } from '../target.ts';
import { type Family, family } from './family.ts';
import { type Member, pure } from './member.ts';
import { AMPERE, allOf, BLACKWELL, C_TYPE, holeFor, onlyOn } from './vocabulary.ts';

const SATURATING = needs(80, 81);

function convert(modifiers: string, to: string, from: string, requirement = ANY_TARGET): Member {
  return pure(`cvt.${modifiers}.${to}.${from} <=${holeFor(to)}>, <${holeFor(from)}?>`, requirement);
}

function stochastic(): Requirement {
  return onlyOn(['100a', '103a'], 87);
}

function narrowFloatNeeds(format: string): Requirement {
  return format === 'e4m3' || format === 'e5m2' ? needs(89, 81) : onlyOn(BLACKWELL, 86);
}

/** A pair of 4-bit floats takes a byte register, which only lives within these braces. */
function throughByte(name: string, statements: string): Member {
  return pure(`{ .reg .b8 %pair; ${statements}; }`, narrowFloatNeeds('e2m1'), { name });
}

export function conversions(): Family<Member>[] {
  return [
    family('{f|d}2{i|ui|ll|ull}.{rn|rz|rm|rp}[.ftz]', (from, to, rounding, ftz) =>
      ftz && from === 'd' ? undefined : convert(`${rounding}i${ftz}`, C_TYPE[to], C_TYPE[from]),
    ),
    family('{i|ui|ll|ull}2{f|d}.{rn|rz|rm|rp}', (from, to, rounding) =>
      convert(rounding, C_TYPE[to], C_TYPE[from]),
    ),
    family('d2f.{rn|rz|rm|rp}[.ftz]', (rounding, ftz) => convert(rounding + ftz, 'f32', 'f64')),

    family('f2h.rn[.ftz]', (ftz) => pure(`cvt.rn${ftz}.f16.f32 <=i16>, <f32?>`)),
    family('f2{f16|bf16}.{rn|rz}[.relu][.satfinite]', (to, rounding, relu, finite) => {
      const requirement = allOf(ANY_TARGET, (relu || to === 'bf16') && AMPERE, finite && needs(70, 81));
      return convert(rounding + relu + finite, to, 'f32', requirement);
    }),
    family('ff2{f16x2|bf16x2}.{rn|rz|rs}[.relu][.satfinite]', (to, rounding, relu, finite) => {
      const syntax = `cvt.${rounding}${relu}${finite}.${to}.f32 <=${to}>, <f32?*2>`;
      return rounding === 'rs'
        ? pure(`${syntax}, <i32>`, stochastic())
        : pure(syntax, finite ? SATURATING : AMPERE);
    }),
    family('f2tf32.rna[.satfinite]', (finite) =>
      pure(`cvt.rna${finite}.tf32.f32 <=i32>, <f32?>`, finite ? SATURATING : AMPERE),
    ),
    family('f2tf32.{rn|rz}[.relu][.satfinite]', (rounding, relu, finite) =>
      pure(
        `cvt.${rounding}${relu}${finite}.tf32.f32 <=i32>, <f32?>`,
        finite ? needs(100, 86) : needs(90, 78),
      ),
    ),

    family('{ff|f16x2}.to.{e4m3|e5m2}x2.rn[.relu]', (from, to, relu) => {
      const source = from === 'ff' ? 'f32 <=i16>, <f32?*2>' : 'f16x2 <=i16>, <f16x2>';
      return pure(`cvt.rn.satfinite${relu}.${to}x2.${source}`, narrowFloatNeeds(to));
    }),
    family('ff.to.{e2m3|e3m2|e2m1}x2.rn[.relu].satfinite', (to, relu) => {
      const name = `cvt.rn.satfinite${relu}.${to}x2.f32`;
      return to === 'e2m1'
        ? throughByte(name, `${name} %pair, <f32?*2>; cvt.u16.u8 <=i16>, %pair`)
        : pure(`${name} <=i16>, <f32?*2>`, narrowFloatNeeds(to));
    }),
    family('{e4m3|e5m2|e2m3|e3m2|e2m1}x2.to.f16x2.rn[.relu]', (from, relu) => {
      const name = `cvt.rn${relu}.f16x2.${from}x2`;
      return from === 'e2m1'
        ? throughByte(name, `cvt.u8.u16 %pair, <i16>; ${name} <=f16x2>, %pair`)
        : pure(`${name} <=f16x2>, <i16>`, narrowFloatNeeds(from));
    }),
    family('f32x4.to.{e4m3|e5m2|e2m3|e3m2|e2m1}x4.rs[.relu].satfinite', (to, relu) => {
      const [register, result] = to === 'e2m1' ? ['i16', 'i16'] : ['i32', 'v4i8'];
      return pure(`cvt.rs${relu}.satfinite.${to}x4.f32 <=${register}>, {<f32*4>}, <i32>`, stochastic(), {
        signature: `v4f32 i32 -> ${result}`,
      });
    }),
    family('{ff|bf16x2}.to.ue8m0x2.{rz|rp}[.satfinite]', (from, rounding, finite) => {
      const source = from === 'ff' ? 'f32 <=i16>, <f32?*2>' : 'bf16x2 <=i16>, <bf16x2>';
      return pure(`cvt.${rounding}${finite}.ue8m0x2.${source}`, narrowFloatNeeds('ue8m0'));
    }),
    family('ue8m0x2.to.bf16x2', () =>
      pure('cvt.rn.bf16x2.ue8m0x2 <=bf16x2>, <i16>', narrowFloatNeeds('ue8m0')),
    ),
  ];
}
