// Takes an exercise's own answer, and the working that leads to it, out of its text.
import { BOXED, unboxed } from '../blocks.js';
import { cutAtLabels, leadingLabel } from './labels.js';
import { answers, isValue, solvedForm, workingStart } from './values.js';
import { asks, hasFormula, hasQuantity, hasWords, narratesStep } from './wording.js';

export const ANSWER = /(?:^|\s|[([])(?:Answers?|Ans|Solutions?|ANSWER|SOLUTION)(?:\s*[:=]|\.(?=\s|$))\s*/;
const WORKING = /(?<=\S)\s+(?:Check|Working(?: out)?)\s*:\s*/;

export interface Parted {
  text: string;
  /** What followed the problem: an answer, or working that may end in one. */
  solution?: string;
}

function atCue(text: string): Parted | undefined {
  const [answer, working] = [ANSWER.exec(text), WORKING.exec(text)];
  if (working && hasFormula(text.slice(0, working.index)) && working.index < (answer?.index ?? Infinity))
    return { text: text.slice(0, working.index), solution: text.slice(working.index).trim() };
  if (!answer) return undefined;
  const rest = text.slice(answer.index + answer[0].length);
  return {
    text: text.slice(0, answer.index).trim(),
    solution: /^[([]/.test(answer[0]) ? rest.replace(/[)\]]\.?$/, '') : rest,
  };
}

/** A box at the end holds the answer, and one between signs is a blank that was filled in. Any other is only a frame. */
function atBox(text: string): Parted | undefined {
  const boxes = [...text.matchAll(BOXED)];
  const contents = boxes.map((box) => box[1] ?? '');
  if (
    boxes.length === 0 ||
    !hasQuantity(text.replace(BOXED, '')) ||
    contents.some((inside) => hasWords(inside) && !isValue(inside))
  )
    return undefined;
  const closing =
    /(?:[,;]?\s*(?:(?:so|then|or|and|⇒|→) )?(?<![^\s,;])(?:[a-zA-Z] ?= ?)?\uFDDB[^\uFDDC]*\uFDDC)+(?: ?[a-z%°]{1,8})?\.?$/.exec(
      text,
    );
  const head = closing && text.slice(0, closing.index).trim();
  const namesUnknown = /^[,;]?\s*(\w+ )?[a-zA-Z] ?=/.test(closing?.[0] ?? '');
  // In "3 + x = ⟦7⟧" the letter belongs to the problem, and in "Solve ⟦2x = 8⟧" the box does.
  if (
    head &&
    !head.includes('\uFDDB') &&
    !/[-+×÷*/^(:]$|\b(solve|simplify|evaluate|when|if|of|is)$/i.test(head) &&
    (namesUnknown || !/[a-z].*=$/.test(head.replace(/[A-Za-z]{2,}| x /g, '')) || !contents.every(isValue))
  )
    return {
      text: head,
      solution:
        namesUnknown && boxes.length > 1 ? unboxed(closing?.[0] ?? '').replace(/^[,;\s]+/, '') : contents.join(', '),
    };
  if (!contents.every(isValue)) return undefined;
  return { text: text.replace(BOXED, '___'), solution: contents.join(', ') };
}

/** Lines or columns after the problem: `= 3x + 6`, a lone number, or steps that end in `x = 4`. */
function atWorking(text: string, instruction: string): Parted | undefined {
  if (
    /\b(whether|check|verify|satisf\w+|true|is an? (solution|root)|show|prove|substitut\w+)\b/i.test(
      `${instruction} ${text}`,
    )
  )
    return undefined;
  // An answer that was set close to its sum has run into the last number.
  const [, sum = '', result = ''] = /^(.*[-+×÷*] ?[\d.]+) ([\d.]+)$/.exec(text) ?? [];
  if (answers(sum, result)) return { text: sum, solution: result };
  const pieces = text.split(/([\t\n]| ?[⇒→] ?|[,;] (?=[^()]*$)| (?=\([a-z] ?= ?[^()]+\)$))/);
  const lines = pieces.filter((_, at) => at % 2 === 0).map((line) => line.replace(/^\((?=[a-z] ?=)(.*)\)$/, '$1'));
  const from = (start: number): Parted => ({
    text: pieces.slice(0, 2 * start - 1).join(''),
    solution: lines.slice(start).join('\n'),
  });
  const roots = lines.length - 1 - lines.findLastIndex((line) => !solvedForm(line));
  const start = workingStart(lines.slice(0, lines.length - roots + 1));
  if (roots > 0 && start > 0) return from(start);
  const [last = '', before = '', gap] = [lines.at(-1), lines.at(-2), pieces.at(-2)];
  if (gap === '\t' && /^(?!solve)[a-z]{4}/i.test(before) && !asks(last) && !/=/.test(before) && answers(before, last))
    return from(lines.length - 1);
  const isClosed =
    /\?$/.test(before) ||
    (hasFormula(before) && !isValue(before) && /[\w)=²³]$/.test(before) && !/[a-z] ?=$|[a-z]{2}$/.test(before));
  const isEquation = /[a-z].*=$/.test(before.replace(/[A-Za-z]{2,}| x /g, ''));
  return gap === '\t' && isValue(last) && !solvedForm(last) && isClosed && !isEquation && !/^[-+] /.test(last)
    ? from(lines.length - 1)
    : undefined;
}

const COMPUTES = /^(simplify|expand|factor|evaluate|work out|calculate|compute|multiply|divide|add|subtract)/i;

/** "12 × 14 = 168" asks for nothing more, and under "Expand" the right side of an equation is the answer. */
function atEquals(text: string, instruction: string): Parted | undefined {
  const [left = '', ...rights] = text.split(/\s*(?<![<>!])=\s*/);
  const [right = '', words] = [rights.at(-1), `${instruction} ${left}`.trim()];
  if (
    !/[\da-z]/.test(right) ||
    /[_?□,]/.test(left + right.replace(/\d,\d/g, '')) ||
    !hasFormula(left) ||
    (hasWords(right) && !isValue(right))
  )
    return undefined;
  const isSum =
    !/[a-z]/i.test(text.replace(/(?<=\d) x (?=\d)/g, '')) && instruction === '' && isValue(right) && !isValue(left);
  const isComputed =
    COMPUTES.test(words) &&
    !/\b(solve|when|if|for|at|given|where|true|check|with|and then)\b/i.test(words) &&
    !/^0\.?$/.test(right) &&
    !/(^|\s)[a-z](\([a-z]\))?$/i.test(left.replace(/[-+] [a-z]$/, '0'));
  // "Evaluate 2x + 3 = 11" is an equation, whatever the verb.
  const isEquation = /(?<![A-Za-z])[a-z](?![a-z])/.test(left.replace(/(?<=\d) x (?=\d)/g, '')) && isValue(right);
  return isSum || (isComputed && !isEquation) ? { text: left, solution: rights.join('\n= ') } : undefined;
}

/** Parts a problem from what answers it. `instruction` is the one that it stands under. */
export function withoutAnswer(whole: string, instruction: string): Parted {
  const cued = atCue(whole);
  const text = cued?.text ?? whole;
  const parted = atBox(text) ?? atWorking(unboxed(text), instruction) ?? atEquals(unboxed(text), instruction);
  const solution = [parted?.solution, cued?.solution].filter(Boolean).join('\n');
  return { text: parted?.text ?? unboxed(text), solution: solution || undefined };
}

/** The answer that a solution gives or ends in, and whether there is more to the solution than that. */
export function finalAnswer(given: string): { answer?: string; isWorked: boolean } {
  // The rows of an aligned display are joined by commas.
  const rows = given.split(', ');
  const solution = (workingStart(rows) > 0 ? rows.join('\n') : given).replace(
    /(?<=\d), (?=[a-z] = )(?<=[-+] .*)/g,
    '\n',
  );
  const lines = solution
    .split('\n')
    .map((line) => line.replace(/^(worked )?(answer|ans|solution|workings?)s?\b[.:=]?\s*/i, '').trim())
    .filter((line) => /[^_\s.]/.test(line) && !/^check(ing)?:?[_\s]*$/i.test(line));
  const whole = unboxed(lines.join(' ')).replace(/\s+/g, ' ');
  const isCheck = /^check/i.test(solution);
  const isStep = narratesStep(whole) || /^(step )?1[.):] [A-Z][a-z]+ /i.test(whole);
  const isPlain = !isCheck && !isStep && (lines.length === 1 || cutAtLabels(whole).length > 1) && whole.length < 200;
  if (lines.length === 0 || /answers (will|may) vary/i.test(solution)) return { isWorked: false };
  const box = [...solution.matchAll(BOXED)].at(-1)?.[1];
  const ending = /\b(?:then|so|therefore|hence|gives?|get),? ([a-z] ?= ?\S+?)\.?$/i.exec(whole)?.[1];
  if (ending && solvedForm(ending) && !isCheck && !box) return { answer: ending, isWorked: true };
  if (isPlain && !box) return { answer: whole.replace(/^= ?/, ''), isWorked: false };
  const stated = /^answers?:? *(\S.*)/im.exec(solution)?.[1];
  const checked =
    solution
      .split(/^check/im)[0]
      ?.split(/[\n\t]/)
      .map((line) => line.trim())
      .filter(Boolean) ?? [];
  const roots = checked.slice(checked.findLastIndex((line) => !solvedForm(line)) + 1);
  const last = checked.at(-1) ?? '';
  const closing = /^=/.test(last) || isValue(last) ? last.replace(/^= ?/, '') : checked.findLast(solvedForm);
  return { answer: box ?? stated ?? (roots.join(', ') || closing), isWorked: lines.length > 1 || !box };
}

export function answersByPart(answer = ''): Map<string, string> {
  const labels = cutAtLabels(answer).flatMap((piece) => leadingLabel(piece, 'h') ?? []);
  return new Map(labels.map(({ name, rest }) => [name, rest.replace(/[,;]$/, '')]));
}

/** An answer that is only a letter, or a number that no option is, stands for that option. */
export function chosenOption(answer: string | undefined, options: readonly string[] = []): string | undefined {
  const letter = /^(?:option )?\(?([A-F])[.)]?$/i.exec(answer ?? '')?.[1];
  const place = letter ? letter.toLowerCase().charCodeAt(0) - 97 : /^\d$/.test(answer ?? '') ? Number(answer) - 1 : -1;
  return (!options.includes(answer ?? '') && options[place]) || answer;
}
