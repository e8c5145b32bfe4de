import { parse } from '../../expr/parse.js';
import { StepwiseError } from '../../support/errors.js';
import type { Request } from '../request.js';
import { inWords } from '../wording.js';
import { englishIn } from './english.js';
import { inSymbols } from './maths.js';
import { splitVerb } from './verbs.js';
import { wordsLeftOver } from './words.js';

const JOINING = /^(?:the|an?|of|and|or|is|are|to|in|for|if|when|what|find|it|its|with|by|from|has|that)$/i;
const hint = 'Reword the problem, as in "Solve 2x + 3 = 11". docs/tutor.md lists what the built-in tutor takes.';

const shortened = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);
const quotedList = (words: readonly string[]): string =>
  inWords([...words.slice(0, 8).map((word) => `"${shortened(word)}"`), ...(words.length > 8 ? ['more'] : [])]);

function notationFault(text: string): StepwiseError | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    return error instanceof StepwiseError ? error : undefined;
  }
}

/** Says why no topic took a request. `unmet` are the phrases that a topic with an answer could not honour. */
export function declined(request: Request, unmet: readonly string[]): StepwiseError {
  const refuse = (message: string, notUnderstood: readonly string[], excerpt?: string): StepwiseError =>
    new StepwiseError('declined', `The built-in tutor ${message}`, { notUnderstood, hint, excerpt });
  if (unmet.length > 0) return refuse(`can do this problem, but not ${quotedList(unmet)}.`, unmet);

  const body = inSymbols(splitVerb(request.text).rest);
  const english = request.command ? [] : englishIn(body);
  const telling = english.filter((word) => !JOINING.test(word));
  const words = [...new Set(wordsLeftOver(request) ?? (telling.length > 0 ? telling : english))];
  if (!request.command && words.length > 0) return refuse(`did not understand ${quotedList(words)}.`, words);

  const whole = [request.text || request.original.trim(), ...request.phrases.values()];
  const fault = request.command || body === '' || english.length > 0 ? undefined : notationFault(body);
  if (fault) return refuse(`cannot read the maths. ${fault.message}`, [body], fault.excerpt);
  return refuse(`has no lesson for "${shortened(whole.join(' '))}".`, whole);
}
