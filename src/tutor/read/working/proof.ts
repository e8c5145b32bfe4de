// The lines of a pupil's proof: a statement, and beside it a reason.
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import { mathsIn } from '../../problem/maths-in.js';
import type { ProofLine } from '../../problem/working.js';
import { reasonsCalled } from '../figures/reasons.js';
import { readFigure } from '../figures/request.js';
import { statementReader } from '../figures/statement.js';

const ASKING = /\b(?:to prove|prove|show|rtp|find|calculate|work out|what is|determine)\b/gi;
const LABEL =
  /^(?:\|\s*)?(?:(?:step )?\(?\d{1,2}[.):|]\s*(?:\|\s*)?|\d{1,2}(?:\s{2,}|\t|\s*\|\s*)|[-•*∴⇒]\s*|(?:so|therefore|hence|thus|then|also|and|but|now),? )*/i;
const HEADING =
  /^(?:proof|solution|working|statements?\W+reasons?|q\.?e\.?d|(?:hence )?proved|as required|(?:in|consider) (?:triangles?|[△Δ∆])[^=≅]*|(?:join|draw|connect) [A-Z]{2}(?: and [A-Z]{2})?|)\W*$/i;
const BUILDS = /^(?:construction:? ?)?(?:draw|let|construct|extend|produce|drop|mark|take)\b/i;
const PARTING =
  /\s*(?:[([]|\t|\s{2}|\||\s[-–—]\s(?=[A-Za-z][a-z.]|[SAHR][SAHL])|[,:]\s|\b(?:because|by|since|as|from|using)\b|∵)/gi;
const STEPS =
  /;\s+|(?<=[)\]])(?:[,.]\s+|\s+(?=so\b|and\b|hence\b|therefore\b))|\.\s+(?=[A-Z∠△∴])(?<!\b(?:def|alt|int|ext|corr|opp|vert|isos|eq|\d)\.\s+)/i;

/** How many of the first lines state a problem, if one of them asks for something. */
export function linesOfProblem(lines: readonly string[]): number | undefined {
  const at = lines.findIndex((line) => line.search(ASKING) >= 0);
  return at < 0 ? undefined : at + (/(?::|\bthat)$/.test(lines[at] as string) ? 2 : 1);
}

function givensOf(problem: string): Expr[] {
  const reading = readFigure(problem);
  return reading.kind === 'read' ? mathsIn(reading.problems[0]?.facts) : [];
}

function withSentence(problem: string, sentence: string): string {
  const at = [...problem.matchAll(ASKING)].at(-1)?.index ?? 0;
  return `${problem.slice(0, at)}${sentence.replace(/\.?$/, '.')} ${problem.slice(at)}`;
}

const reasonsIn = (words: string): string[] | undefined => {
  const plain = words.replace(/^\W+|\W+$/g, '');
  const ids = /\p{L}/u.test(plain)
    ? [...new Set([plain, ...plain.split(/ and |[,;+&]/)].flatMap((part) => (part.trim() ? reasonsCalled(part) : [])))]
    : [];
  return ids.length > 0 || plain === '' ? ids : undefined;
};

function stepOf(text: string, read: (statement: string) => Expr[] | undefined): ProofLine {
  const whole = read(text.replace(/\.$/, ''));
  const isCommon = /\b(?:is|are) (?:common|shared)\b/i.test(text);
  const [, early = '', stated = ''] = /^(?:by |using )?([^,:=]+)[,:] (.*)$/i.exec(text) ?? [];
  const led = reasonsIn(early)?.length ? read(stated.replace(/\.$/, '')) : undefined;
  if (led) return { text, statements: led, reasons: reasonsIn(early) };
  const cuts = [...text.matchAll(PARTING)].map(({ index }) => index).filter((at) => at > 0);
  const splits = cuts.flatMap((at) => {
    const reasons = reasonsIn(text.slice(at));
    const statements = reasons || !whole ? read(text.slice(0, at)) : undefined;
    const isWorded = reasons !== undefined || /\p{L}{2}/u.test(text.slice(at));
    return statements && isWorded ? [{ text, statements, reasons }] : [];
  });
  const named = splits.findLast(({ reasons }) => reasons?.length);
  if (named) return named;
  if (whole) return { text, statements: whole, reasons: isCommon ? ['common'] : [] };
  // The reason may follow with nothing but a space before it: "AB = AC given".
  const spaces = [...text.matchAll(/ (?=\p{L}{3})/gu)].map(({ index }) => index).slice(0, 8);
  const spaced = spaces.flatMap((at) => {
    const statements = reasonsIn(text.slice(at))?.length ? read(text.slice(0, at)) : undefined;
    return statements ? [{ text, statements, reasons: reasonsIn(text.slice(at)) }] : [];
  });
  return spaced.at(-1) ?? splits.at(-1) ?? { text };
}

/** The steps of each line. A line that adds a point is read as one more sentence of the problem. */
export function readProofLines(start: string, lines: readonly string[]): ProofLine[][] {
  let [problem, read] = [start, statementReader(start)];
  return lines.map((line) =>
    line
      .replace(LABEL, '')
      .split(STEPS)
      .map((step) => step.replace(LABEL, '').replace(/[\s|]*(?:[✓∎]|Q\.?E\.?D\.?)?[\s|]*$/, ''))
      .map((text): ProofLine => {
        if (HEADING.test(text)) return { text, statements: [] };
        if (!BUILDS.test(text)) return stepOf(text, read);
        const fuller = withSentence(problem, text.replace(/^construction:? ?|\s*\(construction\)/gi, ''));
        const [before, after] = [givensOf(problem), givensOf(fuller)];
        if (after.length === 0) return { text };
        [problem, read] = [fuller, statementReader(fuller)];
        return {
          text,
          statements: after.filter((each) => !before.some((old) => sameTree(old, each))),
          constructs: true,
        };
      }),
  );
}
