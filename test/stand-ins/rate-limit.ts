export interface Rate {
  requests: number;
  perMs: number;
}

/** Fixed windows, one a key, each starting at the first request after the last one ended. */
export class RateLimit {
  readonly #windows = new Map<string, { endsAt: number; used: number }>();

  /** Counts a request. `refused` says that it is over the limit. */
  take(key: string, rate: Rate): { refused: boolean; remaining: number; resetMs: number } {
    const now = performance.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + rate.perMs, used: 0 };
      this.#windows.set(key, window);
    }
    window.used += 1;
    return {
      refused: window.used > rate.requests,
      remaining: Math.max(0, rate.requests - window.used),
      resetMs: window.endsAt - now,
    };
  }
}
