/** Lays each kind of puzzle out as SVG. Only the lengths of answers are read. */
import type { Puzzle, Scrambles, Single, Square, Twice } from '../game/puzzle.js';
import { band, COLORS, card, gap, INNER_WIDTH, MARGIN, type Strip, stack, WIDTH } from './card.js';
import { drawable, headline, paragraph } from './lettering.js';
import { blanks, box, type Cell, circle, circledBox, darkTile, phrase, row, sign, tile, tiles } from './tiles.js';

const PADDING = 28;
const KIND_NAMES = { scrambles: 'Scrambles', twice: 'Twice Removed', square: 'Word square', single: '' };

function board(content: Strip): Strip {
  return band(content, COLORS.paper, PADDING);
}

function footer(strips: Strip[]): Strip {
  return band(stack(strips, 16), COLORS.panel, PADDING);
}

function rule(text: string): Strip {
  return paragraph(text, { size: 28, color: COLORS.ink });
}

function clueStrips(clue: string): Strip[] {
  return drawable(clue) ? [paragraph(clue, { size: clue.length > 120 ? 28 : 32, color: COLORS.ink })] : [];
}

function answerBlanks(answer: string, cell: Cell, maxPitch: number): Strip {
  return phrase(
    answer.split(' ').map((word) => blanks(word, cell)),
    maxPitch,
  );
}

function scrambles({ words, final }: Scrambles): Strip[] {
  const longest = Math.max(...words.map((word) => word.answer.length));
  const pitch = Math.min(64, Math.floor(INNER_WIDTH / (2 * longest + 0.8)));
  const rows = words.map(({ scramble, circles }): Strip => {
    const boxes = Array.from(scramble, (_, index) => (circles.includes(index + 1) ? circledBox : box));
    return {
      height: pitch,
      draw: (top) =>
        row(tiles(scramble), MARGIN, top, pitch) + row(boxes, WIDTH - MARGIN - longest * pitch, top, pitch),
    };
  });
  return [board(stack(rows, 14)), footer([...clueStrips(final.clue), answerBlanks(final.answer, circle, 64)])];
}

function twice({ starts }: Twice): Strip[] {
  const longest = Math.max(...starts.map(({ answer }) => answer.length));
  const pitch = Math.min(60, Math.floor(INNER_WIDTH / (longest + 2)));
  const pair = [sign('+'), darkTile('?'), darkTile('?')];
  const rows = starts.map(({ start, answer }) =>
    stack([phrase([[...tiles(start), ...pair, ...pair]], pitch), phrase([blanks(answer, box)], pitch)], 4),
  );
  const example = [...'monotone'].map((letter, index) => ([1, 2, 5, 6].includes(index) ? darkTile : tile)(letter));
  return [
    board(stack(rows, 26)),
    footer([rule('Add one pair of letters twice, anywhere:'), phrase([[...tiles('mote'), sign('→'), ...example]], 46)]),
  ];
}

function square({ letters, placed }: Square): Strip[] {
  const pitch = 124;
  const loosePitch = 92;
  const loose = [...placed.join('')].reduce((rest, letter) => rest.replace(letter, ''), letters);
  const looseRows = loose.match(/.{1,3}/g) ?? [];
  const drawGrid = (top: number): string[] =>
    placed.map((cells, index) => {
      const drawn = [...cells].map((cell) => (cell === '.' ? box : darkTile(cell)));
      return row(drawn, MARGIN + 12, top + index * pitch, pitch);
    });
  const drawLoose = (top: number): string[] =>
    looseRows.map((line, index) => {
      const left = WIDTH * 0.76 - (line.length * loosePitch) / 2;
      return row(tiles(line), left, top + 1.5 * pitch + (index - looseRows.length / 2) * loosePitch, loosePitch);
    });
  return [
    board({ height: 3 * pitch, draw: (top) => [...drawGrid(top), ...drawLoose(top)].join('') }),
    footer([rule('Make a word of every row and column.')]),
  ];
}

function single({ scramble, answer, clue }: Single): Strip[] {
  return [
    board(stack([gap(8), phrase(scramble.split(' ').map(tiles), 112), gap(8)])),
    footer([...clueStrips(clue), answerBlanks(answer, box, 72)]),
  ];
}

function body(puzzle: Puzzle): Strip[] {
  switch (puzzle.kind) {
    case 'scrambles':
      return scrambles(puzzle);
    case 'twice':
      return twice(puzzle);
    case 'square':
      return square(puzzle);
    case 'single':
      return single(puzzle);
  }
}

export function layOut(puzzle: Puzzle, heading: string): string {
  return card(stack([band(headline(heading, KIND_NAMES[puzzle.kind]), COLORS.ink, 22), ...body(puzzle)]));
}
