import { toJson } from '../../../problem/json.js';
import type { AskOf, Convention, Fact } from '../../../problem.js';
import { rowsOfClauses } from '../../clauses.js';
import { asking, type Construction } from '../../meaning.js';
import { Input, NOTHING, Parser } from '../../parser.js';
import { resolve } from '../../resolve.js';
import type { Token } from '../../tokens.js';

type Chance = {
  readonly ask: AskOf<'probability'>;
  readonly facts: readonly Fact[];
  readonly conventions: readonly Convention[];
};

const gistOf = (facts: readonly Fact[], ...asks: AskOf<'probability'>[]): string =>
  JSON.stringify(toJson({ text: '', facts, asks }), (name, value) =>
    name === 'span' || name === 'name' ? undefined : value,
  );

/** The one plain probability that these tokens ask for. */
function chanceIn(tokens: readonly Token[]): Chance | undefined {
  const chances = rowsOfClauses(new Input(tokens)).flatMap((row): Chance[] => {
    const { asks: [ask, more] = [], facts = [], conventions = [] } = resolve(row) ?? {};
    return ask?.kind === 'probability' && !more && !ask.tries
      ? [{ ask, conventions, facts: [...facts, ...(ask.facts ?? [])] }]
      : [];
  });
  const gists = new Set(chances.map(({ ask, facts }) => gistOf(facts, { kind: ask.kind, event: ask.event })));
  return gists.size === 1 ? chances[0] : undefined;
}

/** "The probability of X given that Y" is read as two requests about the same dice, cards or bag. */
export const conditional: Construction = new Parser((input, at) => {
  if (at > 0 || !input.has('given')) return NOTHING;
  const { tokens } = input;
  const asked = tokens.findIndex(({ text }) => /^(?:probability|chance)$/.test(text));
  const given = tokens.findIndex(({ text }) => text === 'given');
  if (asked < 0 || given < asked || tokens.findLastIndex(({ text }) => text === 'given') > given) return NOTHING;
  const event = chanceIn(tokens.slice(0, given));
  const condition = event && chanceIn([...tokens.slice(0, asked + 1), ...tokens.slice(given + 1)]);
  if (!event || !condition || gistOf(event.facts) !== gistOf(condition.facts)) return NOTHING;
  // "Given that one is a boy" may mean exactly one, at least one, or a particular one.
  const words = tokens.slice(given).map(({ text }) => text);
  if (/\bone\b/.test(words.join(' ').replace(/(?:least|most|exactly|first|second) one/g, ''))) return NOTHING;
  const { form, rounding } = condition.ask;
  const names = [event.ask.name, condition.ask.name].filter((name) => name !== undefined);
  const span = input.spanOf(
    Math.max(0, tokens.findLastIndex(({ text }, place) => place < asked && text === '.') + 1),
    tokens.length,
  );
  const ask = {
    kind: 'conditional',
    event: event.ask.event,
    given: condition.ask.event,
    names,
    facts: event.facts,
    form,
    rounding,
    span,
  } as const;
  return [
    { value: { ...asking(ask), conventions: [...event.conventions, ...condition.conventions] }, end: tokens.length },
  ];
});
