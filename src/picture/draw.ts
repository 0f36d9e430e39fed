import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import type { Puzzle } from '../game/puzzle.js';
import { layOut } from './layout.js';

const FONT_FILES = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];

/** A puzzle as a PNG, with no trace of its answers. It uses packaged fonts, so it looks the same on every machine. */
export function drawPuzzle(puzzle: Puzzle, heading: string): Uint8Array {
  const require = createRequire(import.meta.url);
  const fontFiles = FONT_FILES.map((file) => require.resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'DejaVu Sans' };
  return new Resvg(layOut(puzzle, heading), { font }).render().asPng();
}
