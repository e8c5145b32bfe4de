import { decimal, quotient } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { withDigits } from '../reading/number-words.js';
import { NUMBER, numberFrom } from '../reading/words.js';
import type { Request, Topic } from '../request.js';
import { teachCalculation } from './arithmetic.js';
import { hasTwoPlaces } from './cast.js';
import { unitsIn } from './measures.js';
import { ORDINALS, type Portion, teachSharing, teachSimplestRatio } from './ratio-lessons.js';
import { GROUPS, isNameForAll, PARTS, partsIn, teachRatioStory } from './ratio-stories.js';
import {
  isPlainName,
  isUsedUp,
  pattern,
  QUANTITY,
  quantityFrom,
  splitStory,
  stem,
  storyWords,
  withAmountsSpelled,
  withNotice,
} from './story.js';

const SIMPLIFY =
  '^(?:(?:simplify|reduce|write|express|what is|find):? )?(?:(?:the|this|each) )?(?:ratio(?: of)? ?:? )?';
const isPositive = (term: Expr | undefined): term is Expr => term !== undefined && literalValue(term)?.sign === 1;

/** A ratio that is wanted as a fraction is a fraction to simplify. */
function teachSimplest(request: Request, terms: readonly Expr[], conversion?: string): MathSpec | undefined {
  const [top, bottom, more] = terms;
  return request.form === 'fraction' && top && bottom && !more
    ? teachCalculation(conversion ? withNotice(request, conversion) : request, quotient(top, bottom))
    : teachSimplestRatio(request, terms, conversion);
}

function readSimplifying(request: Request): MathSpec | undefined {
  const body = request.text.replace(pattern(SIMPLIFY), '').replace(/ (?:simplified|as a ratio)$/i, '');
  const written = body.split(
    /ratio|simplif|reduce/i.test(request.text) || request.form === 'simplest' ? / ?: ?| to / : / ?: ?/,
  );
  if (
    written.length < 2 ||
    written.length > ORDINALS.length ||
    !written.every((term) => pattern(`^${QUANTITY}$`).test(term))
  )
    return undefined;
  const quantities = written.flatMap((term) => quantityFrom(term) ?? []);
  const units = [...new Set(quantities.map(({ unit }) => unit))];
  if (units.length === 1) {
    const terms = written.map((term) => numberFrom(pattern(NUMBER).exec(term)?.[0]));
    return terms.every(isPositive) ? teachSimplest(request, terms) : undefined;
  }
  const smallest = units.find((unit) => units.every((other) => unitsIn(other, unit)?.isInteger));
  if (!smallest) return undefined;
  const terms = quantities.map(({ value, unit }) => decimal(value.mul(unitsIn(unit, smallest) ?? Rational.ONE)));
  return terms.every(isPositive)
    ? teachSimplest(request, terms, `A ratio compares like with like, so measure everything in ${smallest}.`)
    : undefined;
}

/** "What fraction of 1 hour is 20 minutes?" is the ratio of the part to the whole, as a fraction. */
function readFractionOf(request: Request): MathSpec | undefined {
  const [, whole, part] = pattern(`^what fraction of ${QUANTITY} is ${QUANTITY}$`).exec(request.text) ?? [];
  const [, first = part, second = whole] =
    pattern(`^(?:(?:write|express) )?${QUANTITY} (?:is what|as a) fraction of ${QUANTITY}$`).exec(request.text) ?? [];
  return first && second && !request.phrases.has('form')
    ? readSimplifying({ ...request, text: `${first}:${second}`, form: 'fraction' })
    : undefined;
}

const COLLECTIONS = `${GROUPS}|marbles|counters|sweets|balls|beads`;
const NAME = "[a-z][a-z']*";
const HARMLESS =
  'ratio share shares shared sharing divide divides divided split splits between among amongst get gets got receive receives each person part parts total altogether all respectively larger largest bigger biggest smaller smallest more than into money them contains mixed used uses needed need class bag number';

function portionAsked(
  question: string,
  names: readonly string[],
  parts: readonly bigint[],
): Portion | 'all' | undefined {
  const mentioned = (question.match(/[a-z]+/gi) ?? [])
    .map((word) => names.map(stem).indexOf(stem(word)))
    .filter((at) => at >= 0);
  const [first, second] = mentioned;
  if (/\bratio\b|how many (?:parts|shares)|how much (?:larg|bigg|small)er/i.test(question)) return undefined;
  if (/\bmore\b/i.test(question))
    return first !== undefined && second !== undefined && mentioned.length === 2
      ? { more: first, than: second }
      : undefined;
  if (/total|altogether|in all|(?:did|do) they share$/i.test(question))
    return mentioned.length === 0 || mentioned.length === parts.length ? 'total' : undefined;
  const [extreme, isLarge] = /(larg|bigg)e(?:r|st)|smalle(?:r|st)/i.exec(question) ?? [];
  if (extreme)
    return mentioned.length === 0 && /^[^ ]*(?: [a-z]*[^s ])?$/i.test(question.slice(question.indexOf(extreme)))
      ? parts.indexOf(parts.reduce((best, part) => (part > best === !!isLarge ? part : best)))
      : undefined;
  if (mentioned.length === 1) return first;
  if (mentioned.length > 0 && mentioned.length < parts.length) return undefined;
  return question === '' || /\beach\b|shares|parts/i.test(question) ? 'all' : undefined;
}

const BY_TOTAL = [
  `^(?:two|three|2|3) numbers are in (?:the|a) ratio(?: of)? ${PARTS}[.,]? (?:and |if )?their sum is (\\d+)[.,] (?:find|what (?:is|are)) the ((?:\\w+ )?numbers?)$`,
  `^the (?:three |3 )?angles (?:of|in) a triangle are in (?:the|a) ratio(?: of)? ${PARTS}()[.,] (?:find|what (?:is|are)|work out|calculate) (?:the size of )?((?:the |each )(?:\\w+ )?angles?)$`,
];

/** "A 45 cm rope is cut into two pieces in the ratio 4:5" is 45 cm to share. */
function readCutting(request: Request): MathSpec | undefined {
  const thing = '(?:piece of )?(?:rope|string|ribbon|wire|plank|board|rod|stick|pipe)';
  const [, before, after, count, written, asked = ''] =
    pattern(
      `^an? (?:${QUANTITY}(?: long)? ${thing}|${thing} (?:of length )?${QUANTITY}(?: long)?) is (?:cut|divided) into (\\d) (?:pieces|parts) in (?:the|a) ratio(?: of)? ${PARTS}\\. (?:(?:find|what is|work out) the length of|how long is) (each|the (?:long|short)e(?:r|st)) (?:piece|part)$`,
    ).exec(withDigits(request.text)) ?? [];
  const [amount, parts] = [quantityFrom(before ?? after), partsIn(written)];
  if (amount?.value.sign !== 1 || parts.length !== Number(count)) return undefined;
  const wanted = portionAsked(asked.replace('long', 'larg').replace('short', 'small'), [], parts);
  const sharing = { names: ORDINALS, parts, known: 'total', amount: amount.value, unit: amount.unit } as const;
  return teachSharing(request, { ...sharing, wanted: wanted === 'all' ? undefined : wanted });
}

/** Numbers with a known sum, and the angles of a triangle. */
function readByTotal(request: Request): MathSpec | undefined {
  const [, written, total, asked = ''] = BY_TOTAL.map((form) => pattern(form).exec(request.text)).find(Boolean) ?? [];
  const parts = partsIn(written);
  const wanted = /^(?:the |each )?(?:numbers|angles?)$/i.test(asked) ? 'all' : portionAsked(asked, [], parts);
  if (parts.length === 0 || wanted === undefined || wanted === 'total' || (!total && parts.length !== 3))
    return undefined;
  const notices = total ? request.notices : [...request.notices, 'The angles of a triangle add up to 180°.'];
  const sharing = { names: ORDINALS, parts, known: 'total', amount: Rational.fromDecimal(total || '180') } as const;
  return teachSharing(
    { ...request, notices },
    { ...sharing, unit: total ? undefined : '°', wanted: wanted === 'all' ? undefined : wanted },
  );
}

function readSharing(request: Request): MathSpec | undefined {
  const words = storyWords(request);
  const written = words.take(pattern(PARTS))?.[1];
  const parts = partsIn(written);
  if (parts.length === 0) return undefined;
  const { facts, question } = splitStory(request);
  const listed =
    pattern(`ratio of (${NAME}(?: ${NAME})??(?:(?: to | ?: ?)${NAME}(?: ${NAME})??)+?)(?= (?:is|was|in|at|are)\\b)`)
      .exec(facts)?.[1]
      ?.split(/ to | ?: ?/) ??
    (pattern(`(?:between|among(?:st)?) (${NAME}(?:, ${NAME})*,? and ${NAME})`).exec(facts) ??
      pattern(`^(${NAME}(?:, ${NAME})*,? and ${NAME}) (?:share|split|divide|are)`).exec(facts))?.[1]?.split(
      /,? and |, /,
    );
  const labels = listed?.map((name) => name.split(' ')[0] ?? '');
  if (
    labels &&
    (labels.length !== parts.length || !labels.every(isPlainName) || new Set(labels.map(stem)).size < labels.length)
  )
    return undefined;
  if (
    labels?.some((label) => pattern(`^(?:${COLLECTIONS})$`).test(label)) &&
    !labels.some((label) => /teacher|adult/i.test(label))
  )
    return undefined;
  const names = labels ?? ORDINALS.slice(0, parts.length);
  const quantity = words.take(pattern(QUANTITY));
  const amount = quantityFrom(quantity?.[1]);
  if (!quantity || !amount || amount.value.sign <= 0 || !facts.includes(quantity[0])) return undefined;

  const [lead = '', trail = ''] = facts
    .replace(written ?? '', '')
    .split(pattern(`(?<![\\d.])${quantity[0].replace(/[$.]/g, '\\$&')}(?!\\d)`));
  const indexOf = (word: string | undefined): number => (labels ?? []).map(stem).indexOf(stem(word ?? ''));
  const owner = Math.max(
    indexOf(/^ (?:of )?([a-z]+)\b(?! and)/i.exec(trail)?.[1]),
    indexOf(/([a-z]+)(?:'s share is| gets| got| receives| has)(?: a total of)? $/i.exec(lead)?.[1]),
  );
  // In "Ann and Bob get $30" and "the larger share has $30" the amount is neither one person's nor the total.
  const sentence = lead.split('. ').at(-1) ?? '';
  const holders = /^(?:if )?(.*?) (?:gets?|got|receives?|ha(?:s|ve)|shares?)(?: a total of)? $/i.exec(sentence)?.[1];
  const holding = holders?.split(' ').filter((word) => indexOf(word.replace(',', '')) >= 0).length ?? 0;
  if (/(?:larg|bigg|small)e(?:r|st)/i.test(sentence) || hasTwoPlaces(request.text)) return undefined;
  if (holding > 1 && !/ratio/i.test(holders ?? '') && (owner >= 0 || holding < parts.length)) return undefined;
  const lesser = /^ more (?:[a-z]+ )?than ([a-z]+)/i.exec(trail);
  const greater = Math.max(owner, indexOf(/^ more ([a-z]+)/i.exec(trail)?.[1]));
  const isTotal =
    /\b(?:share[sd]?|divides?|splits?|total(?: of| is)?|there are|there were|has|contains):? $|^(?:if )?$/i.test(
      lead,
    ) || /^(?: [a-z]+)? (?:in total|altogether|in all|(?:is|are) (?:shared|divided|split))/i.test(trail);
  const known: Portion | undefined = lesser
    ? greater >= 0 && indexOf(lesser[1]) >= 0
      ? { more: greater, than: indexOf(lesser[1]) }
      : undefined
    : /\bmore\b/i.test(facts)
      ? undefined
      : owner >= 0
        ? owner
        : isTotal
          ? 'total'
          : undefined;
  const wanted = portionAsked(question, labels ?? [], parts);
  const collective = /how many ([a-z]+)/i.exec(question)?.[1];
  const shared = /\b(?:share|split|divide)[sd]? (?:some )?([a-z]+) in\b/i.exec(facts)?.[1] ?? '';
  const harmless = `${HARMLESS} some ${isPlainName(shared) ? shared : ''} ${(listed ?? []).join(' ')} ${wanted === 'total' && collective && isPlainName(collective) ? collective : ''}`;
  if (known === undefined || wanted === undefined || known === wanted || !isUsedUp(words, facts, harmless))
    return undefined;
  const counted = /^ ([a-z]+s)\b(?<!\b(?:is|was))/i.exec(trail)?.[1];
  const isOfRatio = /ratio of [a-z]/i.test(facts);
  /** Whether a noun can count everything in the ratio. "Legs" does not count cats and dogs. */
  const countsAll = (noun: string): boolean =>
    isNameForAll(noun, labels ?? []) ||
    pattern(`^(?:${COLLECTIONS})$`).test(noun) ||
    (listed ?? []).some((name) => stem(name.split(' ')[1] ?? '') === stem(noun));
  const totalled = wanted === 'total' ? collective : known === 'total' && !amount.unit ? counted : undefined;
  if (isOfRatio && totalled && isPlainName(totalled) && !countsAll(totalled)) return undefined;
  if ((/\bneed/i.test(question) && !isOfRatio) || (/\bmoney\b/i.test(question) && counted && !amount.unit))
    return undefined;
  if (
    known === 'total' &&
    counted &&
    isPlainName(shared) &&
    shared &&
    shared !== 'money' &&
    stem(counted) !== stem(shared)
  )
    return undefined;
  // A total must count the things in the ratio, not some third kind that the story names.
  if (
    known === 'total' &&
    labels &&
    /^ratio|ratio of/i.test(facts) &&
    !pattern(`total|altogether|in all|^ (?:${COLLECTIONS})\\b`).test(`${trail} ${lead}`) &&
    !amount.unit
  )
    return undefined;
  return teachSharing(request, {
    names,
    parts,
    known,
    amount: amount.value,
    unit: amount.unit,
    wanted: wanted === 'all' ? undefined : wanted,
  });
}

const readRatio = (request: Request): MathSpec | undefined =>
  teachRatioStory(request) ??
  (/fraction of/i.test(request.text) ? readFractionOf(request) : undefined) ??
  (/\d.*(?::| to ).*\d/.test(request.text)
    ? (readSimplifying(request) ??
      (/\bratio\b|^(?:share|split|divide) \S+ (?:in|into) \d+:/i.test(request.text)
        ? (readByTotal(request) ?? readCutting(request) ?? readSharing(request))
        : undefined))
    : undefined);

export const ratios: Topic = {
  name: 'ratio',
  teach: (request) => readRatio(withAmountsSpelled(request)),
};
