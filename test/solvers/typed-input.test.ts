import { expect, it } from 'vitest';
import * as regano from '../../src/index.js';

const library = { ...regano };
const lexicon = regano.loadLexicon();
const untidy = (text) => ` “${text.toUpperCase().replaceAll('E', 'É').replaceAll(' ', '  ')}” `;

it.each([
  ['findAnswers', (typed) => [typed('neet ic?')]],
  ['bestGuesses', (typed) => [typed('neetic')]],
  ['rankAnswer', (typed) => [typed('entice')]],
  ['jumble', (typed) => [typed('ice cream')]],
  ['difficulty', (typed) => [typed('regano'), typed('orange')]],
  ['findAnagrams', (typed) => [typed('the eyes'), { include: [typed('see')], exclude: [typed('hyte')] }]],
  ['listAnagrams', (typed) => [typed('the eyes'), { include: [typed('see')], exclude: [typed('they')] }, () => {}]],
  ['findFinalAnswers', (typed) => [typed('lndjobealwe'), ['j??', '?e??', '????'].map(typed)]],
  ['solveNewspaper', (typed) => [[{ scramble: typed('regano'), circles: [1, 4, 6] }], [typed('??e')]]],
])('%s reads capitals, accents, quotes and stray spaces as it does clean letters', (name, argumentsFrom) => {
  const clean = library[name](lexicon, ...argumentsFrom((text) => text));
  expect(JSON.stringify(clean)).not.toMatch(/^(0|\[\])$|"results":\[\]/);
  expect(library[name](lexicon, ...argumentsFrom(untidy))).toEqual(clean);
});
