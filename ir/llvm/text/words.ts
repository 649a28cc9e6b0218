/** The keywords of LLVM's text, and what each one means. */
import { Flag, Op } from '../../operations.ts';
import { BF16, F16, F32, F64, F128, integerType, POINTER, type Type, VOID } from '../../types.ts';
import { type Attribute, attributeNamed } from '../attribute-table.ts';
import { INTEGER_WIDTH } from '../limits.ts';
import { METADATA } from '../type-table.ts';

export interface Word {
  /** Interned, so that comparing it with a literal compares two addresses. */
  readonly spelling: string;
  readonly type: Type | undefined;
  /** An operation on values, as an instruction or as a constant expression. */
  readonly op: Op | undefined;
  readonly flag: Flag | undefined;
  readonly attribute: Attribute | undefined;
}

// biome-ignore format: a table
const TYPES = new Map(Object.entries({
  void: VOID, ptr: POINTER, half: F16, bfloat: BF16, float: F32, double: F64, fp128: F128,
  metadata: METADATA, token: METADATA,
}));

// biome-ignore format: a table
const OPS = new Map(Object.entries({
  add: Op.Add, sub: Op.Sub, mul: Op.Mul, udiv: Op.UDiv, sdiv: Op.SDiv, urem: Op.URem, srem: Op.SRem,
  and: Op.And, or: Op.Or, xor: Op.Xor, shl: Op.Shl, lshr: Op.LShr, ashr: Op.AShr,
  fadd: Op.FAdd, fsub: Op.FSub, fmul: Op.FMul, fdiv: Op.FDiv, frem: Op.FRem, fneg: Op.FNeg,
  icmp: Op.ICmp, fcmp: Op.FCmp, select: Op.Select, freeze: Op.Freeze,
  trunc: Op.Trunc, zext: Op.ZExt, sext: Op.SExt, fptrunc: Op.FpTrunc, fpext: Op.FpExt,
  fptoui: Op.FpToUi, fptosi: Op.FpToSi, uitofp: Op.UiToFp, sitofp: Op.SiToFp,
  ptrtoint: Op.PtrToInt, ptrtoaddr: Op.PtrToInt, inttoptr: Op.IntToPtr,
  bitcast: Op.BitCast, addrspacecast: Op.AddrSpaceCast,
  extractelement: Op.ExtractElement, insertelement: Op.InsertElement, shufflevector: Op.ShuffleVector,
  extractvalue: Op.ExtractValue, insertvalue: Op.InsertValue,
  getelementptr: Op.GetElementPtr,
}));

// biome-ignore format: a table
const FLAGS = new Map(Object.entries({
  nuw: Flag.NoUnsignedWrap, nsw: Flag.NoSignedWrap, nusw: Flag.NoSignedWrap,
  inbounds: Flag.InBounds | Flag.NoSignedWrap,
  exact: Flag.Exact, disjoint: Flag.Disjoint, nneg: Flag.NonNegative, samesign: Flag.None,
  nnan: Flag.NoNaNs, ninf: Flag.NoInfinities, nsz: Flag.NoSignedZeros, arcp: Flag.Reciprocal,
  contract: Flag.Contract, afn: Flag.Approximate, reassoc: Flag.Reassociate, fast: Flag.Fast,
}));

/** The width that a word such as `i32` names. */
export function widthOf(spelling: string): number | undefined {
  return /^i\d+$/.test(spelling) ? Number(spelling.slice(1)) : undefined;
}

function lookUpWord(spelling: string, width = 0): Word {
  const type = width > 0 && width <= INTEGER_WIDTH.most ? integerType(width) : TYPES.get(spelling);
  const op = OPS.get(spelling);
  const flag = FLAGS.get(spelling);
  const attribute = (type ?? op ?? flag) === undefined ? attributeNamed(spelling) : undefined;
  return { spelling: Object.keys({ [spelling]: true })[0], type, op, flag, attribute };
}

/** What every token that is not a word means. */
export const NO_WORD = lookUpWord('?');

/**
 * The words met so far, as a trie that the scanner walks. A node is the offset of its row, which has
 * an entry for each character. Node 0 is where every unknown word ends.
 */
const ROW = 128;
const LONGEST_WORD = 40;
const MAX_NODES = 2048;
export const TRIE_ROOT = ROW;
export const LETTER_TRIE = new Int32Array(MAX_NODES * ROW);
/** The word that ends at each row. */
export const TRIE_WORDS: Word[] = [NO_WORD, NO_WORD];

/** Looks a word up, and adds it to the trie. A full trie starts again. */
export function learnWord(spelling: string): Word {
  const word = lookUpWord(spelling, widthOf(spelling));
  if (spelling.length > LONGEST_WORD) return word;
  if (TRIE_WORDS.length + spelling.length > MAX_NODES) {
    TRIE_WORDS.length = 2;
    LETTER_TRIE.fill(0);
  }
  let node = TRIE_ROOT;
  for (let n = 0; n < spelling.length; n++) {
    const entry = node + spelling.charCodeAt(n);
    LETTER_TRIE[entry] ||= (TRIE_WORDS.push(NO_WORD) - 1) * ROW;
    node = LETTER_TRIE[entry];
  }
  TRIE_WORDS[node / ROW] = word;
  return word;
}
