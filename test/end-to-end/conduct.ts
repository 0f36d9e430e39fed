import { expect, test } from 'vitest';

/** What must hold of any run. It stops the service, so it comes last in a file. */
export function conductTests(service) {
  test('the service stops cleanly, broke no platform rule, and logged only JSON, with no secret or error', async () => {
    expect(new Set(await service.stop())).toEqual(new Set([0]));
    expect(service.standIns.flatMap(({ violations }) => violations)).toEqual([]);
    // Every token, key and reply address that the stand-ins hand out has this word in it.
    expect(service.log).not.toMatch(/\bsecret-|-secret\b/);
    const lines = service.log.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line)).filter(({ level }) => level === 'error' || level >= 50)).toEqual([]);
  });
}
