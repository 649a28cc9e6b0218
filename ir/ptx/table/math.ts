/** Floating-point arithmetic with explicit rounding and flushing, which no option changes. */
import { ANY_TARGET, needs, type Requirement } from '../target.ts';
import { type Family, family, resultType } from './family.ts';
import { type Member, pure } from './member.ts';
import { AMPERE, allOf, C_TYPE } from './vocabulary.ts';

const ROUNDING: Readonly<Record<string, string>> = { floor: 'rmi', ceil: 'rpi', round: 'rni', trunc: 'rzi' };

/** PTX has no literals of the 16-bit types. */
function arithmetic(mnemonic: string, type: string, count: number, requirement = ANY_TARGET): Member {
  const form = type.includes('16') ? '' : '?';
  return pure(`${mnemonic}.${type} <=${type}>, <${type}${form}*${count}>`, requirement);
}

/** An operation on `f` or `d`. Only the first has the modifiers that flush and saturate. */
function onFloats(mnemonic: string, modifiers: string, letter: string, count: number): Member | undefined {
  return modifiers && letter === 'd' ? undefined : arithmetic(mnemonic + modifiers, C_TYPE[letter], count);
}

function isBfloat(type: string): boolean {
  return type.startsWith('bf16');
}

function absoluteValueNeeds(type: string): Requirement {
  if (isBfloat(type)) return AMPERE;
  return type.startsWith('f16') ? needs(53, 65) : ANY_TARGET;
}

export function math(): Family<Member>[] {
  return [
    family('add.{rn|rz|rm|rp}[.ftz][.sat].{f|d}', (rounding, ftz, sat, letter) =>
      onFloats(`add.${rounding}`, ftz + sat, letter, 2),
    ),
    family('{mul|div}.{rn|rz|rm|rp}[.ftz].{f|d}', (operation, rounding, ftz, letter) =>
      onFloats(`${operation}.${rounding}`, ftz, letter, 2),
    ),
    family('fma.{rn|rz|rm|rp}[.ftz][.sat].{f|d}', (rounding, ftz, sat, letter) =>
      onFloats(`fma.${rounding}`, ftz + sat, letter, 3),
    ),
    family('{rcp|sqrt}.{rn|rz|rm|rp}[.ftz].{f|d}', (operation, rounding, ftz, letter) =>
      onFloats(`${operation}.${rounding}`, ftz, letter, 1),
    ),
    family('{floor|ceil|round|trunc}[.ftz].{f|d}', (operation, ftz, letter) =>
      ftz && letter === 'd'
        ? undefined
        : arithmetic(`cvt.${ROUNDING[operation]}${ftz}.${C_TYPE[letter]}`, C_TYPE[letter], 1),
    ),
    family('saturate[.ftz].f', (ftz) => arithmetic(`cvt${ftz}.sat.f32`, 'f32', 1)),
    family('saturate.d', () => arithmetic('cvt.sat.f64', 'f64', 1)),

    family('div.approx[.ftz].f', (ftz) => arithmetic(`div.approx${ftz}`, 'f32', 2)),
    family('div.full[.ftz]', (ftz) => arithmetic(`div.full${ftz}`, 'f32', 2)),
    family('{sin|cos|lg2|sqrt}.approx[.ftz].f', (operation, ftz) =>
      arithmetic(`${operation}.approx${ftz}`, 'f32', 1),
    ),
    family('tanh.approx.f32', () => arithmetic('tanh.approx', 'f32', 1, needs(75, 70))),
    family('rcp.approx.ftz.{f|d}', (letter) => arithmetic('rcp.approx.ftz', C_TYPE[letter], 1)),
    family('rsqrt.approx[.ftz].{f|d}', (ftz, letter) =>
      arithmetic(`rsqrt.approx${ftz}`, C_TYPE[letter], 1, ftz && letter === 'd' ? needs(20, 40) : ANY_TARGET),
    ),
    family('ex2.approx[.ftz]', [resultType('{f32|f16|f16x2|bf16|bf16x2}')], (ftz, type) => {
      if (type === 'f32') return arithmetic(`ex2.approx${ftz}`, type, 1);
      if (isBfloat(type) !== Boolean(ftz)) return undefined;
      return arithmetic(`ex2.approx${ftz}`, type, 1, ftz ? needs(90, 78) : needs(75, 70));
    }),

    family('fabs[.ftz]', [resultType('{f32|f64|f16|f16x2|bf16|bf16x2}')], (ftz, type) =>
      ftz && (type === 'f64' || isBfloat(type))
        ? undefined
        : arithmetic(`abs${ftz}`, type, 1, absoluteValueNeeds(type)),
    ),
    family('{neg|abs}.{bf16|bf16x2}', (operation, type) => arithmetic(operation, type, 1, AMPERE)),
    family('fma.rn[.ftz][.sat|.relu].{f16|f16x2}', (ftz, clamp, type) =>
      arithmetic(`fma.rn${ftz}${clamp}`, type, 3, clamp === '.relu' ? AMPERE : needs(53, 42)),
    ),
    family('fma.rn[.relu].{bf16|bf16x2}', (relu, type) => arithmetic(`fma.rn${relu}`, type, 3, AMPERE)),
    family('f{min|max}.d', (operation) => arithmetic(operation, 'f64', 2)),
    family(
      'f{min|max}[.ftz][.nan][.xorsign.abs].{f|f16|f16x2|bf16|bf16x2}',
      (operation, ftz, nan, sign, type) => {
        if (ftz && isBfloat(type)) return undefined;
        const requirement = allOf(ANY_TARGET, (nan || type !== 'f') && AMPERE, sign && needs(86, 72));
        return arithmetic(`${operation}${ftz}${nan && '.NaN'}${sign}`, C_TYPE[type] ?? type, 2, requirement);
      },
    ),
  ];
}
