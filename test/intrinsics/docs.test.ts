/** The table of families in docs/intrinsics.md. `npx vitest run test/intrinsics -u` rewrites it. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { printVersion } from '../../ir/ptx/target.ts';
import { MEMBERS } from './members.ts';

const PAGE = fileURLToPath(new URL('../../docs/intrinsics.md', import.meta.url));
const HEADING = '## The families\n';

function describeRequirement({ sm, ptx, only, removed }) {
  const parts = [
    only?.map((name) => `sm_${name}`).join(' or ') ?? (sm > 20 && `sm_${sm}`),
    ptx > 0 && `PTX ${printVersion(ptx)}`,
    removed && `before PTX ${printVersion(removed.ptx)}${removed.sm ? ` on sm_${removed.sm} and up` : ''}`,
  ];
  return parts.filter(Boolean).join(', ') || 'any';
}

function groupBy(members, key) {
  const keys = new Set(members.map((member) => member[key]));
  return [...keys].map((value) => [value, members.filter((member) => member[key] === value)]);
}

function tableRow([{ pattern }, members]) {
  const requirements = members.flatMap(({ row }) => row?.requirement ?? []);
  requirements.sort((a, b) => a.sm - b.sm || a.ptx - b.ptx);
  const needs = [...new Set(requirements.map(describeRequirement))].join('; ') || 'any';
  const shown = pattern.replace(/\{([^|}]*)\}/g, '$1').replaceAll('|', '\\|');
  return `| \`${shown}\` | ${needs} |`;
}

function section([topic, members]) {
  const title = topic.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const rows = groupBy(members, 'family').map(tableRow);
  return [`### ${title}.ts`, '', '| `llvm.nvvm.` | needs |', '|---|---|', ...rows].join('\n');
}

it('the docs list each family with the targets that it needs', async () => {
  const [prose] = readFileSync(PAGE, 'utf8').split(HEADING);
  const tables = groupBy(MEMBERS, 'topic').map(section).join('\n\n');
  await expect(`${prose}${HEADING}\n${tables}\n`).toMatchFileSnapshot(PAGE);
});
