import { parse } from '../../../expr/parse.js';
import { visit } from '../../../expr/walk.js';
import { StepwiseError } from '../../../support/errors.js';
import type { Request } from '../request.js';
import { inWords } from '../wording.js';
import { englishIn } from './english.js';
import { inSymbols } from './maths.js';
import { splitVerb } from './verbs.js';
import { wordsLeftOver } from './words.js';

const JOINING = /^(?:the|an?|of|and|or|is|are|to|in|for|if|when|what|find|it|its|with|by|from|has|that)$/i;
/** Words that many a taught problem has, and that are to blame only if no other is. */
const FAMILIAR =
  /^(?:how|many|much|there|they|them|their|this|these|he|she|his|her|does|do|did|was|were|will|have|get|gets|got|on|at|as|which|make|write|give|use|work|out|your|answer|value|numbers?|ratio|percent(?:age)?|costs?|price|total|sum|more|than|each|solve|[cmk]m|kg|ml)$/i;
const TAUGHT_FUNCTIONS = /^(?:sqrt|cbrt|root|abs|percent|degrees|ratio|plusminus|point)$/;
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

/** In maths that was read whole: the functions that no lesson works with, or else the method that was named. */
function untaughtParts({ command, phrases }: Request): string[] | undefined {
  const names = new Set<string>();
  for (const item of command?.maths ?? []) {
    visit(item, (node) => {
      if (node.kind === 'call' && !TAUGHT_FUNCTIONS.test(node.name)) names.add(node.name);
    });
  }
  const method = phrases.get('method');
  return names.size > 0 ? [...names] : method ? [method] : undefined;
}

/** Says why no topic took a request. `unmet` are the phrases that a topic with an answer could not honour. */
export function declined(request: Request, unmet: readonly string[]): StepwiseError {
  const refuse = (message: string, notUnderstood: readonly string[], excerpt?: string): StepwiseError =>
    new StepwiseError('declined', `The built-in tutor ${message}`, { notUnderstood, hint, excerpt });
  if (unmet.length > 0) return refuse(`can do this problem, but not ${quotedList(unmet)}.`, unmet);

  const body = inSymbols(splitVerb(request.text).rest);
  const english = request.command ? [] : englishIn(body);
  const telling = english.filter((word) => !JOINING.test(word));
  const suspects = wordsLeftOver(request)?.length
    ? (wordsLeftOver(request) ?? [])
    : telling.length > 0
      ? telling
      : english;
  const strange = suspects.filter((word) => !FAMILIAR.test(word));
  // Where no topic got far, blame what the question brings in that the facts never spoke of.
  const question = request.text.split(/[.,;] (?=what|how|find|work out|calculate)/i).at(-1) ?? request.text;
  const facts = request.text.slice(0, -question.length);
  const brought = wordsLeftOver(request) || !facts ? [] : strange.filter((word) => !facts.includes(word));
  const words = [...new Set([brought, strange].find((found) => found.length > 0) ?? suspects)];
  if (wordsLeftOver(request)?.length === 0 && !request.command) {
    return refuse(`knows the words, but has no lesson that answers "${shortened(question)}" from them.`, [question]);
  }
  if (!request.command && words.length > 0) return refuse(`did not understand ${quotedList(words)}.`, words);

  const whole = [request.text || request.original.trim(), ...request.phrases.values()];
  const fault = request.command || body === '' || english.length > 0 ? undefined : notationFault(body);
  if (fault) return refuse(`cannot read the maths. ${fault.message}`, [body], fault.excerpt);
  return refuse(
    `has no lesson for "${shortened(whole.join(' '))}".`,
    untaughtParts(request) ?? [body || request.original.trim()],
  );
}
