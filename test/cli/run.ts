import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/cli/regano.cjs', import.meta.url));

/** Runs the built command in a folder. Nothing is inherited, so a developer's own tokens can never reach a test. */
export function regano(cwd, args, { input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    cwd,
    env,
    input,
    encoding: 'utf8',
    timeout: 100_000,
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr };
}

/** Starts it, and collects what it prints. */
export function startRegano(cwd, args, env = {}) {
  const child = Object.assign(spawn(process.execPath, [MAIN, ...args], { cwd, env }), { printed: '' });
  child.stdout.setEncoding('utf8').on('data', (text) => {
    child.printed += text;
  });
  return child;
}
