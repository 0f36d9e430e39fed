/** The order of wordplay results: changes that serve every given word, then familiar pairs, then trivial ones. */
import type { Bucket } from './wordplay-pool.js';
import type { Plan, Trail, Way } from './wordplay-way.js';

export interface Candidate {
  from: string;
  text: string;
  score: number;
  trivial: boolean;
  trail: Trail;
}

/** What a trivial pair loses: more than any pair scores. */
export const TRIVIAL = 100;
const SHORT_WORD_DISCOUNT = 0.3;
const ENDINGS = /^(s|es|d|ed|ing|r|er|st|est|ly)?$/;
const PLURAL_SWAPS = /^(y ies|f ves|fe ves|man men|us i|um a|is es|y ied|e ing|y ier|y ily)$/;

/** How much a word of this bucket adds to a result. Nearly anything can be done with A, AN and THE, so they add less. */
export function worthOf({ length, familiarities }: Bucket, at: number): number {
  return familiarities[at] - Math.max(0, 4 - length) ** 2 * SHORT_WORD_DISCOUNT;
}

/** The least familiar word counts most. A target of one word gives its worth twice. */
export function scoreOf(source: number, first: number, second: number): number {
  return Math.min(source, first, second) + (2 * source + first + second) / 8;
}

/** Whether the target is the source with another ending (CATS, BAKED for BAKES), or merely parted (CAR PET). */
export function isTrivial(source: string, text: string): boolean {
  const words = text.split(' ');
  const target = words.join('');
  if (source === target || (words.length === 2 && source === words[1] + words[0])) return true;
  let shared = 0;
  while (shared < source.length && source[shared] === target[shared]) shared++;
  for (let stem = shared; stem >= Math.max(2, shared - 1); stem--) {
    const endings = [source.slice(stem), target.slice(stem)];
    if (
      endings.join('') === 's' ||
      PLURAL_SWAPS.test(endings.join(' ')) ||
      PLURAL_SWAPS.test(endings.toReversed().join(' '))
    )
      return true;
    if (stem > 3 && endings.every((ending) => ENDINGS.test(ending))) return true;
  }
  return false;
}

/** Follows which changes have worked for every source so far. */
export interface Sharing {
  /** Whether any changes may still serve all the sources. */
  isLive(): boolean;
  note(candidate: Candidate, way: Way): void;
  endSource(): void;
  /** The results of the changes that serve all these sources, best changes first, in the sources' order. */
  ranked(sources: readonly string[]): Candidate[];
}

export function createSharing(plan: Plan, sourceCount: number): Sharing {
  const edits = plan.steps.filter((step) => step.verb === 'replace');
  const hasChoice =
    edits.some((step) => `${step.part.letters}${step.with}`.includes('?')) ||
    plan.steps.some((step) => step.verb === 'shift' && step.by === 'any');
  const groups = new Map<string, Candidate[]>();
  let sourcesDone = 0;
  const isLive = (): boolean => hasChoice && sourceCount > 1 && (sourcesDone === 0 || groups.size > 0);
  return {
    isLive,
    note(candidate, { changes }) {
      if (!isLive()) return;
      // The letters put in are what the sources share, whichever letters they replace.
      const namesNewLetters = edits.some((step) => step.with.includes('?'));
      const key = changes
        .map((change) => (namesNewLetters ? change.replace(/.*→/, '→') : change))
        .sort()
        .join();
      const group = groups.get(key) ?? [];
      if (group.length < sourcesDone) return;
      if (candidate.score > (group[sourcesDone]?.score ?? -Infinity)) group[sourcesDone] = candidate;
      groups.set(key, group);
    },
    endSource() {
      sourcesDone++;
      if (groups.size === 0) return;
      for (const [key, group] of groups) if (group.length < sourcesDone) groups.delete(key);
    },
    ranked(sources) {
      const order = new Map(sources.map((source, at) => [source, at]));
      const candidates = [...groups.values()]
        .filter((group) => group.length === sourceCount && !group.every(({ trivial }) => trivial))
        .map((group) => ({ group, least: Math.min(...group.map(({ score }) => score)) }))
        .sort((one, other) => other.least - one.least)
        .flatMap(({ group }) => group.sort((one, other) => (order.get(one.from) ?? 0) - (order.get(other.from) ?? 0)));
      const listed = new Set<string>();
      return candidates.filter(({ from, text }) => !listed.has(`${from}>${text}`) && listed.add(`${from}>${text}`));
    },
  };
}
