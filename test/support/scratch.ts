/** Folders for the files that a test writes. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** `files` maps paths within the folder to their contents. */
export function makeScratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'nanoptx-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true });
}

export function withFiles(files, action) {
  const folder = makeScratchFolder(files);
  try {
    return action(folder);
  } finally {
    removeFolder(folder);
  }
}

export function inScratchFolder(action) {
  return withFiles({}, action);
}
