/** Integer arithmetic and bit manipulation that LLVM's own operations don't express. */
import { ANY_TARGET, needs } from '../target.ts';
import { argumentType, type Family, family, flag, resultType } from './family.ts';
import { type Member, pure } from './member.ts';
import { C_TYPE, holeFor } from './vocabulary.ts';

export function integers(): Family<Member>[] {
  return [
    family('prmt[.f4e|.b4e]', (mode) => pure(`prmt.b32${mode} <=i32>, <i32?*3>`)),
    family('prmt.{rc8|rc16|ecl|ecr}', (mode) => pure(`prmt.b32.${mode} <=i32>, <i32?>, 0, <i32?>`)),
    family('mul24.{i|ui}', (letters) => pure(`mul24.lo.${C_TYPE[letters]} <=i32>, <i32?*2>`)),
    family('sad.{s|us|i|ui|ll|ull}', (letters) => {
      const hole = holeFor(C_TYPE[letters]);
      return pure(`sad.${C_TYPE[letters]} <=${hole}>, <${hole}?*3>`);
    }),
    family('idp4a.{s|u}.{s|u}', (a, b) => pure(`dp4a.${a}32.${b}32 <=i32>, <i32?*3>`, needs(61, 50))),
    family('idp2a.{s|u}.{s|u}', [flag(2, 'lo', 'hi')], (a, b, half) =>
      pure(`dp2a.${half}.${a}32.${b}32 <=i32>, <i32?*2>, <3:i32?>`, needs(61, 50), {
        signature: 'i32 i32 i1 i32 -> i32',
      }),
    ),
    family('flo.{s|u}', [argumentType(0, '{i32|i64}'), flag(1, '', '.shiftamt')], (sign, type, amount) =>
      pure(`bfind${amount}.${sign}${type.slice(1)} <=i32>, <${type}?>`, ANY_TARGET, {
        signature: `${type} i1 -> i32`,
      }),
    ),
    family('fns', () => pure('fns.b32 <=i32>, <i32?*3>', needs(30, 60))),
    family('fsh{l|r}.clamp', [resultType('i32')], (direction) =>
      pure(`shf.${direction}.clamp.b32 <=i32>, <1:i32?>, <0:i32?>, <2:i32?>`, needs(32)),
    ),
    family('bmsk.{clamp|wrap}', (mode) => pure(`bmsk.${mode}.b32 <=i32>, <i32?*2>`, needs(70, 76))),
    family('{s|z}ext.{clamp|wrap}', (fill, mode) =>
      pure(`szext.${mode}.${fill === 's' ? 's32' : 'u32'} <=i32>, <i32?*2>`, needs(70, 76)),
    ),
  ];
}
