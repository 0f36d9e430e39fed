/** The library: the solvers, and the word data that they take as their first argument. docs/library.md has examples. */
export { type AnagramOptions, findAnagrams, listAnagrams, type RankedAnagramOptions } from './solvers/anagram.js';
export { type Budget, createBudget, type Found } from './solvers/budget.js';
export { difficulty } from './solvers/difficulty.js';
export {
  type CircledScramble,
  type FinalAnswer,
  type FinalAnswerOptions,
  findFinalAnswers,
  type SolvedNewspaper,
  solveNewspaper,
} from './solvers/final-answer.js';
export { bestGuesses, type GuessOptions, type Rank, rankAnswer } from './solvers/guesses.js';
export { type Jumbled, type JumbleOptions, jumble, type Scramble } from './solvers/jumble.js';
export type { Lexicon } from './solvers/lexicon.js';
export { NotationError } from './solvers/notation-error.js';
export { type Square, type SquareOptions, wordSquares } from './solvers/square.js';
export { discoverTwice, type TwiceAnswer, type TwiceOptions, twiceRemoved } from './solvers/twice.js';
export { type Answer, findAnswers } from './solvers/unjumble.js';
export { type Play, type WordplayOptions, wordplay } from './solvers/wordplay.js';
export { findWords, type Match, type WordsOptions } from './solvers/words.js';
export { loadLexicon, readDictionary } from './words/load.js';
export { DictionaryError } from './words/word-list-text.js';
