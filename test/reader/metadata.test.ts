import { describe, expect, it } from 'vitest';
import { expectAccepted, expectInvalid, inFunction, readAll } from './support.ts';

const ANY_NODE = '!0 = !{}\n';

describe('a debug-info node', () => {
  it.each([
    ['^!DILocaton(scope: !0)', 'expected a tuple or a kind of debug-info node'],
    ['!DILocation(^lime: 1, scope: !0)', '!DILocation has no field lime'],
    ['!DILocation(line: 1, ^line: 1, scope: !0)', 'the field line is given twice'],
    ['^!DILocation(line: 1)', 'this !DILocation needs the field scope'],
    ['!DILocation(scope: ^null)', 'cannot be null'],
    ['!DILocation(line: 1, scope: ^!9)', '!9 is not defined'],
    ['!DILocation(scope: !0, inlinedAt: !{^!9})', '!9 is not defined'],
    ['!DILocation(line: ^-1, scope: !0)', 'not an unsigned integer of 32 bits'],
    ['!DILocation(column: ^65536, scope: !0)', 'not an unsigned integer of 16 bits'],
    ['!DILocation(line: 1 ^scope: !0)', "expected ',' or ')'"],
    ['!DILocation(scope: !0, ^)', 'expected the name of a field'],
    ['!DIBasicType(name: ^int)', 'expected a string'],
    ['!DIBasicType(encoding: ^DW_ATE_sined)', 'expected a DWARF encoding'],
    ['!DIBasicType(encoding: ^256)', 'the number of a DWARF encoding is at most 255'],
    ['distinct !DICompileUnit(language: 1, file: !0, emissionKind: ^4)', 'is at most 3'],
    ['!DIFile(filename: "a", directory: "", checksumkind: ^1, checksum: "0")', 'expected a kind of checksum'],
    ['!DIBasicType(tag: ^DW_ATE_signed)', 'expected a DWARF tag'],
    ['!DISubprogram(flags: DIFlagPublic | ^DIFlagPub, spFlags: 0)', 'expected a flag'],
    ['!DINamespace(scope: null, exportSymbols: ^1)', 'expected true or false'],
    ['^!DISubprogram(spFlags: DISPFlagDefinition)', 'must be distinct'],
    ['^!DIGlobalVariable(name: "")', 'cannot have an empty name'],
    ['^!DIAssignID()', 'must be distinct'],
    ['distinct ^!DICompileUnit(file: !0)', 'needs either language or sourceLanguageName'],
    ['^!DIFile(filename: "a", directory: "", checksum: "0")', 'needs both checksum and checksumkind'],
    ['^!DIEnumerator(name: "a", value: -1, isUnsigned: true)', 'cannot be negative'],
    ['!DIExpression(DW_OP_deref, ^DW_OP_pluss)', 'expected a DWARF operation'],
    ['!{^distinct !{}}', 'expected a type'],
  ])('cannot be %j', (node, message) => expectInvalid(`${ANY_NODE}!1 = ${node}`, message));

  it.each([
    '!DILocation(scope:!0,line:4294967295)',
    '!DIBasicType(flags: DIFlagPublic|4, tag: DW_TAG_GNU_call_site, size: !0)',
    'distinct !DICompileUnit(sourceLanguageName: 65536, file: !0, emissionKind: 3)',
    '!DISubrange(count: i64 3, lowerBound: -9223372036854775808)',
    '!DITemplateValueParameter(value: x86_fp80 0xK00000000000000000000)',
    '!DIExpression(DW_OP_lit31, DW_OP_LLVM_convert, 32, DW_ATE_signed)',
    '!GenericDINode(tag: 3, operands: {!0, null})',
    '!{x86_fp80 0xK00000000000000000000, <2 x ppc_fp128> zeroinitializer}',
  ])('may be %j', (node) => expectAccepted(`${ANY_NODE}!1 = ${node}`));

  it.each([
    '!MDLocation(line: 1, scope: !0)',
    '!DICompileUnit(language: DW_LANG_C99, file: !0, emissionKind: 1, subprograms: !0)',
    '!DISubprogram(isDefinition: true, function: void ()* @f, variables: !0)',
    '!DILocalVariable(tag: DW_TAG_auto_variable, scope: !0, type: !"_ZTS1A")',
    '!DIGlobalVariableExpression(var: !0)',
  ])('may be %j, as old versions wrote', (node) => {
    expect(readAll(`declare void @f()\n${ANY_NODE}!1 = ${node}`).module.symbols.has('f')).toBe(true);
  });
});

describe('what a body drops', () => {
  const debug = (operand) => `#dbg_value(${operand}, !0, !DIExpression(), !0)`;
  const call = (operand) => `call void @llvm.dbg.value(metadata ${operand}, metadata !0, metadata !0)`;

  it.each([
    ['^#dbg_valu(i32 %x, !0, !0, !0)', 'expected a kind of debug record'],
    ['#dbg_value(i32 %x, !0, !0^)', "expected ','"],
    ['#dbg_label(!0, ^!9)', '!9 is not defined'],
    [debug('i32 ^%nothing'), '%nothing is not defined'],
    [debug('!DIArgList(i32 %x, i32 ^%w)'), '%w has type i64, not i32'],
    [`^${debug('ptr @nothing')}`, '@nothing is not declared'],
    [`${call('i64 ^%later')}\n%later = add i32 1, 1`, '%later has type i32, not i64'],
    [call('^%x'), 'the type %x is not defined'],
    ['call void @llvm.assume(i1 true) [ ^"align"(ptr %p) ]', 'not an attribute with its arguments'],
    ['call void %p() [ ^]', 'expected a string'],
    ['call void %p() [ "a"(i32 ^%nothing) ]', '%nothing is not defined'],
    ['call void %p() [ "a"() ^"b"() ]', "expected ']'"],
    ['call void %p() [ "a"(token ^1) ]', 'expected a token'],
  ])('cannot be %j', (lines, message) => expectInvalid(inFunction(lines, ANY_NODE), message));

  it.each([
    `${debug('i32 %later')}\n%later = add i32 1, 1`,
    debug('!{}'),
    debug('{ i8, ptr } { i8 1, ptr @f }'),
    'call void %p() [ "a"(), "b"(ptr @f, i32 %x, metadata !"c", token none) ]',
  ])('may be %j', (lines) => expectAccepted(inFunction(lines, ANY_NODE)));

  it('may be a local value in a tuple, as before LLVM 3.6', () => {
    expect(readAll(inFunction(call('!{i8* %p}'), ANY_NODE)).text).toBe(readAll(inFunction('')).text);
  });
});

describe('an attachment', () => {
  const TYPES = '!0 = !{!"int", !1, i64 0}\n!1 = !{!"root"}\n!2 = !{!"loop", !2}\n!3 = !{!3, !1}';
  const STRUCT = '!{!"pair", !0, i64 0, !0, i64 4, !0, i64 12}';
  const load = (attachment) => `load i32, ptr %p, ${attachment}`;

  it.each([
    [load('!tbaa ^!{}'), '!tbaa must be a base type, a scalar type and an offset'],
    [load('!tbaa ^!{!0, !0, i64 4}'), '!tbaa must be'],
    [load('!tbaa ^!{!0, !0, i32 0}'), '!tbaa must be'],
    [load('!tbaa ^!{!2, !2, i64 0}'), '!tbaa must be'],
    [load(`!tbaa ^!{${STRUCT}, !0, i64 8}`), '!tbaa must be'],
    [load('!noalias ^!{!1}'), '!noalias must be a list of scopes'],
    [load('!range ^!{i64 0, i64 9}'), "!range must be rising pairs of bounds of the result's type"],
    [load('!range ^!{i32 1, i32 1}'), '!range must be'],
    [load('!nonnull ^!{}'), 'on the load of a pointer'],
    [load('!llvm.access.group ^!{i32 1}'), 'a list of groups'],
    ['load ptr, ptr %p, !align ^!{i64 3}', 'a power of two'],
    ['load ptr, ptr %p, !dereferenceable ^!{i32 4}', 'must be one i64'],
    ['fneg float %y, !fpmath ^!{float -1.0}', 'one positive float'],
    ['select i1 %c, i8 1, i8 2, !prof ^!{!"branch_weights", i32 1}', 'a weight for each target'],
    ['fneg float %y, !invariant.group ^!{}', 'must be on a load or a store'],
    [load('!noalias.addrspace ^!{i32 5}'), 'must be rising pairs of bounds'],
    ['fneg float %y, !mmra ^!{!"a", !"b"}', 'on an access, a fence or a call'],
    ['store ptr %p, ptr %p, !captures ^!{!"all"}', 'must be some of address,'],
    ['store i32 0, ptr %p, !captures ^!{!"address"}', 'on the store of a pointer'],
    [load('!nofree ^!{}'), 'on an inttoptr'],
    [load('!annotation ^!{i32 1}'), 'strings or lists of strings'],
    [load('!callsite ^!{i64 1}'), 'on a call'],
    ['call void %p(), !memprof ^!{}', 'one or more call stacks'],
    ['call void %p(), !callee_type ^!{!{}}', 'a list of types'],
    ['call void %p(), !alloc_token ^!{!"int"}', 'a string and an integer'],
    [load('^!0 !1'), 'expected a !name'],
  ])('cannot be %j', (lines, message) => expectInvalid(inFunction(lines, TYPES), message));

  it.each([
    load('!tbaa !{!0, !0, i64 0, i64 1}, !alias.scope !{!3}, !range !{i32 -5, i32 -1, i32 2, i32 3}'),
    ...[0, 4, 12].map((offset) => load(`!tbaa !{${STRUCT}, !0, i64 ${offset}}`)),
    load('!tbaa !0'),
    load('!invariant.group !{}, !annotation !{!"a", !{!"b", !"c"}}, !mmra !{!{!"a", !"b"}}'),
    'atomicrmw add ptr %p, i32 1 monotonic, !noalias.addrspace !{i32 5, i32 6}',
    'fence acquire, !mmra !{!"a", !"b"}',
    'store ptr %p, ptr %p, !captures !{!"address", !"read_provenance"}',
    'inttoptr i32 %x to ptr, !nofree !{}',
    'call void %p(), !callsite !{i64 1}, !memprof !{!{!{i64 1}, !"cold"}}, !alloc_token !{!"int", i1 false}',
    'call void %p(), !callee_type !{!{i64 0, !"_ZTSFvE.generalized"}}',
    'cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic, !tbaa !0',
  ])('may be %j', (lines) => expectAccepted(inFunction(lines, TYPES)));
});

describe('a named list', () => {
  it.each([
    [
      '^!llvm.dbgcu = !{!0}\n!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)\n' +
        '!1 = !DIFile(filename: "a", directory: "b")',
      'must be listed in !llvm.dbg.cu',
    ],
    ['!0 = ^!DISubprogram(isDefinition: true, unit: !1)\n!1 = !{}', 'must be distinct'],
    ['!0 = !{^target "a"}', 'expected a type'],
    ['!0 = !{!"llvm.loop.unroll.count", ^label 1}', 'NVPTX has no label type'],
    ['!list = !{^!{}}', 'expected the number of a node'],
    ['^!llvm.ident = !{!0}\n!0 = !{i32 1}', 'each node of !llvm.ident holds one string'],
    ['^!llvm.module.flags = !{!0}\n!0 = !{i32 7, !"a", !"b"}', 'the module flag "a" must hold an integer'],
    ['^!llvm.module.flags = !{!0}\n!0 = !{i32 5, !"a", i32 1}', 'must hold a node'],
  ])('cannot be %j', expectInvalid);
});
