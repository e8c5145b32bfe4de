import { difference, product, sum, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import type { Words } from '../reading/words.js';
import type { Amount } from './amounts.js';
import type { Shape } from './shape.js';
import { RIGHT_TRIANGLE } from './triangle-shapes.js';

/** One measure in terms of another, or of x. `gap` is the 3 cm of "3 cm more than". */
export interface Link {
  readonly gap?: Amount;
  readonly write: (gap: Expr) => Expr;
}

export interface Noun {
  readonly words: string;
  readonly letters: readonly string[];
  /** −1 for "shortest" and 1 for "longest". */
  readonly sign: number;
}

const PLURAL = /(?:sides|legs|bases|angles|diagonals|edges|dimensions|length and width)\b/;
const OWN = /^(?:length|long|width|wide|breadth)$/;
const OTHER = /other|third|remaining/;
const FILLER = '(?: (?!(?:and|if|with|when|whose|find|what|has|is|are)\\b)[a-z§]+){0,6}?';
const IS = '(?:is|are|=|:|measures?|measuring|equals?|is equal to|must be|will be|was)';
const LIST = '#\\d+(?:(?:,? and|,| by)? #\\d+\\b(?! (?:in )?%))*';
const ANY = '[@%](\\d+)';
const pattern = (source: string): RegExp => new RegExp(source);
const LINK = pattern(
  `${ANY}${FILLER} ${IS}(?: #(\\d+) (?:(more|longer|greater|larger|bigger|wider|taller)|less|shorter|smaller|fewer) than)?(?: #(\\d+)(?: times| of)?(?: as (?:long|large|big|wide) as| that of)?| same as| equal to)? (?!(?<=#\\d+ )%)${ANY}(?! ${IS} #)`,
);
const RATIO = pattern(`@(\\d+)${FILLER}(?: are| is)? in ratio(?: of)? (#\\d+(?: : #\\d+)+)`);
const ADJECTIVE_AFTER = /#(\d+) (?:%|in @)(\d+)/;
const PAIRED = pattern(`@(\\d+) and @(\\d+)${FILLER} (?:are|of|measure) #(\\d+) and #(\\d+)`);
const NAMED_FIRST = pattern(
  `(?<!(?:find|what is|calculate) )${ANY}(?:(?:${FILLER} ${IS})? (?=#)| of (?!${LIST} (?:§|@\\d+\\b(?!(?: of| ${IS})? #))))(${LIST})\\b(?! by| :)`,
);
const NAMED_AFTER = /#(\d+) @(\d+)/;
const ASKING = /\b(?:find|what|how|calculate|work out|determine|compute|solve|give|state)\b/;
const BARE = pattern(LIST);
/** The words that the patterns above give a meaning to. Only a link gives one to a comparison. */
const JOINING = /^ratio$/;
const COMPARING =
  /^(?:more|less|(?:long|great|larg|bigg|wid|tall|short|small|few)er|than|times|long|large|big|wide|same)$/;

/** Gives each amount to a letter, in a text where `@n` and `%n` are nouns and adjectives, and `§` is the shape. */
export class Reader {
  readonly given = new Map<string, Amount>();
  readonly links = new Map<string, Link>();
  readonly asked: string[] = [];
  readonly extremes: { sign: number; letters: readonly string[] }[] = [];
  /** Letters that were picked from several that a noun could mean. */
  readonly guessed = new Set<string>();
  /** Letters that another measure was compared with, and the words that named them. */
  private readonly referred = new Map<string, string>();
  /** Words between a measure and its amount. They must be as harmless as those that are left over. */
  readonly passedOver: string[] = [];
  isSound = true;

  constructor(
    private readonly shape: Shape,
    private readonly nouns: readonly Noun[],
    private readonly amounts: readonly Amount[],
    private readonly words: Words,
  ) {}

  private noun = (at: string | undefined): Noun => this.nouns[Number(at)] as Noun;
  private amount = (at: string | undefined): Amount => this.amounts[Number(at)] as Amount;
  private listed = (list = ''): Amount[] => (list.match(/\d+/g) ?? []).map(this.amount);
  private isFree = (letter: string): boolean => !this.given.has(letter) && !this.links.has(letter);

  private isNamed = (letter: string): boolean =>
    this.nouns.some((noun) => noun.letters[0] === letter && (noun.sign !== 0 || noun.letters.length === 1));

  /** The letter that a noun means here. A general noun leaves alone the letters that other nouns name outright. */
  private letterFor({ words, letters, sign }: Noun, besides?: string): string | undefined {
    if (sign !== 0) this.extremes.push({ sign, letters });
    if (sign !== 0 || letters.length === 1) return letters[0];
    const isOwn = OWN.test(words);
    const spoken =
      isOwn || besides ? undefined : letters.find((letter) => this.referred.has(letter) && this.isFree(letter));
    // After "twice one leg", only "the other leg" says for sure which leg is meant.
    if (spoken && !PLURAL.test(words) && !OTHER.test(`${words} ${this.referred.get(spoken)}`)) this.isSound = false;
    const free = letters.filter(
      (letter) => this.isFree(letter) && letter !== besides && (PLURAL.test(words) || letter !== spoken),
    );
    const letter = free.find((each) => !this.isNamed(each)) ?? free[0];
    if (letter) this.guessed.add(letter);
    return letter;
  }

  private give(letter: string | undefined, amount: Amount): void {
    const dimension = letter && this.shape.quantities[letter]?.[1];
    const fitsUnit =
      !amount.unit ||
      (amount.unit === '°'
        ? dimension === 'angle'
        : amount.power === dimension || (amount.power === 1 && dimension === 2));
    if (!letter || !this.isFree(letter) || !fitsUnit || (amount.isShare && !amount.unit)) this.isSound = false;
    else if (symbolsOf(amount.value).length > 0) this.links.set(letter, { gap: amount, write: (value) => value });
    else this.given.set(letter, amount);
  }

  private giveAll(noun: Noun, listed: readonly Amount[]): void {
    const unit = listed.at(-1)?.unit;
    const amounts = listed.map((amount) => ({ ...amount, unit: amount.unit ?? unit }));
    if (this.shape === RIGHT_TRIANGLE && amounts.length === 3)
      amounts.sort((a, b) => approximate(a.value) - approximate(b.value));
    if (amounts.length === 1 && noun.letters.length > 1 && PLURAL.test(noun.words)) this.isSound = false;
    // A list of all the angles keeps its order, so that "the second angle" is the second in it.
    const isWhole =
      this.nouns.every(({ sign }) => sign === 0) &&
      amounts.length > 1 &&
      amounts.length === noun.letters.length &&
      amounts.some(({ value }) => symbolsOf(value).length > 0);
    for (const [at, amount] of amounts.entries())
      this.give(isWhole && this.shape !== RIGHT_TRIANGLE ? noun.letters[at] : this.letterFor(noun), amount);
  }

  /** Takes every match, and notes the words that it passed over. */
  private takeAll(form: RegExp, known = JOINING): RegExpExecArray[] {
    const matches = this.words.takeAll(form);
    const words = matches.flatMap(([text]) => text.match(/[a-z]+/g) ?? []);
    this.passedOver.push(...words.filter((word) => !known.test(word)));
    return matches;
  }

  readLinks(): void {
    for (const [, left, gap, isMore, times, right] of this.takeAll(LINK, COMPARING)) {
      const letter = this.letterFor(this.noun(left));
      const isFirst = /^(?:other|angle)$/.test(this.noun(right).words) && this.links.size > 0;
      const other = isFirst ? undefined : this.letterFor(this.noun(right), letter);
      const { words, letters, sign } = this.noun(right);
      if (other && sign === 0 && letters.length > 1 && !OWN.test(words)) this.referred.set(other, words);
      const factor = times === undefined ? undefined : this.amount(times);
      if (!letter || !other || letter === other || !this.isFree(letter) || factor?.unit) this.isSound = false;
      const scaled = product(...(factor ? [factor.value] : []), symbol(other ?? ''));
      const write = (amount: Expr): Expr =>
        gap === undefined ? scaled : isMore ? sum(scaled, amount) : difference(scaled, amount);
      this.links.set(letter ?? '', { gap: gap === undefined ? undefined : this.amount(gap), write });
    }
    const [[, at, parts] = [], second] = this.takeAll(RATIO);
    if (second) this.isSound = false;
    const shares = this.listed(parts);
    if (at && shares.length !== this.noun(at).letters.length) this.isSound = false;
    for (const [place, { value }] of shares.entries())
      this.links.set(this.noun(at).letters[place] ?? '', {
        write: () => (approximate(value) === 1 ? symbol('x') : product(value, symbol('x'))),
      });
  }

  readGivens(): void {
    const found: [Noun, Amount[]][] = [];
    for (const [, amount, noun] of this.words.takeAll(ADJECTIVE_AFTER))
      found.push([this.noun(noun), [this.amount(amount)]]);
    for (const [, first, second, one, two] of this.takeAll(PAIRED))
      found.push([this.noun(first), [this.amount(one)]], [this.noun(second), [this.amount(two)]]);
    for (const [, noun, list] of this.takeAll(NAMED_FIRST)) found.push([this.noun(noun), this.listed(list)]);
    for (const [, amount, noun] of this.words.takeAll(NAMED_AFTER))
      found.push([this.noun(noun), [this.amount(amount)]]);
    // "Width" keeps its own letter, and "height" takes what is left.
    const rank = ([{ words, letters }]: [Noun, Amount[]]): number =>
      letters.length === 1 ? 0 : /^(?:length|long|width|wide)$/.test(words) ? 1 : 2;
    for (const [noun, amounts] of found.toSorted((a, b) => rank(a) - rank(b))) this.giveAll(noun, amounts);
    const letters = this.shape.bare?.split(' ') ?? [];
    const bare = letters.length > 0 ? this.listed(this.words.take(BARE)?.[0]) : [];
    if (bare.length === 1 && (letters.length > 1 ? bare[0]?.unit !== '°' : this.amounts.length > 1))
      this.isSound = false;
    const isArea = bare.length === 1 && (bare[0]?.power ?? 1) > 1;
    this.giveAll({ words: '', letters: isArea ? [bare[0]?.power === 2 ? 'A' : 'V'] : letters, sign: 0 }, bare);
  }

  /** With `wantsAll`, "the three sides" includes any that was given. */
  readQuestions(wantsAll: boolean): void {
    const isAsked = ASKING.test(this.words.rest);
    for (const { 1: at, index, input } of this.words.takeAll(pattern(ANY))) {
      const noun = this.noun(at);
      const opening = input.slice(0, index).split(/[.?] /).at(-1) ?? '';
      const ending = /^[^.?]*\./.exec(input.slice(index))?.[0];
      // A measure left over among the facts is not being asked for. Only "two angles are …" says nothing more.
      if (isAsked && ending && !ASKING.test(opening + ending)) {
        if (noun.words !== 'angles') this.isSound = false;
        continue;
      }
      const open = noun.letters.filter((letter) => !this.given.has(letter));
      const isOwn = OWN.test(noun.words);
      const isGeneral = noun.sign === 0 && noun.letters.length > 1 && !isOwn;
      const isAll =
        PLURAL.test(noun.words) || (isGeneral && /\b(?:each|both)\b/.test(`${this.words.rest} ${noun.words}`));
      // When measures are given in terms of each other, "the angle" must leave no doubt which is meant.
      const isLinked = isGeneral && this.links.size > 0;
      const single = isLinked
        ? open.filter((letter) => open.length === 1 || !this.isNamed(letter))
        : [(isOwn ? noun.letters[0] : this.letterFor(noun)) ?? []].flat();
      const letters = isAll ? open : single;
      if (letters.length === 0 || (!isAll && letters.length > 1) || letters.some((letter) => this.given.has(letter)))
        this.isSound = false;
      if (isAll && wantsAll && !/^(?:other|remaining)/.test(noun.words))
        letters.splice(0, letters.length, ...noun.letters, ...(noun.letters.includes('phi') ? ['R'] : []));
      if (isAll) for (const letter of letters) this.guessed.delete(letter);
      this.asked.push(...letters.filter((letter) => !this.asked.includes(letter)));
    }
  }
}
