import {
  and,
  call,
  not as denied,
  difference,
  equation,
  list,
  num,
  or,
  quoted,
  relation,
  sum,
} from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import type { Convention } from '../../../problem.js';
import { nodesOf, put } from '../../../solve/algebra/trees.js';
import { has } from '../../../solve/chance/events.js';
import {
  type Device,
  deviceOf,
  isNumeric,
  K,
  LETTERS,
  labelsOf,
  through,
  within,
} from '../../../solve/chance/experiment.js';
import { by } from '../../../solve/numbers/numerals.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { OTHER } from './devices.js';
import { type Compared, comparedWith, fitted, property } from './properties.js';
import { COLOURS, not } from './words.js';

/** The trials that an event is read against. A reading adds each convention that it follows. */
export interface Setting {
  readonly trials: readonly Device[];
  /** False when the number of trials is being guessed from the event, which must then account for each of them. */
  readonly isCounted: boolean;
  /** "With two dice", where a bare number is their total. */
  readonly areThrownTogether: boolean;
  readonly conventions: Convention[];
}

/** An event in the letters of the trials, if the words can mean one there. */
export type Reading = (setting: Setting) => Expr | undefined;

const allOf = <Item>(items: readonly (Item | undefined)[]): readonly Item[] | undefined =>
  items.every((item) => item !== undefined) ? items : undefined;
const lettersOf = ({ trials }: Setting): Expr[] => LETTERS.slice(0, trials.length);
const isDenial = (test: Expr): boolean => test.kind === 'logic' && test.op === 'not';

function following(setting: Setting, convention: Convention | false, event: Expr | undefined): Expr | undefined {
  if (event && convention) setting.conventions.push(convention);
  return event;
}

/** The device of all the trials. Dice of different sizes count as the largest. */
function shared({ trials }: Setting): Device | undefined {
  if (trials.every((device) => device === trials[0])) return trials[0];
  return trials.every(isNumeric) ? trials.toSorted((a, b) => b.outcomes.length - a.outcomes.length)[0] : undefined;
}

function howOften(setting: Setting, test: Expr, op: Comparison, limit: number): Expr | undefined {
  const device = shared(setting);
  const own = device && fitted(test, device);
  return own && relation(call('count', own, within(K, list(lettersOf(setting)))), op, num(limit));
}

function onTrial({ trials }: Setting, at: number, test: Expr): Expr | undefined {
  const own = trials[at] && fitted(test, trials[at]);
  return own && put(own, 'k', LETTERS[at] as Expr);
}

const devices = say`dice|die|coin~|spinner~|time~`;
/** The number of trials that the words name, or 0 for "all", however many they are. */
const all = anyOf(
  say`(both | [a] double | a pair of)`.means(2),
  say`all ${count}`.as((number) => number),
  say`all|each|every`.means(0),
);
const isAll = (named: number, { trials, isCounted }: Setting): boolean => (named ? named === trials.length : isCounted);

const every =
  (named: number, test: Expr): Reading =>
  (setting) => {
    // "Both red or blue" may or may not allow one of each, and "all are not heads" means "not all are" to some.
    const isAmbiguous =
      (test.kind === 'logic' && test.op === 'or' && !setting.trials.every(isNumeric)) ||
      (isDenial(test) && named !== 2);
    return isAll(named, setting) && !isAmbiguous ? howOften(setting, test, '=', setting.trials.length) : undefined;
  };

const inARow = say`(in a row | in succession | consecutively)`;

const counting =
  ({ op, limit }: Compared, test: Expr, isRun: unknown, other?: number): Reading =>
  (setting) => {
    const isEvery = (op ?? '=') === '=' && limit === setting.trials.length && other === undefined;
    if (
      (isRun && !isEvery) ||
      (!setting.isCounted && (op || !isEvery)) ||
      limit > setting.trials.length ||
      (op && other !== undefined)
    )
      return undefined;
    const events = allOf(
      [limit, ...(other === undefined ? [] : [other])].map((each) => howOften(setting, test, op ?? '=', each)),
    );
    return following(
      setting,
      !op && !isEvery && other === undefined && { id: 'count-is-exact', read: num(limit) },
      events && or(...events),
    );
  };

const often = comparedWith(
  anyOf(
    lexicon({ 1: 'once', 2: 'twice', 3: 'thrice' }).map(Number),
    say`${count} time~`.as((times) => times),
  ),
);
const positive = property.where((test) => !isDenial(test));

const counts: Parser<Reading> = anyOf<Reading>(
  say`${maybe(say`${count} [dice|coins]`)} ${all} [of] ${maybe(devices)} ${property}`.as((subject, named, _, test) =>
    !subject || (named || subject[0]) === subject[0] ? every(subject?.[0] ?? named, test) : undefined,
  ),
  say`${positive} [on|in] ${all} ${maybe(devices)}`.as((test, named) => every(named, test)),
  say`${lexicon({ 0: '(no | none [of])', 2: 'neither [of]' })} ${maybe(devices)} ${property}`.as(
    (named, _, test) => (setting) =>
      setting.isCounted && isAll(+named, setting) ? howOften(setting, test, '=', 0) : undefined,
  ),
  say`only ${property}`.as((test, { input, to }) =>
    input.tokens[to - 1]?.text.endsWith('s') ? every(0, test) : undefined,
  ),
  say`[[a] coin|die|spinner] ${positive} ${often} ${maybe(inARow)}`.as((test, times, isRun) =>
    counting(times, test, isRun),
  ),
  // "A 7 on 2 dice" does not count dice.
  say`${positive} [on] ${comparedWith(count)} ${devices}`.as((test, times) =>
    times.op ? counting(times, test, false) : undefined,
  ),
  say`${comparedWith(count)} ${maybe(say`or ${count}`)} ${maybe(anyOf(say`[of] ${devices}`.means(false), say`consecutive|straight`.means(true)))} ${property} ${maybe(inARow)}`.as(
    (times, other, isStraight, test, isRun, { input, from, to }) =>
      input.tokens.slice(from, to).some(({ text }) => text === 'and')
        ? undefined
        : counting(times, test, isRun ?? isStraight, other?.[0]),
  ),
  say`more ${property} than ${property}`.as((more, fewer) => (setting) => {
    const [outcome, other, third] = shared(setting)?.outcomes ?? [];
    const areSides =
      outcome &&
      other &&
      !third &&
      [more, fewer].every((test) => has(outcome, test) !== has(other, test)) &&
      has(outcome, more) !== has(outcome, fewer);
    return areSides && setting.isCounted ? howOften(setting, more, '>', setting.trials.length >> 1) : undefined;
  }),
);

const place =
  say`[on|in|for] ${lexicon({ 0: '(first | 1 st)', 1: '(second | 2 nd)', 2: '(third | 3 rd)' })} ${maybe(devices)}`.as(
    (at) => Number(at),
  );
const placed = anyOf(
  say`${place} ${property}`.as((at, test) => ({ at, test })),
  say`${property} ${place}`.as((test, at) => ({ at, test })),
);
const then = say`[,] (and then | then | followed by) [another]`;

const inOrder =
  (parts: readonly { at: number; test: Expr }[]): Reading =>
  (setting) => {
    const isEnough =
      new Set(parts.map(({ at }) => at)).size === parts.length &&
      (setting.isCounted || parts.length === setting.trials.length);
    const events = isEnough ? allOf(parts.map(({ at, test }) => onTrial(setting, at, test))) : undefined;
    return events && and(...events);
  };
const oneByOne =
  (tests: readonly Expr[]): Reading =>
  (setting) =>
    tests.length === setting.trials.length ? inOrder(tests.map((test, at) => ({ at, test })))(setting) : undefined;

const orders: Parser<Reading> = anyOf(
  several(placed, anyOf(then, say`(, | [,] and)`)).map(inOrder),
  say`${placed} and ${place} ${not}`.as((first, at) => inOrder([first, { at, test: denied(first.test) }])),
  say`${several(property, say`,`)} ${then} ${several(property, then)} [in [that] order]`.as((first, _, rest) =>
    oneByOne([...first, ...rest]),
  ),
  say`${several(property, say`(, | [,] and)`)} in [that] order`.as(oneByOne),
  token(({ written }) =>
    /^[HT]{2,}$/.test(written)
      ? oneByOne([...written].map((side) => equation(K, quoted(side === 'H' ? 'head' : 'tail'))))
      : undefined,
  ),
);

/** "2 heads and a tail": how many of each, in any order. */
const amountOf = anyOf(
  say`[exactly] ${count}`.as((number) => number),
  say`a|an|other`.means(1),
);
const mixtures =
  say`${several(say`${maybe(amountOf)} ${property}`, say`(, | [,] and)`)} ${maybe(say`[,] in any|either order`)}`.as(
    (parts, anyOrder): Reading =>
      (setting) => {
        const device = shared(setting);
        const tests =
          device &&
          allOf(parts.map(([number, test]) => (number !== undefined || anyOrder ? fitted(test, device) : undefined)));
        if (
          !tests ||
          parts.length < 2 ||
          parts.reduce((total, [number = 1]) => total + number, 0) !== setting.trials.length
        )
          return undefined;
        if (device.outcomes.some((outcome) => tests.filter((test) => has(outcome, test)).length > 1)) return undefined;
        const events = allOf(parts.map(([number = 1, test]) => howOften(setting, test, '=', number)));
        return following(setting, !anyOrder && { id: 'any-order' }, events && and(...events));
      },
  );

const deviceName = lexicon({ die: 'die|dice', coin: 'coin', spinner: 'spinner' });
const ofDevice = say`${maybe(deviceName)} ${property} ${maybe(say`on|with [a] ${deviceName}`)}`.as(
  (first, test, last) => ({ name: first ?? last?.[0], test }),
);

/** "Heads and a 6": each part is about the one device that can give it. */
const byDevice = (joint: 'and' | 'or') =>
  several(ofDevice, lexicon({ [joint]: joint })).map(
    (parts): Reading =>
      (setting) => {
        const { trials } = setting;
        const found = parts.map(({ name, test }) =>
          trials.flatMap(({ device }, at) =>
            (name ?? device) === device && onTrial(setting, at, test) ? [{ at, test }] : [],
          ),
        );
        const areClear =
          new Set(trials.map(({ device }) => device)).size === trials.length &&
          found.every(({ length }) => length === 1) &&
          (parts.length === 1 || !isDenial(parts[0]?.test as Expr));
        if (!areClear) return undefined;
        return joint === 'and'
          ? inOrder(found.flat())({ ...setting, isCounted: true })
          : or(...found.flat().map(({ at, test }) => onTrial(setting, at, test) as Expr));
      },
  );

const SCORES = { sum, product: by, difference: (a: Expr, b: Expr) => call('abs', difference(a, b)) };
const MOST_SCORE = 1000;

const scoring =
  (name: keyof typeof SCORES, test: Expr, named = 0): Reading =>
  (setting) => {
    const { trials, isCounted } = setting;
    if (
      !trials.every(isNumeric) ||
      (named || trials.length) !== trials.length ||
      ((name === 'difference' || !isCounted) && trials.length > 2)
    )
      return undefined;
    const own = fitted(test, deviceOf({ device: 'die', numbers: through(0, MOST_SCORE) }));
    return following(
      setting,
      !isCounted && !named && { id: 'two-dice' },
      own && put(own, 'k', SCORES[name](...(lettersOf(setting) as [Expr, Expr]))),
    );
  };

const score = lexicon({
  sum: '(sum|total|score | add|adds|adding [up] to | sum|sums|summing to | totals|totalling|totaling)',
  product: 'product',
  difference: 'difference',
});
const source = say`of|on|between ${maybe(anyOf(all, count))} [dice|scores|faces|spinners] [on dice]`.as(
  (named) => named ?? 0,
);

const scores: Parser<Reading> = anyOf(
  say`[a|their] ${maybe(say`${maybe(count)} dice|scores`)} ${score} [score~] ${maybe(source)} [of] ${property}`.as(
    (subject, name, named, test) => scoring(name, test, named ?? subject?.[0]),
  ),
  say`${property} ${score}`.as((test, name) => (test.kind === 'call' ? scoring(name, test) : undefined)),
);

/** "A 7 with two dice" is their total, but "a 6" could as well be one face. */
const bareTotal = property.map(
  (test, { input, from }): Reading =>
    (setting) => {
      const faces = Math.max(...setting.trials.map(({ outcomes }) => outcomes.length));
      const values = nodesOf(test, ({ kind }) => kind === 'number').map((node) => literalValue(node)?.toNumber() ?? 0);
      const isPlain = !isDenial(test) && nodesOf(test, ({ kind }) => kind === 'call' || kind === 'text').length === 0;
      const isUsual =
        input.tokens[from]?.text === 'a' &&
        test.kind === 'relation' &&
        test.ops[0] === '=' &&
        faces === 6 &&
        setting.trials.length === 2 &&
        /^[2-5]$/.test(values.join());
      const isTotal = setting.areThrownTogether && isPlain && (isUsual || values.every((value) => value > faces));
      return isTotal ? following(setting, { id: 'total-of-dice' }, scoring('sum', test)(setting)) : undefined;
    },
);

/** "The same colour", "all different". `named` is how many the words say there are, if they say. */
const alike =
  (isSame: boolean, what: string | undefined, named: number | undefined): Reading =>
  (setting) => {
    const { trials, isCounted } = setting;
    // Of three things, "different" could mean all different or not all the same.
    if (named === undefined ? !isCounted || (trials.length > 2 && !isSame) : !isAll(named, setting)) return undefined;
    const [letters, device] = [lettersOf(setting), shared(setting)];
    if (trials.every(isNumeric))
      return what
        ? undefined
        : and(
            ...letters.flatMap((second, at) =>
              letters.slice(0, at).map((first) => relation(first, isSame ? '=' : '!=', second)),
            ),
          );
    const ofCards = what === 'suit' ? ['spade', 'heart', 'diamond', 'club'] : what === 'colour' ? ['red', 'black'] : [];
    const names =
      device?.device === 'deck'
        ? ofCards
        : what === 'suit'
          ? []
          : [...new Set(device?.outcomes.flatMap((outcome) => outcome.names))];
    if (names.length === 0 || names.includes(OTHER) || (what === 'colour' && !names.every((name) => COLOURS.has(name))))
      return undefined;
    const events = allOf(
      names.map((name) =>
        howOften(setting, equation(K, quoted(name)), isSame ? '=' : '<=', isSame ? trials.length : 1),
      ),
    );
    return events && (isSame ? or : and)(...events);
  };

const respect = lexicon({ colour: 'colour~|color~', suit: 'suit~', '': 'side~|way|face~|score~|kind~' });
const likenesses: Parser<Reading> = anyOf<Reading>(
  say`${maybe(anyOf(all, count))} [dice|coins] [both] [of] [a] ${lexicon({ same: 'same|matching|match|equal', different: 'different' })} ${maybe(respect)} ${maybe(
    anyOf(
      say`on ${all} [dice|coins|die]`.as((named) => named),
      say`${count} times`.as((named) => named),
      say`(both times | twice | pair)`.means(2),
    ),
  )}`.as((first, how, what, last) => alike(how === 'same', what || undefined, first || (last ?? first))),
  say`[a] ${lexicon({ 2: 'double~|doublet', 3: 'triple~' })}`.as(
    (named) => (setting) => (setting.trials.every(isNumeric) ? alike(true, undefined, +named)(setting) : undefined),
  ),
  say`(one|1 of each [colour|color|kind])`.means((setting: Setting) =>
    labelsOf(shared(setting)?.outcomes ?? []).length === setting.trials.length
      ? alike(false, undefined, setting.trials.length)(setting)
      : undefined,
  ),
  say`snake eyes`.means(every(2, equation(K, num(1)))),
);

const part = anyOf(scores, likenesses, counts, orders);
const simple = anyOf(scores, likenesses, byDevice('and'), byDevice('or'), orders, mixtures, counts, bareTotal);
const hasAny =
  (pattern: RegExp) =>
  (_: unknown, { input, from, to }: { input: { tokens: readonly { text: string }[] }; from: number; to: number }) =>
    input.tokens.slice(from, to).some(({ text }) => pattern.test(text));

/** An event in several trials. Its readings come in order of preference. */
export const eventOfSeveral: Parser<Reading> = anyOf<Reading>(
  simple,
  // "Not a 6 twice" and "not A or B" can be read in two ways.
  say`${not} ${anyOf(
    scores,
    simple.where((reading, phrase) => !hasAny(/^(?:and|or|times|twice)$/)(reading, phrase)),
  )}`.as((_, reading) => (setting) => {
    const event = reading(setting);
    return event && denied(event);
  }),
  say`${not} [any] ${positive}`.as((_, test) => (setting) => {
    const isCompared = test.kind === 'relation' && test.ops[0] !== '=';
    return setting.isCounted && !isCompared ? howOften(setting, test, '=', 0) : undefined;
  }),
  say`[either] ${part} ${lexicon({ or: 'or', and: 'and' })} ${part}`.as(
    (first, joint, second, phrase): Reading | undefined => {
      const { input, from, to } = phrase;
      const joints = input.tokens.slice(from, to).filter(({ text }) => text === 'and' || text === 'or');
      if (
        joint === 'or'
          ? joints.some(({ text }) => text === 'and')
          : joints.length > 1 || count.at(input, from).length > 0
      )
        return undefined;
      return (setting) => {
        const events = allOf([first(setting), second(setting)]);
        return events && (joint === 'or' ? or : and)(...events);
      };
    },
  ),
);

export const eventOfOne: Parser<Reading> =
  say`[[a] die|dice|coin|spinner|arrow|pointer] [[a] score [of]] ${maybe(say`one|1`)} ${property}`.as(
    (one, test, { input, from, to }) =>
      (setting) => {
        // "A red and a king" may be two draws.
        const mayBeTwo =
          !setting.isCounted &&
          input.tokens
            .slice(from, to)
            .some(({ text }, at, all) => text === 'and' && /^an?$/.test(all[at + 1]?.text ?? '')) &&
          setting.trials[0]?.device === 'deck';
        return mayBeTwo || (one && childrenOf(test)[1]?.kind !== 'text') ? undefined : onTrial(setting, 0, test);
      },
  );
