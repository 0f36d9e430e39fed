/** How strongly one word draws another after it, from the web's pair counts and WordNet's prose together. */
import { FLAGS } from '../../src/solvers/lexicon.js';
import { PAIR_BITS, STRENGTH_SCALE, type Usage } from '../../src/solvers/usage.js';
import type { Frequencies } from './frequencies.js';
import type { Token } from './names.js';
import type { Prose } from './prose.js';
import type { WordNet } from './wordnet.js';

/** The web's counts stop at about twice this, so it stands for any pair that they lack but chance would have had. */
const UNLISTED_PAIR_USES = 80;
const UNLISTED_WORD_USES = 20;
const PROSE_SMOOTHING = 0.3;
const WEB_SHARE = 0.65;

/** WordNet's two-word entries and their plurals, and words that are two words run together (BAR FLIES, CAR PET). */
function setPhrases(tokens: readonly Token[], { synsets }: WordNet): string[][] {
  const entries = synsets
    .flatMap((synset) => synset.entries)
    .filter((entry) => /^[a-z]+[_-][a-z]+$/.test(entry))
    .map((entry) => entry.split(/[_-]/));
  const plurals = entries.map(([first, last]) => [first, `${last.replace(/(?<![aeiou])y$/, 'ie')}s`]);
  const familiar = new Set(tokens.filter(({ familiarity }) => familiarity > 3).map(({ text }) => text));
  const compounds = tokens
    .filter(({ familiarity }) => familiarity > 1)
    .flatMap(({ text }) =>
      Array.from({ length: Math.max(0, text.length - 5) }, (_, at) => [text.slice(0, at + 3), text.slice(at + 3)]),
    )
    .filter(([first, last]) => familiar.has(first) && familiar.has(last));
  return [...entries, ...plurals, ...compounds];
}

export function learnPairs(
  tokens: readonly Token[],
  wordNet: WordNet,
  prose: Prose,
  frequencies: Frequencies,
): Pick<Usage, 'firstPair' | 'pairs'> {
  const evidence = new Map<string, Map<string, { web?: number; inProse?: number; isSet?: boolean }>>();
  const note = (first: string, second: string, found: { web?: number; inProse?: number; isSet?: boolean }): void => {
    const followers = evidence.get(first) ?? new Map();
    evidence.set(first, followers.set(second, Object.assign(found, followers.get(second))));
  };
  for (const [first, followers] of prose.followers) {
    for (const [second, inProse] of followers) note(first, second, { inProse });
  }
  for (const [pair, web] of frequencies.pairs) note(...(pair.split(' ') as [string, string]), { web });
  for (const [first, second] of setPhrases(tokens, wordNet)) note(first, second, { isSet: true });

  const opening = new Map<string, number[]>();
  tokens.forEach(({ opensLike }, token) => {
    opening.set(opensLike, [...(opening.get(opensLike) ?? []), token]);
  });
  const webUses = (word: string): number => frequencies.written.get(word) ?? UNLISTED_WORD_USES;
  const firstPair = new Uint32Array(tokens.length + 1);
  const pairs: number[] = [];
  tokens.forEach(({ closesLike: first, flags }, token) => {
    const row: number[] = [];
    for (const [second, { web, inProse = 0, isSet }] of evidence.get(first) ?? []) {
      const chanceOnWeb = (webUses(first) * webUses(second)) / 1e9;
      const chanceInProse = ((prose.counts.get(first) ?? 0) * (prose.counts.get(second) ?? 0)) / prose.total;
      const webStrength = Math.log10((web ?? Math.min(chanceOnWeb, UNLISTED_PAIR_USES)) / chanceOnWeb);
      const proseStrength = Math.log10((inProse + PROSE_SMOOTHING) / (chanceInProse + PROSE_SMOOTHING));
      const strength = Math.round(STRENGTH_SCALE * (WEB_SHARE * webStrength + (1 - WEB_SHARE) * proseStrength));
      const packed = (isSet ? PAIR_BITS.setPhrase : 0) | (Math.max(-127, Math.min(127, strength)) & 255);
      for (const next of opening.get(second) ?? []) {
        // As in phrases.ts: a doubtful word gains nothing from the company that it keeps on the web.
        const doubtful = (flags | tokens[next].flags) & FLAGS.neverSet;
        if (!doubtful || inProse > 0 || isSet) row.push((next << PAIR_BITS.tokenShift) | packed);
      }
    }
    for (const pair of row.sort((one, other) => one - other)) pairs.push(pair);
    firstPair[token + 1] = pairs.length;
  });
  return { firstPair, pairs: Uint32Array.from(pairs) };
}
