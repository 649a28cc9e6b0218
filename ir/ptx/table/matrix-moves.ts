/** Moves of small matrices between shared memory and the fragments that `mma` takes. */
import { needs, type Requirement } from '../target.ts';
import { argumentType, type Family, family } from './family.ts';
import { collectiveRead, collectiveWrite, type Member } from './member.ts';
import { BLACKWELL, onlyOn, spaceOf, TURING } from './vocabulary.ts';

const PADDED = 'b8x16.b6x16_p32|b8x16.b4x16_p64';

/** The pattern's choices are the shape, the number of matrices, the transposition and the type. */
function moves(mnemonic: string, pattern: string, requirement: Requirement): Family<Member> {
  const address = argumentType(0, '{p3|p0}');
  return family(`${mnemonic}.sync.aligned.${pattern}`, [address], (shape, count, trans, type, pointer) => {
    const name = `${mnemonic}.sync.aligned.${shape}.x${count}${trans}${spaceOf(pointer)}.${type}`;
    const registers = Number(count) * (shape === 'm16n16' ? 2 : 1);
    return mnemonic === 'ldmatrix'
      ? collectiveRead(`${name} {<=i32*${registers}>}, <@${pointer}>`, requirement)
      : collectiveWrite(`${name} <@${pointer}>, {<i32*${registers}>}`, requirement);
  });
}

export function matrixMoves(): Family<Member>[] {
  const ofBytes = onlyOn(BLACKWELL, 86);
  return [
    moves('ldmatrix', '{m8n8}.x{1|2|4}[.trans].{b16}', TURING),
    moves('ldmatrix', `{m8n16}.x{1|2|4}{}.{${PADDED}}`, ofBytes),
    moves('ldmatrix', `{m16n16}.x{1|2}{.trans}.{b8|${PADDED}}`, ofBytes),
    moves('stmatrix', '{m8n8}.x{1|2|4}[.trans].{b16}', needs(90, 78)),
    moves('stmatrix', '{m16n8}.x{1|2|4}{.trans}.{b8}', ofBytes),
  ];
}
