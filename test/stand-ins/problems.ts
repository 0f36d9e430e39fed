/** Collects what is wrong with one request body. */
export class Problems {
  readonly found: string[] = [];

  unless(holds: unknown, problem: string): void {
    if (!holds) this.found.push(problem);
  }

  /** A string of `least` to `most` characters. With `least` 0 it may be absent. */
  text(name: string, value: unknown, least: number, most: number): void {
    if (least === 0 && value == null) return;
    const fits = typeof value === 'string' && value.trim().length >= least && value.length <= most;
    this.unless(fits, `${name} must have ${least} to ${most} characters`);
    this.unless(typeof value !== 'string' || value.isWellFormed(), `${name} is cut inside a character`);
  }

  /** A list of `least` to `most` items, which it returns. With `least` 0 it may be absent. */
  list<Item>(name: string, value: Item[] | undefined, least: number, most: number): Item[] {
    const items = value ?? [];
    this.unless(items.length >= least && items.length <= most, `${name} must have ${least} to ${most} items`);
    return items;
  }

  /** The services ignore a misspelt key, so the setting silently does not apply. */
  keys(name: string, value: object, known: string[]): void {
    for (const key of Object.keys(value)) this.unless(known.includes(key), `${name} has the unknown key ${key}`);
  }

  distinct(name: string, values: unknown[]): void {
    this.unless(new Set(values).size === values.length, `each ${name} must be unique`);
  }
}
