import type { Token } from '../tokens.js';

const ORDERS = /^(?:write|simplify|evaluate|round)$/;
const isLetter = ({ kind, text }: Token): boolean => kind === 'letters' && text.length <= 2 && !/^[ai]$/.test(text);

/** "… by solving the equation 400 + p = 1500", with no other equation and no other letter in the story. */
function equationToSolve(tokens: readonly Token[]): Token[] | undefined {
  const at = tokens.findIndex(
    ({ text }, place) => /^solv(?:e|ing)$/.test(text) && tokens[place + 2]?.text === 'equation',
  );
  const verb = tokens[at];
  const end = tokens.findIndex(({ text }, place) => place > at && /^(?:to|[.?])$/.test(text));
  const equation = tokens.slice(at + 3, end < 0 ? undefined : end);
  const letters = new Set(tokens.filter(isLetter).map(({ text }) => text));
  const isAlone = tokens.filter(({ text }) => text === '=').length === 1 && letters.size === 1;
  const asksMore =
    end >= 0 && tokens.slice(end).some(({ text }, place, rest) => /^[.?]$/.test(text) && place < rest.length - 1);
  return verb && isAlone && !asksMore && !tokens.slice(0, at).some(({ text }) => text === '?')
    ? [{ ...verb, text: 'solve' }, ...equation]
    : undefined;
}

/** "… Write 93,000,000 in scientific notation", or "… Simplify √64/4 to find how long it fell". */
function lastOrder(tokens: readonly Token[]): readonly Token[] | undefined {
  const at = tokens.findLastIndex(({ text }, place) => ORDERS.test(text) && tokens[place - 1]?.text === '.');
  const purpose = tokens.findIndex(
    ({ text }, place) => place > at && text === 'to' && tokens[place + 1]?.text === 'find',
  );
  const order = tokens.slice(at, purpose < 0 ? undefined : purpose);
  const hasOwnMaths =
    order.some(({ kind }) => kind === 'number') && !order.some(({ text }) => /^(?:answer|it|this|result)$/.test(text));
  const isScenery = tokens
    .slice(0, at)
    .every(
      (token) =>
        !isLetter(token) &&
        !/^(?:[=?]|find|how|what|solve|calculate|write|simplify|evaluate|round|base|doubl\w+|tripl\w+|halv\w+)$/.test(
          token.text,
        ),
    );
  const isLast = purpose < 0 || tokens.slice(purpose, -1).every(({ text }) => !/^[.?]$/.test(text));
  return at > 0 && hasOwnMaths && isScenery && isLast && !order.some(isLetter) ? order : undefined;
}

/** The instruction that a story ends with, where it holds all its own maths and the story only dresses it. */
export const ownInstructionIn = (tokens: readonly Token[]): readonly Token[] | undefined =>
  equationToSolve(tokens) ?? lastOrder(tokens);
