import { termsOf } from './terms.js';

/** What a statement supposes, and what it concludes. */
export interface Direction {
  readonly supposed: readonly string[];
  readonly concluded: readonly string[];
}

const VERB = /\b(?:is|are|has|have|must be|makes?|means?|gives?|forces?|subtends?|lies?)\b/gi;
/** Either side of these may come first. */
const EQUATING =
  /^\s*(?:always )?(?:equal to|the same as|the (?:sum|square)|half|twice|double|(?:a|one|two)[ -]thirds?|\d\/\d|\w+ times)\b/i;

/** What a clause says of its subject. */
const predicateOf = (clause: string): string => clause.split(VERB).at(-1) ?? clause;

function halves(text: string): readonly [supposed: string, concluded: string] | undefined {
  const [, supposed, concluded] =
    /\b(?:if|when|whenever)\b(.+?)(?:\bthen\b|,)(.+)/i.exec(text) ??
    /^(.+)\b(?:implies|only if)\b(.+)/i.exec(text) ??
    [];
  if (supposed && concluded) return [supposed, predicateOf(concluded)];
  const [, first, second] = /^(.+)\b(?:if|when|whenever)\b(.+)/i.exec(text) ?? [];
  if (first?.match(VERB) && second) return [second, predicateOf(first)];
  const verb = [...text.matchAll(VERB)].at(-1);
  const rest = verb && text.slice(verb.index + verb[0].length);
  return verb && rest && !EQUATING.test(rest) ? [text.slice(0, verb.index), rest] : undefined;
}

/** Undefined for what only names a topic, asks for one, or equates two things. */
export function directionOf(text: string): Direction | undefined {
  const [supposed = [], concluded = []] = halves(text)?.map(termsOf) ?? [];
  return supposed.length > 0 && concluded.length > 0 ? { supposed, concluded } : undefined;
}

/** Whether a request concludes something that the lesson's own statements only ever suppose. */
export function isConverse(request: Direction, statements: readonly Direction[]): boolean {
  const isOnlySupposed = (term: string): boolean =>
    statements.some(({ supposed }) => supposed.includes(term)) &&
    !statements.some(({ concluded }) => concluded.includes(term));
  // A formula says the same whichever way the sentence runs.
  if (request.concluded.some((term) => term.startsWith('='))) return false;
  return request.concluded.some((term) => isOnlySupposed(term) && !request.supposed.includes(term));
}
