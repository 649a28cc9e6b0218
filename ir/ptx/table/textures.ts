/** Textures and surfaces, which intrinsics name by their 64-bit handles. */
import { ANY_TARGET, needs } from '../target.ts';
import { type Family, family } from './family.ts';
import { type Member, pure, reading, writing } from './member.ts';
import { holeFor, underscored } from './vocabulary.ts';

const TEXEL = 'v4{f32|s32|u32}';
const SURFACE = '{1d|2d|3d}[.array].[v2|v4]';
const DIMENSIONS: Readonly<Record<string, number>> = { '1d': 1, '2d': 2, '3d': 3, cube: 3 };
const HANDLE_TYPES: Readonly<Record<string, string>> = {
  texture: 'tex',
  surface: 'surf',
  sampler: 'sampler',
};

/** A vector of the arguments from `start` on. PTX has no vector of three, so the last one repeats. */
function vector(start: number, types: readonly string[]): string {
  const holes = types.map((type, index) => `<${start + index}:${type}>`);
  return `{${(holes.length === 3 ? [...holes, holes[2]] : holes).join(', ')}}`;
}

/** The types of a position: the layer in an array, then the coordinates. */
function position(geometry: string, array: string, type: string): string[] {
  return [...(array ? ['i32'] : []), ...new Array<string>(DIMENSIONS[geometry]).fill(type)];
}

/** The texture, its sampler unless the two are unified, and the position. */
function sample(unified: string, types: readonly string[]): string {
  return unified ? `[<i64>, ${vector(1, types)}]` : `[<i64>, <i64>, ${vector(2, types)}]`;
}

function fetch(...[unified, geometry, array, detail, texel, coordinate]: string[]): Member | undefined {
  const isCube = geometry === 'cube';
  if ((array && geometry === '3d') || (coordinate === 's32' && (detail || isCube))) return undefined;
  if (isCube && detail === '.grad' && !unified) return undefined;
  const types = position(geometry, array, holeFor(coordinate));
  const end = (unified ? 1 : 2) + types.length;
  const gradient = position(geometry, '', 'f32');
  const gradients = `, ${vector(end, gradient)}, ${vector(end + gradient.length, gradient)}`;
  const levelOfDetail = detail === '.grad' ? gradients : detail && `, <${end}:f32>`;
  const mnemonic = `tex${detail}.${array && 'a'}${geometry}.v4.${texel}.${coordinate}`;
  const requirement = { ...needs(0, isCube && detail === '.grad' ? 43 : 0), hasSampler: !unified };
  return reading(
    `${mnemonic} {<=${holeFor(texel)}*4>}, ${sample(unified, types)}${levelOfDetail}`,
    requirement,
  );
}

/** An access to a surface. A byte travels in a 16-bit register. */
function surface(action: string, ...[geometry, array, lanes, bits, clamp]: string[]): Member | undefined {
  if ((array && geometry === '3d') || (lanes === 'v4' && bits === '64')) return undefined;
  const types = position(geometry, array, 'i32');
  const mnemonic = `${action}.${array && 'a'}${geometry}${lanes && '.'}${lanes}.b${bits}.${clamp}`;
  const place = `[<i64>, ${vector(1, types)}]`;
  const data = `i${Math.max(Number(bits), 16)}*${lanes.slice(1) || 1}`;
  return action === 'suld.b'
    ? reading(`${mnemonic} {<=${data}>}, ${place}`)
    : writing(
        `${mnemonic} ${place}, {<${1 + types.length}:${data}>}`,
        action === 'sust.p' && array ? needs(30, 41) : ANY_TARGET,
      );
}

function query(mnemonic: string, property: string): Member {
  const requirement = /^(array|num)/.test(property)
    ? needs(property === 'num.samples' ? 30 : 20, 41)
    : ANY_TARGET;
  return reading(`${mnemonic}.${underscored(property)}.b32 <=i32>, [<i64>]`, requirement);
}

export function textures(): Family<Member>[] {
  const properties = 'width|height|depth|channel.order|channel.data.type|array.size';
  return [
    family(`tex[.unified].{1d|2d|3d|cube}[.array][.level|.grad].${TEXEL}.{f32|s32}`, fetch),
    family(`tld4[.unified].{r|g|b|a}.2d.${TEXEL}.f32`, (unified, component, texel) =>
      reading(
        `tld4.${component}.2d.v4.${texel}.f32 {<=${holeFor(texel)}*4>}, ${sample(unified, ['f32', 'f32'])}`,
        { ...ANY_TARGET, hasSampler: !unified },
      ),
    ),
    family(`suld.${SURFACE}i{8|16|32|64}.{clamp|trap|zero}`, (...choices) => surface('suld.b', ...choices)),
    family(`sust.b.${SURFACE}i{8|16|32|64}.{clamp|trap|zero}`, (...choices) => surface('sust.b', ...choices)),
    family(`sust.p.${SURFACE}i32.trap`, (...choices) => surface('sust.p', ...choices, '32', 'trap')),
    family(`txq.{${properties}|num.samples|num.mipmap.levels}`, (property) => query('txq', property)),
    family(`suq.{${properties}}`, (property) => query('suq', property)),
    family('istypep.{texture|surface|sampler}', (type) =>
      pure(`istypep.${HANDLE_TYPES[type]}ref <=i1>, <i64>`, needs(30, 40)),
    ),
  ];
}
