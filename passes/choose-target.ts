/** Settles the target from the options and, where they are silent, from the module. */

import { closest } from 'fastest-levenshtein';
import { Layout } from '../ir/layout.ts';
import type { Module } from '../ir/module.ts';
import { ARCHITECTURES, PTX_VERSIONS, printVersion, type Target } from '../ir/ptx/target.ts';
import { remembered } from '../ir/remembered.ts';
import { NOWHERE, Rejection } from '../ir/source.ts';
import type { CompileOptions } from './options.ts';

const DEFAULT_ARCHITECTURE = 'sm_75';
const ARCHITECTURE = /^nvptx(64)?$/;

function refuse(reason: string, help: string): never {
  throw new Rejection(NOWHERE, reason, help);
}

function smOf(architecture: string): number {
  return Number.parseInt(architecture.slice('sm_'.length), 10);
}

function attributeValues(module: Module, name: string): string[] {
  const values = new Set<string>();
  for (const symbol of module.symbols.values()) {
    const value = symbol.kind === 'function' && symbol.attributes.get(name);
    if (value) values.add(value);
  }
  return [...values];
}

function chooseArchitecture(module: Module, { mcpu }: CompileOptions): string {
  const named = attributeValues(module, 'target-cpu').filter((name) => name.startsWith('sm_'));
  const name =
    mcpu ?? named.sort((a, b) => smOf(b) - smOf(a) || b.length - a.length)[0] ?? DEFAULT_ARCHITECTURE;
  if (Object.hasOwn(ARCHITECTURES, name)) return name;
  return refuse(
    `unknown target ${name}`,
    `the nearest is -mcpu=${closest(name, Object.keys(ARCHITECTURES))}`,
  );
}

function versionsIn(features: string): number[] {
  return Array.from(features.matchAll(/\+ptx(\d+)/g), ([, version]) => Number(version));
}

/** The version that `-mattr` fixes. As in llc, a target among its features changes nothing. */
const fixedVersion = remembered((mattr) => {
  const known = [...PTX_VERSIONS.map((version) => `ptx${version}`), ...Object.keys(ARCHITECTURES)];
  for (const feature of mattr.split(',').filter(Boolean)) {
    if (feature[0] === '+' && known.includes(feature.slice(1))) continue;
    refuse(`unknown feature ${feature}`, `the nearest is -mattr=+${closest(feature, known)}`);
  }
  const versions = versionsIn(mattr);
  return versions.length > 0 ? Math.max(...versions) : undefined;
});

function chooseLayout({ triple, dataLayout }: Module, { march, shortPointers }: CompileOptions): Layout {
  const given = triple?.split('-')[0] || 'nvptx64';
  const architecture = march ?? given;
  const help = 'nanoptx compiles for nvptx64 and nvptx';
  if (!ARCHITECTURE.test(architecture) && march) refuse(`unknown architecture ${march}`, help);
  // Another target's IR has that target's ABI and sizes built in.
  if (!ARCHITECTURE.test(given) && given !== 'unknown')
    refuse(`this module is for ${triple}, not for NVPTX`, help);
  const isShort = shortPointers ?? (march === undefined && /(^|-)p3:32\b/.test(dataLayout ?? ''));
  return new Layout(architecture === 'nvptx' ? 32 : 64, isShort);
}

export function chooseTarget(module: Module, options: CompileOptions): Target {
  const layout = chooseLayout(module, options);
  const name = chooseArchitecture(module, options);
  const lowest = ARCHITECTURES[name];
  const fixed = fixedVersion(options.mattr ?? '');
  if (fixed !== undefined && fixed < lowest) {
    const reason = `${name} needs PTX ${printVersion(lowest)}, but the version is ${printVersion(fixed)}`;
    refuse(reason, `pass -mattr=+ptx${lowest} or newer`);
  }
  const ptx = fixed ?? Math.max(lowest, ...attributeValues(module, 'target-features').flatMap(versionsIn));
  const suffix = name.endsWith('a') ? 'a' : name.endsWith('f') ? 'f' : '';
  return { name, sm: smOf(name), suffix, ptx, isPtxFixed: fixed !== undefined, layout };
}
