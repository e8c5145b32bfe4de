const DIGIT_RUN = /(?<![\d.])\d+(?:\.\d+)*(?:,\d+(?:\.\d+)?)+/g;
const THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+$/;
const LIST_WORDS =
  /\b(?:gc[fd]|hcf|lc[md]|common|mean|median|mode|range|average|sequence|series|terms?|order|sort|arrange|data|sides|legs|angles|numbers|quartiles?|compare|(?:box|dot|line) ?plot|histogram|iqr|deviation|frequency)\b/i;
const POINT_WORDS =
  /\b(?:points?|through|slope|gradient|distance|midpoint|line|solution|vertices|coordinates|function|relation|scatter)\b|\b(?:rotat|reflect|translat|dilat|enlarg|transform|cent(?:re|er))/i;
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
  // "3,500 pounds" is an amount, even beside an average.
  if (THOUSANDS.test(run) && /^ (?!and\b)\p{L}{2}/u.test(after)) return false;
  const listedOtherwise = /\d(?:[,;]\s+| and )[-$£€]?\d/.test(text) || /(?:[$£€₹]|\bRs\.? ?)$/.test(before);
  return !(THOUSANDS.test(run) ? listedOtherwise : DECIMAL_COMMA.test(run) && /\d;\s*-?\d/.test(text));
}

export interface Piece {
  readonly kind: 'number' | 'mark' | 'sign';
  readonly digits: string;
  readonly start: number;
  readonly length: number;
  readonly doubt?: 'separators';
}

const isList = (run: string, at: number, text: string): boolean =>
  separates(run, text.slice(Math.max(0, at - 200), at), text.slice(at + run.length, at + run.length + 200), text);

/** One sure decimal comma makes the others decimal too, so `1,5x + 3,125` holds no thousands. */
const hasDecimalCommas = (text: string): boolean =>
  [...text.matchAll(DIGIT_RUN)].some(
    ({ 0: run, index }) => DECIMAL_COMMA.test(run) && !THOUSANDS.test(run) && !isList(run, index, text),
  );

/** A raised point is a decimal point in "round 3·14159" and `0·5`, and a times sign in `3·4`. */
const hasRaisedPoints = (text: string): boolean =>
  !/\d\.\d|\d·\d+·/.test(text) && /(?<!\d)0·\d|·0\d|·\d{4}|\b(?:round|decimal|d\.?p)\b/i.test(text);

/** A run of digits and separators as one number, or as several with the signs between them. */
export function canonicalDigits(written: string, start: number, text: string): Piece[] {
  const whole = (digits: string, isDoubtful = false): Piece[] => [
    { kind: 'number', digits, start, length: written.length, ...(isDoubtful && { doubt: 'separators' }) },
  ];
  if (/^[\d.]+$/.test(written)) return whole(written);
  const run = written.replace(/\{,\}/g, ',');
  if (run.includes('·')) {
    if (hasRaisedPoints(text)) return whole(run.replace('·', '.'), true);
  } else if (/[\s\\]/.test(run)) {
    if (!LIST_WORDS.test(text) || run.includes('\\')) return whole(run.replace(/[^\d.]/g, ''));
  } else if (run !== written || !isList(run, start, text)) {
    if (DECIMAL_COMMA.test(run) && (!THOUSANDS.test(run) || hasDecimalCommas(text)))
      return whole(run.replaceAll('.', '').replace(',', '.'), THOUSANDS.test(run));
    if (THOUSANDS.test(run)) return whole(run.replaceAll(',', ''), run === written && /^\d+,\d\d[1-9]$/.test(run));
  }
  return [...written.matchAll(/[,·]|[\d.]+/g)].map(({ 0: digits, index }) => ({
    kind: /\d/.test(digits) ? 'number' : digits === ',' ? 'mark' : 'sign',
    digits,
    start: start + index,
    length: digits.length,
  }));
}

const MARKED_BLOCK = String.raw`\\(?:overline|bar) ?\{\d+\}|\\dot ?\{\d\}(?:\d*\\dot ?\{\d\})?|(?:\d[\u0304\u0305])+|\d\u0307(?:\d*\d\u0307)?`;
const GOES_ON = '(?: ?(?:\\.{3}|…)(?: (?:recurring|repeating))?| (?:recurring|repeating))';
const OF_FRACTIONS = '(?:[Ff]raction|[Rr]ecurring|[Rr]epeating|[Pp]eriodic)';
const BY_ITSELF = String.raw`(?<!(?:[+*/×÷^=)]|\d ?-) ?[\d.]+\(\d+\))(?! ?[-+*/×÷^=(])`;
/** `0.1(6)` is a product, unless it stands by itself in a request about fractions or repeating digits. */
const BRACKETED_BLOCK = String.raw`\d{1,20}\(\d+\)${BY_ITSELF}(?:(?=[^]*${OF_FRACTIONS})|(?<=${OF_FRACTIONS}[^]*))`;
/** "0.16 recurring" could repeat the 6 or the 16, so an unmarked block must be seen twice unless it is the only digit. */
export const RECURRING = String.raw`\d*\.(?:\(\d+\)|${BRACKETED_BLOCK}|\d{0,20}?(?:${MARKED_BLOCK})|\d (?:recurring|repeating)|\d{0,20}?(?<block>\d{1,8}?)\k<block>+${GOES_ON})`;

/** The digits before the repeat, with the point, and those that repeat. */
export function recurringDigits(written: string): readonly [start: string, block: string] {
  const [, whole = '', tail = ''] = /^(\d*)\.(.*)$/.exec(written) ?? [];
  const [, fixed = '', block = ''] =
    new RegExp(String.raw`^(\d*?)(${MARKED_BLOCK}|\(\d+\))$`).exec(tail) ??
    /^(\d*?)(\d+?)\2+(?!\d)/.exec(tail) ??
    /^()(\d)/.exec(tail) ??
    [];
  return [`${whole || 0}.${fixed}`, block.replace(/\D/g, '')];
}
