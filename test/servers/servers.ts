/** Throwaway Redis and Postgres servers on loopback, from the programs that .ci/run installs. */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { freePort } from '../stand-ins/free-port.js';

/** A server that can be halted and started again on the same port and folder. */
async function run(folder, program, args, options, ready) {
  let child: ChildProcess;
  const start = () =>
    new Promise((resolve, reject) => {
      child = spawn(program, args, { ...options, cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
      let output = '';
      const read = (chunk) => {
        output = (output + chunk).slice(-4000);
        if (ready.test(output)) resolve(undefined);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('error', reject).on('exit', () => reject(new Error(`${program} did not start: ${output}`)));
    });
  async function halt(signal) {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }
  await start();
  return { start, halt, pid: () => child.pid, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

export async function startRedis(extraArgs = []) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'regano-redis-')), await freePort()];
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--appendonly', 'yes', '--save', '', ...extraArgs];
  const server = await run(folder, 'redis-server', args, {}, /Ready to accept connections/i);
  const crash = () => server.halt('SIGKILL');
  return {
    url: `redis://127.0.0.1:${port}`,
    pid: server.pid,
    start: server.start,
    crash,
    stop: () => crash().then(server.remove),
  };
}

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name) {
  const versions = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  return versions.map((version) => `/usr/lib/postgresql/${version}/bin/${name}`).findLast(existsSync) ?? name;
}

export async function startPostgres() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'regano-postgres-')), await freePort()];
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const init = ['-D', folder, '-U', 'regano', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(postgresProgram('initdb'), init, { ...user, cwd: folder, stdio: 'pipe' });
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  const server = await run(folder, postgresProgram('postgres'), args, user, /ready to accept connections/);
  const url = `postgres://regano@127.0.0.1:${port}/postgres`;
  let databases = 0;
  /** An immediate shutdown, after which Postgres recovers as from a crash. */
  const crash = () => server.halt('SIGQUIT');
  return {
    url,
    start: server.start,
    crash,
    stop: () => crash().then(server.remove),
    /** The address of a new, empty database. */
    async createDatabase() {
      const [name, client] = [`test${++databases}`, new Client(url)];
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`);
      await client.end();
      return url.replace(/postgres$/, name);
    },
  };
}
