const DIGIT_RUN = /(?<![\d.])\d+(?:\.\d+)*(?:,\d+(?:\.\d+)?)+/g;
const THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+$/;
const LIST_WORDS =
  /\b(?:gc[fd]|hcf|lc[md]|common|mean|median|mode|range|average|sequence|series|terms?|order|sort|arrange|data|sides|legs|angles|numbers|quartiles?|compare)\b/i;
const POINT_WORDS = /\b(?:points?|through|slope|gradient|distance|midpoint|line|solution|vertices|coordinates)\b/i;
const RELATION = /[=<>≤≥]/;
const BREAK = /,\s|[;\n]|\b(?:and|or|when|if|for|where|at|with)\b/;

/** The word before the innermost bracket that is still open. */
function enclosingCall(before: string): string {
  const open: string[] = [];
  for (const [mark, name = ''] of before.matchAll(/(?<![a-z])([a-z]*)\(|\)/gi)) {
    if (mark === ')') open.pop();
    else open.push(name);
  }
  return open.at(-1) ?? '';
}

/** Whether the commas of a run of digits part two things, as in `(3,5)`, `gcd(12,18)` and `x+y=5,2x=y`. */
function separates(run: string, before: string, after: string, text: string): boolean {
  if (/^(?!sqrt|cbrt|abs|sin|cos|tan)[a-z]{3}/i.test(enclosingCall(before))) return true;
  if (/[([]\s*[-−]?(?:\d+\/)?$/.test(before) && /^(?:\/\d+)?\s*[)\]]/.test(after)) {
    const isOperand = /[\d)+*/×÷·^-]\s*\(\s*[-−]?$/.test(before) || /^\s*\)\s*[\d(+*/×÷·^²³-]/.test(after);
    if (!isOperand || POINT_WORDS.test(text)) return true;
  }
  if (RELATION.test(before.split(BREAK).at(-1) ?? '') && RELATION.test(after.split(BREAK)[0] ?? '')) return true;
  if (!LIST_WORDS.test(text.replace(/order of operations|lowest terms|like terms/gi, ''))) return false;
  const listedOtherwise = /\d(?:[,;]\s+| and )[-$£€]?\d/.test(text) || /[$£€]$/.test(before);
  return !(THOUSANDS.test(run) ? listedOtherwise : DECIMAL_COMMA.test(run) && /\d;\s*-?\d/.test(text));
}

export interface Piece {
  readonly digits: string;
  readonly start: number;
  readonly length: number;
}

const isList = (run: string, at: number, text: string): boolean =>
  separates(run, text.slice(Math.max(0, at - 200), at), text.slice(at + run.length, at + run.length + 200), text);

/** One sure decimal comma makes the others decimal too, so `1,5x + 3,125` holds no thousands. */
const hasDecimalCommas = (text: string): boolean =>
  [...text.matchAll(DIGIT_RUN)].some(
    ({ 0: run, index }) => DECIMAL_COMMA.test(run) && !THOUSANDS.test(run) && !isList(run, index, text),
  );

/** A run of digits and commas as one number, or as several with the commas between them. */
export function canonicalDigits(run: string, start: number, text: string): Piece[] {
  const whole = (digits: string): Piece[] => [{ digits, start, length: run.length }];
  if (!run.includes(',')) return whole(run);
  if (!isList(run, start, text)) {
    if (DECIMAL_COMMA.test(run) && hasDecimalCommas(text)) return whole(run.replaceAll('.', '').replace(',', '.'));
    if (THOUSANDS.test(run)) return whole(run.replaceAll(',', ''));
  }
  return [...run.matchAll(/,|[^,]+/g)].map(({ 0: digits, index }) => ({
    digits,
    start: start + index,
    length: digits.length,
  }));
}
