/** Puts a run's figures into docs/speed.md, between its marker comments, and draws the chart beside it. */
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { drawChart } from './chart.js';
import { duration, markdownTable, type Outcome, type Ratio, rounded } from './measure.js';

const PAGE = new URL('../../docs/speed.md', import.meta.url);
const CHART = new URL('../../docs/speed.svg', import.meta.url);

function verdict({ ours, theirs, target }: Ratio): [ratio: string, target: string] {
  if (target === undefined) return [`${rounded(theirs / ours)}× faster`, ''];
  const outcome = theirs / ours >= target ? 'met' : '**missed**';
  if (target < 1) return [`${rounded(ours / theirs)}× as long`, `at most ${rounded(1 / target)}×, ${outcome}`];
  return [`${rounded(theirs / ours)}× faster`, `${rounded(target)}×, ${outcome}`];
}

export function summaryTable(ratios: Ratio[]): string {
  return markdownTable([
    ['Job', 'Regano', 'Beside', 'Its time', 'Ratio', 'Target'],
    ...ratios.map((ratio) => [
      ratio.job,
      duration(ratio.ours),
      ratio.beside,
      duration(ratio.theirs),
      ...verdict(ratio),
    ]),
  ]);
}

export function writePage(outcomes: Map<string, Outcome>, list: string): void {
  const ratios = [...outcomes.values()].flatMap((outcome) => outcome.ratios ?? []);
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} logical cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const sections = new Map<string, string | undefined>([...outcomes].map(([name, { table }]) => [name, table]));
  sections.set('ratios', summaryTable(ratios));
  sections.set('machine', `Measured with ${list} on ${machine}, ${process.platform}, Node ${process.versions.node}.`);
  const page = readFileSync(PAGE, 'utf8').replace(
    /<!-- (\w+) -->\n[\s\S]*?<!-- end -->/g,
    (_, name: string) => `<!-- ${name} -->\n\n${sections.get(name)}\n\n<!-- end -->`,
  );
  writeFileSync(PAGE, page);
  writeFileSync(CHART, drawChart(ratios.filter(({ target = 1 }) => target >= 1)));
}
