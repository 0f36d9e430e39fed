import { createHash } from 'node:crypto';

/** The same parts give the same id, which is what makes a job safe to run twice. Short enough for a button. */
export function idFrom(...parts: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);
}

export function seedFrom(...parts: (string | number)[]): number {
  return Number.parseInt(idFrom(...parts).slice(0, 8), 16);
}
