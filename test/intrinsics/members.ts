/** Every member of every family, and calls of them in LLVM IR. */
import { SlotKind } from '../../ir/ptx/opcode.ts';
import { choicesFor, combinations, namesOf, SelectorKind, variantsOf } from '../../ir/ptx/table/family.ts';
import { ARCHITECTURES, offers } from '../../ir/ptx/target.ts';
import { ALL_TOPICS } from '../../passes/intrinsics/resolve.ts';

/** The spelling for an old PTX version, of a member that this version lacks. */
function isOnlyRefused({ row }) {
  return row?.requirement.removed?.sm === 0 && row.requirement.ptx >= row.requirement.removed.ptx;
}

/** `constants` has the value of each argument that selects the variant, by position. */
function membersOf(topic, family) {
  const { selectors } = family;
  const selections = combinations(selectors.map(({ options }) => options.map((_, index) => index)));
  return namesOf(family).flatMap((name) =>
    variantsOf(family, choicesFor(family, name)).flatMap((meaning, variant) => {
      if (!meaning || isOnlyRefused(meaning)) return [];
      const constants = [];
      selectors.forEach(({ kind, position, least }, index) => {
        const from = position < 0 ? meaning.parameters.length : 0;
        if (kind === SelectorKind.Constant) constants[from + position] = least + selections[variant][index];
      });
      return [{ topic: topic.name, family, name, constants, ...meaning }];
    }),
  );
}

export const MEMBERS = ALL_TOPICS.flatMap((topic) => topic().flatMap((family) => membersOf(topic, family)));
export const MACHINE_MEMBERS = MEMBERS.filter(({ row }) => row);

export function targetOf(name, ptx) {
  return { name, sm: Number.parseInt(name.slice(3), 10), suffix: /[af]?$/.exec(name)[0], ptx };
}

/** Each member is on one of these. */
const HOMES = [
  ['sm_100a', 90],
  ['sm_120a', 90],
  ['sm_103a', 90],
  ['sm_90a', 90],
  ['sm_70', 63],
  ['sm_70', 61],
].map(([name, ptx]) => targetOf(name, ptx));

const WITH_SAMPLERS = { ...targetOf('sm_75', 63), mode: ', texmode_independent' };

/** The members, in groups that one target has all of. */
export function byTarget(members) {
  const homeOf = ({ row }) =>
    row?.requirement.hasSampler
      ? WITH_SAMPLERS
      : HOMES.find((target) => !row || offers(target, row.requirement));
  if (!members.every(homeOf)) throw new Error('a member has no target');
  return [...HOMES, WITH_SAMPLERS].map((target) => [
    target,
    members.filter((member) => homeOf(member) === target),
  ]);
}

/** The oldest target that meets a requirement. */
export function oldestTarget(requirement) {
  return Object.entries(ARCHITECTURES)
    .map(([name, first]) => targetOf(name, Math.max(first, requirement.ptx)))
    .find((target) => offers(target, requirement));
}

/** The first member of each family with each requirement. */
export function representatives(members) {
  const keyOf = ({ family, row }) => family.pattern + JSON.stringify(row?.requirement);
  return [...new Map(members.toReversed().map((member) => [keyOf(member), member])).values()].reverse();
}

function resultOf({ results }) {
  const names = results.map(({ name }) => name).join(', ');
  return results.length > 1 ? `{ ${names} }` : names || 'void';
}

function mangle(type) {
  if (type.length > 1) return `v${type.length}${mangle(type.element)}`;
  if (type.bits === 0) return `p${type.space}`;
  return type.name === 'bfloat' ? 'bf16' : `${type.name[0] === 'i' ? 'i' : 'f'}${type.bits}`;
}

function calleeOf({ name, family, parameters, results }) {
  const suffixes = family.selectors.map(({ kind, position }) => {
    if (kind === SelectorKind.ResultType) return `.${mangle(results[0])}`;
    return kind === SelectorKind.ArgumentType ? `.${mangle(parameters[position])}` : '';
  });
  return `@llvm.nvvm.${name}${suffixes.join('')}`;
}

function argumentsOf({ parameters, constants, row, sources }) {
  let lanes = 0;
  return parameters.map((type, position) => {
    const slot = row?.slots[sources.indexOf(lanes)];
    lanes += type.length === 2 && type.element.bits === 16 ? 1 : type.length;
    const value = slot?.kind === SlotKind.Immediate ? (slot.bounds?.[1] ?? 1) : constants[position];
    return `${type.name} ${value ?? `%a${position}`}`;
  });
}

/** A function that calls a member with its own parameters, and stores result N to `%out[N]`. */
function callerOf(member, index) {
  const { parameters, results } = member;
  const type = resultOf(member);
  const stores = results.map(({ name }, n) => {
    const field = results.length > 1 ? `%r${n} = extractvalue ${type} %r, ${n}\n  ` : '';
    return `${field}%p${n} = getelementptr [512 x i8], ptr addrspace(1) %out, i32 ${n}
  store volatile ${name} %r${field && n}, ptr addrspace(1) %p${n}`;
  });
  const own = [...parameters.map(({ name }, n) => `${name} %a${n}`), 'ptr addrspace(1) %out'];
  return `define void @f${index}(${own.join(', ')}) {
  ${results.length > 0 ? '%r = ' : ''}call ${type} ${calleeOf(member)}(${argumentsOf(member).join(', ')})
  ${stores.join('\n  ')}
  ret void
}`;
}

/** A module in which `@fN` calls the Nth member. */
export function moduleOf(members) {
  const declarations = members.map((member) => {
    const types = member.parameters.map(({ name }) => name).join(', ');
    return `declare ${resultOf(member)} ${calleeOf(member)}(${types})`;
  });
  return [...new Set(declarations), ...members.map(callerOf)].join('\n');
}
