import { constant } from '../../../expr/build.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import type { Command } from '../request.js';
import { isStatement } from '../wording.js';

const IN_GROWTH = /(?:ln|log|exp)(?![a-z]{2})|e ?\^ ?(?![({]?-?\d+(?![\d./a-z]))/;
const CALCULATOR_NUMBER = /\de[-+]?\d/;

/** Whether `e` in a piece of maths is a letter like any other. It is not in `e^x`, beside `ln`, or in `2.5e-3`. */
export const hasLetterE = (text: string): boolean =>
  text.includes('e') && !IN_GROWTH.test(text) && !CALCULATOR_NUMBER.test(text);

/** Parts `2e+3` where it is algebra and not a calculator's 2000. */
export function withLetterEParted(text: string): string {
  const lookalike = /(?<![\d.])(\d+)e([-+])(?=\d)/g;
  const isAlgebra =
    /^(?:factor|expand)/i.test(text) ||
    /(?<![a-z])e(?![a-z]|[-+]?\d)|e[-+]\d+e/.test(text) ||
    (/[=<>≤≥]|\d\(/.test(text) && !/(?<![a-z])[a-df-z](?![a-z])/i.test(text));
  return isAlgebra ? text.replace(lookalike, '$1e $2 ') : text;
}

/** Gives `e` back its value where a letter would leave nothing to work out: "evaluate e^2", "solve 2x = e". */
export function withEulersNumber(command: Command, isRounded: boolean): Command {
  const { verb, maths, given, unknown } = command;
  const letters = symbolsOf(...maths);
  if (!letters.includes('e') || given.has('e') || unknown !== undefined) return command;
  const isNumber = maths.some(isStatement)
    ? maths.length === 1 && (verb === 'check' ? letters.length === 1 : verb !== 'show' && letters.length === 2)
    : letters.length === 1 && (isRounded || verb === 'evaluate');
  const euler = new Map([['e', constant('e')]]);
  return isNumber ? { ...command, maths: maths.map((item) => substitute(item, euler)) } : command;
}
