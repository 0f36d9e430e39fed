/** Reads the registry packages that the word data is built from. */
import { readFileSync } from 'node:fs';

const NODE_MODULES = new URL('../../node_modules/', import.meta.url);

/** `path` starts with the package's name. */
export function packageText(path: string): string {
  return new TextDecoder().decode(readFileSync(new URL(path, NODE_MODULES)));
}

export function packageJson<Content>(path: string): Content {
  return JSON.parse(packageText(path));
}

export function packageLines(path: string): string[] {
  return packageText(path)
    .split(/\r?\n/)
    .filter((line) => line !== '');
}
