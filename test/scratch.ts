import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** An empty folder, removed after the file's tests. Call it at the top of the file, before other `afterAll`s. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'regano-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
