// Notation that is read in two ways, where the wrong one would still give a lesson.

/** How a document uses a dot between two digits, as far as it shows. */
export type RaisedDot = 'point' | 'times' | 'unclear';

export function raisedDotIn(text: string): RaisedDot {
  const isPoint =
    /(?<![\d.])0·\d|\d·0\d*|[$£€]\d+·\d\d|\d·\d{3,}.*\b(d\.?p|decimal|significant|nearest)|\d·\d+ ?[×÷]|[×÷] ?\d+·\d/.test(
      text,
    );
  const isTimes = /\d\.\d|[a-z)]·|·[a-z(]|\d·\d+·\d| · /.test(text);
  return isPoint === isTimes ? 'unclear' : isPoint ? 'point' : 'times';
}

export const withDotsRead = (text: string, dot: RaisedDot): string =>
  dot === 'unclear' ? text : text.replace(/(?<=\d)·(?=\d)/g, dot === 'point' ? '.' : ' · ');

const DOUBTS: readonly (readonly [RegExp, string])[] = [
  [/\d·\d/, 'its raised dot may be a decimal point or a times sign'],
  [
    /(?<![-+*/×÷=] ?)(?<![\d.])\d+\.\d+\(\d+\)(?! ?[-+*/×÷=^])|\d[\u0304\u0305\u0307]/,
    'it may hold a recurring decimal, which was not read',
  ],
  [/[\w)]\u0332/, 'a line under a number or letter was not read'],
  [
    /[-+*/×÷^] ?\(?[\d.]*\d \d{1,2}(?![\d/])|[-+*/×÷^] ?\d{4,} \d+(?![\d/])/,
    'two numbers stand side by side, and one may be an answer or a mark',
  ],
];

export const doubtAbout = (problem: string): string | undefined =>
  DOUBTS.find(([pattern]) => pattern.test(problem))?.[1];
