/** The pipeline: every pass, in order. */

import { copyKernelByval } from './abi/copy-kernel-byval.ts';
import { loadByvalArguments } from './abi/load-byval-arguments.ts';
import { lowerAllocas } from './abi/lower-allocas.ts';
import { lowerCalls } from './abi/lower-calls.ts';
import { lowerInlineAsm } from './abi/lower-inline-asm.ts';
import { lowerParameters } from './abi/lower-parameters.ts';
import { lowerReturns } from './abi/lower-returns.ts';
import { lowerStackPointer } from './abi/lower-stack-pointer.ts';
import { lowerVariadicLists } from './abi/lower-variadic-lists.ts';
import { nameHandles } from './abi/name-handles.ts';
import { packVariadicArguments } from './abi/pack-variadic-arguments.ts';
import { refuseParameterStores } from './abi/refuse-parameter-stores.ts';
import { globalizeKernelPointers } from './address-spaces/globalize-kernel-pointers.ts';
import { inferSpaces } from './address-spaces/infer-address-spaces.ts';
import { lowerCasts } from './address-spaces/lower-address-casts.ts';
import { markInvariantLoads } from './address-spaces/mark-invariant-loads.ts';
import { demotePrivateAtomics } from './atomics/demote-private-atomics.ts';
import { expandSubwordCmpXchg } from './atomics/expand-subword-cmpxchg.ts';
import { expandUpdates } from './atomics/expand-updates.ts';
import { guardGenericAtomics } from './atomics/guard-generic-atomics.ts';
import { insertFences } from './atomics/insert-fences.ts';
import { keepSubnormals } from './atomics/keep-subnormals.ts';
import { lowerAtomics } from './atomics/lower-atomics.ts';
import { narrowSharedScopes } from './atomics/narrow-shared-scopes.ts';
import { negateAtomicSubtractions } from './atomics/negate-atomic-subtractions.ts';
import { refuseTornAtomics } from './atomics/refuse-torn-atomics.ts';
import { relaxAtomics } from './atomics/relax-atomics.ts';
import { widenSubwordUpdates } from './atomics/widen-subword-updates.ts';
import { layOutBlocks } from './emit/lay-out-blocks.ts';
import { leaveSsa } from './emit/leave-ssa.ts';
import { pairHalves } from './emit/pair-halves.ts';
import { predicateBlocks } from './emit/predicate-blocks.ts';
import { lowerNvvmIntrinsics } from './intrinsics/lower-nvvm-intrinsics.ts';
import { expandFrem } from './legalize/expand-frem.ts';
import { expandIntegerOperations } from './legalize/expand-integer-operations.ts';
import { expandWideConversions } from './legalize/expand-wide-conversions.ts';
import { expandWideDivision } from './legalize/expand-wide-division.ts';
import { fitMachineOperands } from './legalize/fit-machine-operands.ts';
import { lowerBooleans } from './legalize/lower-booleans.ts';
import { lowerIntrinsics } from './legalize/lower-intrinsics.ts';
import { lowerSwitch } from './legalize/lower-switch.ts';
import { narrowSignedProducts } from './legalize/narrow-signed-products.ts';
import { promoteIntegers } from './legalize/promote-integers.ts';
import { refuseFp128 } from './legalize/refuse-fp128.ts';
import { resizePointerCasts } from './legalize/resize-pointer-casts.ts';
import { splitAccesses } from './legalize/split-accesses.ts';
import { splitAggregates } from './legalize/split-aggregates.ts';
import { splitVectors } from './legalize/split-vectors.ts';
import { splitWideIntegers } from './legalize/split-wide-integers.ts';
import { widenHalves } from './legalize/widen-halves.ts';
import { alignTransfers } from './memory/align-transfers.ts';
import { checkTransfers } from './memory/check-transfers.ts';
import { dropLifetimeMarkers } from './memory/drop-lifetime-markers.ts';
import { expandTransfers } from './memory/expand-transfers.ts';
import { fillZeroedAggregates } from './memory/fill-zeroed-aggregates.ts';
import { lowerGetElementPtr } from './memory/lower-getelementptr.ts';
import { promoteAllocas } from './memory/promote-allocas.ts';
import { callLibdevice } from './module/call-libdevice.ts';
import { exportCyclicVariables } from './module/export-cyclic-variables.ts';
import { foldReflection } from './module/fold-reflection.ts';
import { inlineCalls } from './module/inline-calls.ts';
import { linkModules } from './module/link-modules.ts';
import { lowerConstructors } from './module/lower-constructors.ts';
import { nameSymbols } from './module/name-symbols.ts';
import { resolveAliases } from './module/resolve-aliases.ts';
import { resolveSymbols } from './module/resolve-symbols.ts';
import { takeHandles } from './module/take-handles.ts';
import { divideByConstants } from './optimise/divide-by-constants.ts';
import { foldBranches } from './optimise/fold-branches.ts';
import { removeDeadCode } from './optimise/remove-dead-code.ts';
import { resizeAccesses } from './optimise/resize-accesses.ts';
import { splitOffsets } from './optimise/split-offsets.ts';
import { vectoriseAccesses } from './optimise/vectorise-accesses.ts';
import type { Pass } from './pass.ts';
import { selectInstructions } from './select/select-instructions.ts';
import { disguiseBooleans } from './workarounds/disguise-booleans.ts';
import { disguiseFalseRotations } from './workarounds/disguise-false-rotations.ts';
import { shieldExtensions } from './workarounds/shield-extensions.ts';
import { untypeStoredFloats } from './workarounds/untype-stored-floats.ts';
import { widenExtrema } from './workarounds/widen-extrema.ts';

export const PIPELINE: readonly Pass[] = [
  // Link the module and name its symbols.
  linkModules,
  lowerConstructors,
  resolveAliases,
  exportCyclicVariables,
  nameSymbols,
  callLibdevice,
  foldReflection,
  inlineCalls,
  takeHandles,
  resolveSymbols,

  // NVVM intrinsics, indexing, and the arguments that need stack slots.
  lowerNvvmIntrinsics,
  lowerGetElementPtr,
  packVariadicArguments,
  lowerVariadicLists,
  loadByvalArguments,
  copyKernelByval,

  // Memory: keep what can be kept in registers.
  dropLifetimeMarkers,
  checkTransfers,
  fillZeroedAggregates,
  promoteAllocas,
  alignTransfers,
  expandTransfers,
  splitOffsets,

  // The calling convention.
  refuseParameterStores,
  nameHandles,
  lowerParameters,
  lowerReturns,
  lowerCalls,
  lowerStackPointer,
  lowerAllocas,
  lowerInlineAsm,

  // Address spaces. Atomics need to know them, and make casts of their own.
  globalizeKernelPointers,
  inferSpaces,
  foldBranches,
  markInvariantLoads,

  // Atomics.
  relaxAtomics,
  narrowSharedScopes,
  guardGenericAtomics,
  demotePrivateAtomics,
  refuseTornAtomics,
  negateAtomicSubtractions,
  insertFences,
  keepSubnormals,
  widenSubwordUpdates,
  expandUpdates,
  expandSubwordCmpXchg,
  lowerAtomics,

  // Legalize: only the types and operations that PTX has are left.
  lowerCasts,
  lowerIntrinsics,
  lowerSwitch,
  refuseFp128,
  fitMachineOperands,
  splitAggregates,
  splitVectors,
  resizePointerCasts,
  expandWideConversions,
  widenHalves,
  expandFrem,
  expandIntegerOperations,
  expandWideDivision,
  narrowSignedProducts,
  splitWideIntegers,
  lowerBooleans,
  promoteIntegers,
  splitAccesses,
  widenExtrema,

  // Optimise what the e-graph cannot.
  divideByConstants,
  removeDeadCode,
  vectoriseAccesses,
  resizeAccesses,

  // Select and emit.
  selectInstructions,
  pairHalves,
  shieldExtensions,
  disguiseFalseRotations,
  disguiseBooleans,
  leaveSsa,
  untypeStoredFloats,
  predicateBlocks,
  layOutBlocks,
];
