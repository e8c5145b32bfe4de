import { symbol } from '../../../../expr/build.js';
import { pretty, print } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { isEquation, isInequality } from '../../../solve/equations/statements.js';
import type { Step } from '../../../solve/step.js';
import type { Context, Wording, Words } from '../../wording.js';
import { inWords, math } from '../phrases.js';
import { askWords } from './asks.js';
import { caseWords, whyRejected } from './cases.js';
import { inequalityWords } from './inequalities.js';
import { moveWords } from './moves.js';
import type { StepWords } from './phrases.js';
import { polynomialWords } from './polynomials.js';
import { slips } from './slips.js';
import { systemWords } from './systems.js';

type Teller = (step: Step, context: Context) => Words;

/** Says first which case a step turns to, and asks nothing of a step that has nothing to ask. */
const finished =
  (tell: Teller): Teller =>
  (step, context) => {
    const words = tell(step, context);
    const { taking } = step.args as Ids.Rules['swap-sides'];
    const which =
      taking &&
      (isEquation(taking) ? `case ${math(taking)}` : isInequality(taking) ? `part ${math(taking)}` : 'linear cases');
    const preface = which ? `Take the ${which}. ` : '';
    const isAsked = words.prompt !== undefined && (step.quiz || step.mistakes?.length);
    return { ...words, text: preface + words.text, prompt: isAsked ? preface + words.prompt : undefined };
  };

const all: StepWords<Ids.Rules> = {
  ...moveWords,
  ...polynomialWords,
  ...caseWords,
  ...inequalityWords,
  ...systemWords,
  ...askWords,
};

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: Object.fromEntries(Object.entries(all).map(([id, tell]) => [id, finished(tell as Teller)])) as typeof all,
  slips: {
    ...slips,
    'kept-an-extraneous-root': (step) =>
      `Look again: ${inWords(step.rule === 'reject-extraneous' ? step.args.rejected.map(whyRejected) : [])}.`,
  },
  reasons: {
    'which-letter': ({ statement, letters }) => ({
      message: `${pretty(statement)} has the letters ${inWords(letters.map((name) => pretty(symbol(name))))}, and nothing says which to solve for.`,
      instead: `Solve ${print(statement)} for ${letters.at(-1)}`,
    }),
    'percent-of-what': ({ statement }) => ({
      message: `${pretty(statement)} does not say what the percentage is of.`,
      instead: 'Solve x + 0.2x = 60',
    }),
    'no-exact-roots': ({ statement }) =>
      `${pretty(statement)} does not factor into linear and quadratic parts, so the built-in tutor cannot find its roots exactly.`,
    'no-common-base': ({ statement }) => ({
      message: `The sides of ${pretty(statement)} are not powers of one base, and the built-in tutor does not teach logarithms.`,
      instead: 'Solve 2^x = 8',
    }),
    'endless-integers': ({ solved }) => ({
      message: `The integers with ${pretty(solved)} go on for ever, so they cannot be listed and have no last one.`,
      instead: `Solve ${print(solved)}`,
    }),
  },
  conventions: {
    'chain-as-system': 'The line with two equals signs is read as two equations.',
    'degrees-left-out': 'Every angle is in degrees, so the degree signs are left out of the working.',
    'set-equal-to-zero': 'There is no equals sign, so the expression was set equal to 0.',
    'solved-by-that-method': 'This is an equation, so it is solved by that method.',
  },
};
