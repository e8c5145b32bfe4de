import { fold, hasFormula, hasWords, isInstruction, withoutHousekeeping } from './wording.js';

const MARKS = /[([]\d+ (points?|pts?|marks?)\.?[)\]]/gi;
const EQUATION_NUMBER = / ?(…+|\.{3,}) ?\((\d|i+)\)|\t(?<=[=<>≤≥][^\t\n]+\t)[([](\d|i+)[)\]](?=$|\n)/g;
const RELATION = /[=<>≤≥≠]/;

/** What stands between two lines. Formulas stay apart, so that a system is never read as a product. */
function joint(before: string, line: string): string {
  const endsInMaths =
    /[\w)|°%]$/.test(before) &&
    !/\b([A-Za-z]{4,}|of|is|if|to|for|and|or|by|the|in)$/.test(before) &&
    hasFormula(before.slice(-25));
  const startsInMaths = !hasWords(line.split(' ', 2).join(' ')) && hasFormula(line);
  if (!endsInMaths || !startsInMaths || /^([=<>≤≥+×÷*/,.?]|(and|or|in|to|by|at)\b)/.test(line)) return ' ';
  // A long formula may be broken in front of a minus sign.
  return line.startsWith('-') && !(RELATION.test(before) && RELATION.test(line)) ? ' ' : ', ';
}

/** An exercise's text on one line, without marks, blanks and classroom notes. */
export function oneLine(text: string): string {
  const lines = text
    .replace(/(?<=[a-z]{2})(?<!ty|one|two|three|right)-\n(?=[a-z]{2})/g, '')
    .replace(MARKS, '')
    .replace(/(?<=\S)\t[([]\d[)\]]$/, '')
    .replace(/(?<=[\t\n ])[a-z] ?= ?_{2,}$(?<=[=<>].*=.*)/s, '')
    .replace(EQUATION_NUMBER, '')
    .split(/[\n\t]/)
    .map(withoutHousekeeping)
    .filter((line) => /[^_.\s]/.test(line) && !/^[a-z] ?= ?_+$/.test(line));
  const joined = lines.reduce((all, line, at) => all + (at === 0 ? '' : joint(lines[at - 1] ?? '', line)) + line, '');
  return (
    joined
      .replace(/ ([,.?])(?= |$)/g, '$1')
      .replace(/^([A-Z][^.:]+)[.:] (.+)/, (whole, first: string, rest: string) =>
        isInstruction(first) && !hasWords(rest) ? fold(first, rest) : whole,
      )
      // A closing "=" or blank only marks where the answer goes.
      .replace(/^([^=]+?) ?= ?(_+|\?|\.{3,}|…+|[□☐▢]|\[ ?\])?\.?$/, '$1')
      .replace(/(?<=[\w).?]) _{3,}$/, '')
  );
}
