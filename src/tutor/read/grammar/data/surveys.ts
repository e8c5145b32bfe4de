// Counts of who is in two sets, told as a story or set out in a table, and questions about them.
import { decimal } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import type { AskOf, Fact, Span } from '../../../problem.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { asking, type Construction } from '../../meaning.js';
import { unsigned } from '../../numbers.js';
import { Input, NOTHING, Parser } from '../../parser.js';
import { singular } from '../../stories/lexicon/inflection.js';
import type { Token } from '../../tokens.js';
import { ALL, CONNECTIVE, contentOf, eventIn, FIRST, NEGATION, regionsOf, SECOND, type Sets, stem } from './events.js';

type Wanted = AskOf<'two-sets'>['wanted'][number];
interface Count {
  readonly count: Expr;
  readonly words: readonly string[];
  readonly span: Span;
  /** A bare "and" leads on to the next count. */
  readonly isJoined?: boolean;
}

const DRAWING =
  /\b(?:(?:draw|make|create|complete|construct|use|using|fill in|with|show (?:this|it|the \w+)(?: \w+)? (?:on|in)|(?:put|represent|organi[sz]e) (?:this|it|the \w+)(?: \w+)? (?:on|in|into)) )?(?:an? |the )?(?:venn diagram|two way (?:frequency )?table)(?: (?:to (?:show|represent)|for|of|showing) (?:this|it|the)(?: information| data| results)?)?(?: and| to| then)?/;
/** They would be counts that are not read, or would make it a question about several draws. */
const OTHER_AMOUNTS =
  /^(?:two|three|four|five|six|seven|eight|nine|ten|half|twice|third|quarter|replace.*|pair|rest|remaining)$/;
const QUESTION = /^(?:how|find|what|given|if|calculate|work|determine|p)$/;
const textsOf = (tokens: readonly Token[]): string[] => tokens.map(({ text }) => text);

function split<Item>(items: readonly Item[], startsPart: (item: Item, at: number) => boolean): Item[][] {
  const starts = [...items.keys()].filter((at) => at === 0 || startsPart(items[at] as Item, at));
  return starts.map((from, at) => items.slice(from, starts[at + 1]));
}

/** Each number with the words after it. "Boys: 12 walk, 8 cycle" gives both its heading. */
function countsIn(sentence: readonly Token[]): Count[] | undefined {
  const counts: Count[] = [];
  let heading: string[] = [];
  for (const part of split(sentence, ({ kind }) => kind === 'number')) {
    const isCount = part[0]?.kind === 'number';
    const words = textsOf(part.slice(Number(isCount)));
    // What everyone was asked about picks nobody out.
    const topic = words.findIndex(
      (word, at) => /^(?:about|whether|if)$/.test(word) && /^(?:asked|surveyed)$/.test(words[at - 1] ?? ''),
    );
    if (topic >= 0) words.splice(topic);
    const next = words.at(-1) === ':' ? words.splice(-2).slice(0, 1) : undefined;
    const isJoined = words.at(-1) === 'and' && words.at(-2) !== ',';
    while (/^(?:[,;.]|and|while|but)$/.test(words.at(-1) ?? '')) words.pop();
    const [parse] = unsigned.at(new Input(part), 0);
    if (isCount && parse?.end !== 1) return undefined;
    if (!isCount && words.some((word) => NEGATION.test(word) || /^(?:only|than|least|most|half|twice)$/.test(word)))
      return undefined;
    const span: Span = [part[0]?.span[0] ?? 0, part[words.length]?.span[1] ?? 0];
    if (isCount && parse) counts.push({ count: parse.value, words: [...heading, ...words], span, isJoined });
    heading = next && !(isCount && counts.length === 1 && words.length === 0) ? contentOf(next) : heading;
  }
  return counts;
}

/** A header of two names over two rows, each with a name and two numbers. */
function countsInGrid(tokens: readonly Token[]): Count[] | undefined {
  const cells = tokens.filter(({ text }) => !/^[-|:,.]$/.test(text));
  const shape = cells.map(({ kind }) => (kind === 'number' ? '#' : 'w')).join('');
  const from = /w{3}##w##$/.exec(shape)?.index;
  if (from === undefined || shape.indexOf('#') < from) return undefined;
  const at = (index: number): Token => cells[from + index] as Token;
  return [3, 4, 6, 7].flatMap((index) => {
    const words = [at(index < 5 ? 2 : 5).text, at(index % 3).text];
    return unsigned.at(new Input([at(index)]), 0).map(({ value }) => ({ count: value, words, span: at(index).span }));
  });
}

type Naming = { names: string[]; named: Map<string, number>; cells?: number[] };

/** Four counts that each name one of two groups, and one of two choices or its denial. */
function asTable(counts: readonly Count[]): Naming | undefined {
  const isInAll = (word: string): boolean =>
    counts.every(({ words }) => words.at(-1) === word && !words.some((own) => NEGATION.test(own)));
  const cells = counts.map(({ words }) => {
    // "Left handed" and "right handed" differ before their last word.
    const [group = '', ...rest] = contentOf(words).filter((word) => !isInAll(word));
    return { group, choice: words.some((word) => NEGATION.test(word)) ? '' : rest.at(-1) };
  });
  const distinct = (all: readonly (string | undefined)[]) => [
    ...new Map(all.map((word) => [stem(word ?? '?'), word])).values(),
  ];
  const [groups, choices] = [
    distinct(cells.map(({ group }) => group)),
    distinct(cells.map(({ choice }) => choice)).sort((a, b) => Number(!a) - Number(!b)),
  ];
  const [[first, notFirst], [second, notSecond]] = [groups, choices];
  if (
    counts.length !== 4 ||
    groups.length !== 2 ||
    choices.length !== 2 ||
    !first ||
    !notFirst ||
    !second ||
    notSecond === undefined
  )
    return undefined;
  if (counts.some(({ words }) => words.some((word) => CONNECTIVE.test(word)))) return undefined;
  const named = new Map(
    [first, second, notFirst, notSecond].map((name, at) => [
      stem(name),
      [FIRST, SECOND, ALL ^ FIRST, ALL ^ SECOND][at] as number,
    ]),
  );
  const bits = cells.map(({ group, choice = '' }) => (named.get(stem(group)) ?? 0) & (named.get(stem(choice)) ?? 0));
  return new Set(bits).size === 4 ? { names: [first, second, notFirst, notSecond], named, cells: bits } : undefined;
}

const HALVES = ['boy girl', 'man woman', 'male female', 'adult child'].map((pair) => pair.split(' '));

/** "45 are girls. 30 girls and 20 boys own a pet": two groups that make up the whole, and one thing that some do. */
function asGroups(counts: readonly Count[]): Naming | undefined {
  const contents = counts.map(({ words }) =>
    words.filter((word) => contentOf([word]).length > 0 || /^(?:sports?|children)$/.test(word)),
  );
  const halves = HALVES.find((pair) => pair.every((half) => contents.flat().some((word) => singular(word) === half)));
  const groups = halves?.map((half) => contents.flat().find((word) => singular(word) === half) as string) ?? [];
  const tails = contents.map((own) => own.filter((word) => !halves?.includes(singular(word))));
  // In "30 girls and 20 boys own a pet" the first count shares the words of the second.
  const sayings = counts.map(({ words, isJoined }, at) =>
    words.length === 1 && isJoined && at + 1 < counts.length ? at + 1 : at,
  );
  const denials = sayings.map((at) => counts[at]?.words.some((word) => NEGATION.test(word)));
  // A bare "do not" denies what was said before it.
  const choices = sayings.map(
    (own, at) =>
      tails[own]?.at(-1) ??
      (denials[at] && counts[own]?.words.includes('do') ? tails.slice(0, at).flat().at(-1) : undefined),
  );
  const [choice, another] = new Set(choices.flatMap((word) => word ?? []));
  const [first, second] = groups;
  if (
    !first ||
    !second ||
    !choice ||
    another ||
    counts.some(({ words }) => words.some((word) => CONNECTIVE.test(word)))
  )
    return undefined;
  const named = new Map([
    [stem(first), FIRST],
    [stem(second), ALL ^ FIRST],
    [stem(choice), SECOND],
  ]);
  const cells = counts.map((_, at) => {
    const own = (contents[at] ?? []).flatMap((word) =>
      halves?.includes(singular(word)) ? (named.get(stem(word)) as number) : [],
    );
    const isDenied = denials[at];
    return own.length > 1 || (isDenied && !choices[at])
      ? 0
      : (own[0] ?? ALL) & (choices[at] ? (isDenied ? ALL ^ SECOND : SECOND) : ALL);
  });
  return cells.includes(0) || new Set(cells).size < cells.length
    ? undefined
    : { names: [first, choice, second, ''], named, cells };
}

/** Two counts that each name one set, which the last word that they do not share tells apart. */
function asVenn(counts: readonly Count[]): Naming | undefined {
  const plain = counts.filter(({ words }) => !words.some((word) => CONNECTIVE.test(word) || NEGATION.test(word)));
  // "A sport" names a set only where no other word does.
  const contents = plain.map(({ words }) => [
    ...words.filter((word) => /^(?:sport|language)s?$/.test(word)),
    ...contentOf(words),
  ]);
  const names = contents.flatMap(
    (own, at) => own.findLast((word) => !contents[1 - at]?.map(stem).includes(stem(word))) ?? [],
  );
  return plain.length === 2 && names.length === 2
    ? { names, named: new Map(names.map((name, at) => [stem(name), at ? SECOND : FIRST])) }
    : undefined;
}

function wantedIn(question: string, sets: Sets, chosen: number | undefined): Wanted | undefined {
  const event = (words: string): number | undefined => eventIn(words.split(' ').filter(Boolean), sets);
  const share = /^what (?:fraction|percent|percentage|proportion) (?:of (?:them|the \w+) )?(.*)$/.exec(question);
  if (share) {
    const [, group = ''] = / of (the \w+) /.exec(question) ?? [];
    const [bits, given] = [event(share[1] as string), event(group)];
    return bits && !chosen
      ? { regions: regionsOf(bits), isChance: true, ...(given && { given: regionsOf(given) }) }
      : undefined;
  }
  const counted = /^(?:find )?(?:how many|the number of) (.*)$/.exec(question)?.[1];
  if (counted) {
    const bits =
      /^(?:\w+ )?(?:are there|were (?:surveyed|asked)|are in the \w+)(?: altogether| in total| in all)?$/.test(
        counted,
      ) && !event(counted)
        ? ALL
        : event(counted);
    return bits && !chosen ? { regions: regionsOf(bits) } : undefined;
  }
  const [, before, rest = ''] =
    /^(?:(?:given|if) (.+?) )?(?:(?:find|what is|calculate|work out|determine) )?(?:the )?(?:conditional )?(?:probability|chance|p(?= \()) (.*)$/.exec(
      question,
    ) ?? [];
  const [main = '', after, more] = rest.replace(/^\( (.*) \)$/, '$1').split(/ (?:given|if|\|) /);
  // In "a student who plays chess also swims" and "a boy walks", the subject is the condition.
  const [, subject, predicate] =
    /^(.*\bwho .+?) (also .+)$/.exec(main) ?? /^((?:that|of) an? (?:randomly \w+ )?\w+) (.+)$/.exec(main) ?? [];
  const implied = subject === undefined ? undefined : event(subject.replace(/ but$/, ' ?'));
  const stated = [before, after].flatMap((words) => (words === undefined ? [] : [event(words)]));
  const conditions = [...stated, ...[implied, chosen].filter(Boolean)];
  const said = implied ? (predicate as string) : main;
  const [bits, [given, another]] = [event(said), conditions];
  const isLoose = /\bwho\b/.test(said) && !/\b(?:is|be) .*\bwho\b/.test(said);
  if (!bits || more || another || isLoose || (conditions.length > 0 && !given)) return undefined;
  return { regions: regionsOf(bits), isChance: true, ...(given && { given: regionsOf(given) }) };
}

function survey(all: readonly Token[]): AskOf<'two-sets'> | undefined {
  const joined = textsOf(all).join(' ');
  const drawing = DRAWING.exec(joined);
  const from = drawing ? joined.slice(0, drawing.index).split(' ').length - 1 : 0;
  const said = all.toSpliced(from, drawing?.[0].split(' ').length ?? 0);
  const areShares = said.every(({ kind }, at) => kind !== 'number' || said[at + 1]?.text === '%');
  const tokens = said.filter(({ text }) => !areShares || text !== '%');
  if (tokens.some(({ text }, at) => text === '%' || (text === 'percent' && tokens[at - 1]?.text !== 'what')))
    return undefined;
  if (tokens.some(({ text }) => OTHER_AMOUNTS.test(text))) return undefined;
  const lastNumber = tokens.findLastIndex(({ kind }) => kind === 'number');
  const opensSentence = (at: number, own: readonly Token[]): boolean => /^[.?]$/.test(own[at - 1]?.text ?? '');
  const end = tokens.findIndex(({ text }, at) => at > lastNumber && (opensSentence(at, tokens) || QUESTION.test(text)));
  const [told, asked] = end < 0 ? [tokens, []] : [tokens.slice(0, end), tokens.slice(end)];
  const grid = countsInGrid(told);
  const sentences = split(told, (_, at) => opensSentence(at, told)).map(countsIn);
  const counts = grid ?? (sentences.every((each) => each !== undefined) ? sentences.flat() : []);
  const whole = asTable(counts) ?? asGroups(counts) ?? asVenn(counts);
  const parts = whole ? counts : counts.slice(1);
  const naming = whole ?? asTable(parts) ?? asVenn(parts);
  if (!naming) return undefined;
  const [total] = whole ? [] : counts;
  // Only the first count of each set may bring in words of its own.
  const defining = parts.filter(
    ({ words }) => naming.cells || !words.some((word) => CONNECTIVE.test(word) || NEGATION.test(word)),
  );
  const sets = {
    named: naming.named,
    known: new Set([...(total ? [total] : []), ...defining].flatMap(({ words }) => contentOf(words).map(stem))),
  };
  const isTotal = !total?.words.some((word) => NEGATION.test(word) || /^(?:both|neither|only|%|percent)$/.test(word));
  const bits = naming.cells ?? parts.map(({ words }) => eventIn(words, sets));
  if (!isTotal || bits.includes(undefined)) return undefined;
  const names = naming.names.map((name) => tokens.find(({ text }) => text === name)?.written ?? name);
  const facts = [...(total ? [total] : []), ...parts].map(({ count, span }, at): Fact => {
    const own = total && at === 0 ? ALL : (bits[at - Number(!!total)] as number);
    const share = areShares ? decimal(amountOf(count).div(Rational.of(100))) : count;
    return { kind: 'set-count', regions: regionsOf(own), count: share, names, span };
  });
  const wanted: Wanted[] = [];
  let chosen: number | undefined;
  for (const sentence of split(asked, (_, at) => opensSentence(at, asked))) {
    const words = textsOf(sentence).filter((word) => !/^[.?,:]$/.test(word));
    if (words.length === 0) continue;
    if (!QUESTION.test(words[0] ?? '') && words.includes('random')) {
      chosen = eventIn(words, sets);
      if (!chosen && eventIn([...words, 'both'], sets) === undefined) return undefined;
      continue;
    }
    const next = wantedIn(words.join(' '), sets, chosen);
    if (!next) return undefined;
    wanted.push(next);
  }
  const view = drawing ? (drawing[0].includes('venn') ? 'venn' : 'table') : naming.cells ? 'table' : 'venn';
  // Sums of four cells are plain stories, and two kinds with no overlap are a bag of things.
  const isOurs =
    drawing || (naming.cells ? wanted.some(({ isChance }) => isChance) : wanted.length > 0 && parts.length > 2);
  const span =
    asked.length > 0
      ? new Input(asked).spanOf(0, asked.length)
      : new Input(all).spanOf(from, from + (drawing?.[0].split(' ').length ?? 0));
  if (areShares && (total || !wanted.every(({ isChance }) => isChance))) return undefined;
  return isOurs
    ? {
        kind: 'two-sets',
        names,
        view,
        wanted,
        facts,
        span,
        areChances: areShares || undefined,
        ...(/what percent/.test(joined) && { form: 'percent' }),
      }
    : undefined;
}

export const surveys: Construction = new Parser((input, at) => {
  const isOnSubject =
    at === 0 &&
    input.has('venn', 'way', 'both', 'neither', 'given', 'probability', 'p', 'fraction', 'percent', 'percentage') &&
    input.tokens.filter(({ kind }) => kind === 'number').length > 2;
  const ask = isOnSubject ? survey(input.tokens) : undefined;
  return ask ? [{ value: asking(ask), end: input.tokens.length }] : NOTHING;
});
