// What only a line's neighbours can tell: that it is a drill, or that it is working.
import { type Block, BOXED, unboxed } from '../blocks.js';
import { withBareLabels } from './bare-labels.js';
import { leadingLabel } from './labels.js';
import { answers, isValue, solvedForm, unknownOf, workingStart } from './values.js';
import { asks, hasFormula, hasWords, headsAnswers, isBareMaths, isInstruction, narratesStep } from './wording.js';

const isLine = ({ role, skip, solves, declared }: Block): boolean =>
  role === 'paragraph' && !skip && !solves && !declared;

const BLANK = String.raw`(?:_{2,}|\.{3,}|…+|[□☐▢]|\[ ?\]|\uFDDB[^\uFDDC]*\uFDDC)`;
const AFTER_BLANK = new RegExp(String.raw`(?<==\s*${BLANK})[,;]?\s+(?=[-(\d_□]|[a-z]\b)(?![-] )`);

/** Cuts a line of a drill into its exercises. A lone result stays with the exercise before it. */
function drillCells(text: string, inSystems: boolean): string[] {
  const columns = text.split('\t');
  if (
    columns.length > 1 &&
    !leadingLabel(text) &&
    columns.every((cell) => /^[A-Z]/.test(cell) && asks(cell) && hasFormula(cell))
  )
    return columns;
  if (hasWords(text) || leadingLabel(text) || !hasFormula(text)) return [text];
  const cells: string[] = [];
  for (const cell of text
    .replace(/=\s+(?=_|\uFDDB)/g, '= ')
    .split(AFTER_BLANK)
    .flatMap((piece) => piece.split('\t'))) {
    const last = cells.at(-1);
    const isShared =
      cell.includes('=') &&
      last?.includes('=') &&
      (inSystems || (/[a-z]/.test(cell.replace(/ x /g, '')) && !unknownOf(cell) && !/= ?_*$/.test(cell)));
    const hangs =
      last !== undefined &&
      (/[-+×÷*/(]$/.test(last) ||
        /^([=+×÷*/]|- )/.test(cell) ||
        (/=$/.test(last) && unknownOf(`${last} 0`) !== undefined && !cell.includes('=')));
    const isResult =
      (isValue(unboxed(cell)) && !(isValue(last ?? '') && hasFormula(cell))) || cell.replace(BOXED, '') === '';
    if (last !== undefined && (isShared || hangs || isResult || !hasFormula(cell)))
      cells[cells.length - 1] += `\t${cell}`;
    else cells.push(cell);
  }
  return cells;
}

function withDrillsCut(blocks: readonly Block[]): Block[] {
  let inSystems = false;
  return blocks.flatMap((block, at) => {
    if (hasWords(block.text)) inSystems = /system|simultaneous/i.test(block.text);
    if (!isLine(block) || block.depth) return [block];
    const key = /^([A-Za-z ]+:)\s+(\(?(?:\d+|a)[.)] .*)/s.exec(block.text);
    if (key && headsAnswers(key[1] ?? ''))
      return [
        { ...block, role: 'heading', text: key[1] ?? '' },
        { ...block, text: key[2] ?? '' },
      ];
    const cells = drillCells(block.text, inSystems);
    const isBlanked =
      new RegExp(`= ?${BLANK}$`).test(block.text) &&
      !hasWords(block.text) &&
      !leadingLabel(block.text) &&
      !/^[a-z] ?=/.test(block.text) &&
      !leadingLabel(blocks[at - 1]?.text ?? '');
    return cells.length > 1 || isBlanked
      ? cells.map((text): Block => ({ ...block, role: 'item', declared: 'cell', text }))
      : [block];
  });
}

const CUE = /^(check(ing)?|(worked )?solution|workings?( out)?|answer|explanation)( ?:|\.?$)\s*/i;
const isSum = (text: string): boolean =>
  /^[^a-z]*\d[^a-z]*=[^a-z=_]*\d[^a-z_]*$/i.test(text.replace(/(?<=\d) x (?=\d)/g, '*'));

/** Marks the lines that work out the problem above them: those after a cue such as "Check:", and those that end in `x = 4`. */
function withWorkingMarked(blocks: readonly Block[]): Block[] {
  const result = blocks.map((block) => ({ ...block }));
  const unlabelled = ({ text }: Block): string => unboxed(leadingLabel(text)?.rest ?? text);
  const isLoose = (block: Block): boolean => isLine(block) && !leadingLabel(block.text);
  const isLooseCell = ({ declared, label, id, answer }: Block): boolean =>
    declared === 'cell' && !label && !id && !answer;
  let steps = 0;
  let [problem, isCued, run]: [string, boolean, Block[]] = ['', false, []];
  for (const [at, block] of result.entries()) {
    if (block.skip || block.solves || block.verbatim) continue;
    const text = unlabelled(block);
    const isKey =
      headsAnswers(text) &&
      !/^solution\W*$/i.test(text) &&
      (result[at + 1]?.role !== 'paragraph' || leadingLabel(result[at + 1]?.text ?? '') !== undefined);
    const cue = problem && (isLoose(block) || block.role === 'heading') && !isKey ? CUE.exec(text) : null;
    const isFresh =
      asks(text) && !narratesStep(text) && (hasFormula(text) || text.includes('?') || isInstruction(text));
    const isCuedWorking =
      isCued &&
      isLoose(block) &&
      !isFresh &&
      (isBareMaths(text) || isValue(text) ? isSum(text) || isValue(text) || answers(problem, text) : block.tight);
    const isOnward =
      problem !== '' &&
      isLoose(block) &&
      (narratesStep(text) ||
        (/^= ?\S/.test(text) && !unknownOf(`${problem} ${text}`)) ||
        (/^= ?\S/.test(text) && /^(?!solve)[a-z]{4}/i.test(problem)));
    const isStep =
      isCued &&
      (block.label ?? leadingLabel(block.text)?.name) === String(steps + 1) &&
      hasWords(text) &&
      !/^(solve|simplify|evaluate|expand|factor\w*|find|what|how)\b/i.test(text);
    steps = isStep ? steps + 1 : cue ? 0 : steps;
    if (cue || isCuedWorking || isOnward || isStep) {
      Object.assign(block, { role: 'paragraph', solves: 'line', depth: undefined });
      isCued ||= cue !== null && (!/^(answer|check)/i.test(text) || !/\d/.test(text));
      continue;
    }
    run =
      (isLoose(block) || isLooseCell(block)) && !hasWords(text.replace(/^(so|therefore|hence)\b/i, ''))
        ? [...run.slice(-20), block]
        : [block];
    const start = solvedForm(text) ? workingStart(run.map(unlabelled)) : -1;
    if (start > 0) for (const step of run.splice(start)) step.solves = 'line';
    else [problem, isCued] = [block.role !== 'heading' && /\d/.test(text) && !isInstruction(text) ? text : '', false];
  }
  return result;
}

export const withLinesSorted = (blocks: readonly Block[]): Block[] =>
  withWorkingMarked(withDrillsCut(withBareLabels(blocks)));
