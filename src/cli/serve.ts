/** The life of a serving process: start, signals, and a shutdown with a deadline. */
import { describe, SetupError } from '../jobs/log.js';
import { createLog } from './log.js';
import { hasPlatform, type Role, startService } from './service.js';
import { readSettings } from './settings.js';

/** Longer than a search and its reply; shorter than Compose's grace period. */
const SHUTDOWN_MS = 20_000;

export async function serve(wanted: Role | 'start'): Promise<void> {
  const settings = readSettings();
  if (wanted === 'start' && !hasPlatform(settings)) return (await import('./chat.js')).chat();
  const role = wanted === 'start' ? 'serve' : wanted;
  const log = createLog(settings.REGANO_LOG_LEVEL);
  // Node would print the error's fields, and an SDK's error can hold a token or a reply address.
  process.on('uncaughtException', (error) => {
    log.error(
      {
        error: describe(error),
        at: error?.stack
          ?.split('\n')
          .find((line) => /^\s+at /.test(line))
          ?.trim(),
      },
      'crashed',
    );
    process.exit(1);
  });

  let stopping = false;
  async function shutDown(code: number): Promise<void> {
    if (stopping) return;
    stopping = true;
    log.info({}, 'stopping');
    setTimeout(() => {
      log.warn({}, 'stopped at the deadline; unfinished jobs will run again');
      process.exit(code);
    }, SHUTDOWN_MS);
    await (await started)();
    process.exit(code);
  }
  const started = startService(settings, role, log, (error) => {
    log.error({}, error.message);
    void shutDown(1);
  }).catch((error: unknown) => {
    throw error instanceof SetupError ? error : new SetupError(`Regano could not start: ${describe(error)}`);
  });
  await started;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void shutDown(0));
  log.info(
    {
      role,
      queue: settings.REDIS_URL ? 'redis' : 'embedded',
      database: settings.DATABASE_URL ? 'postgres' : 'embedded',
    },
    'ready',
  );
}
