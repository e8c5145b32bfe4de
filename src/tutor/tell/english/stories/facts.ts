import { decimal, symbol } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, symbolsOf, transform } from '../../../../expr/walk.js';
import type { Ask, Fact, Quantity } from '../../../problem.js';
import { filled, statementsOf } from '../../../solve/stories/equations.js';
import type { Values } from '../../../solve/stories/ids.js';
import { capitalised, inWords } from '../phrases.js';
import { amountOf, nameOf, quantityOf } from './quantities.js';

/** Maths with the names of its quantities in place of their letters. */
function inNames(expr: Expr, quantities: readonly Quantity[]): string {
  const letters = symbolsOf(expr);
  const marked = (node: Expr): Expr =>
    node.kind === 'product' && symbolsOf(node).length > 0 ? { ...node, style: 'times' } : node;
  const named = transform(expr, (node) =>
    node.kind === 'symbol' ? symbol(`Q${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[letters.indexOf(node.name)]}Q`) : marked(node),
  );
  return pretty(named).replace(/Q([A-Z])Q/g, (_, place: string) => {
    const letter = letters[place.charCodeAt(0) - 65] as string;
    const quantity = quantityOf(letter, quantities);
    return quantity ? nameOf(quantity) : letter;
  });
}

/** A capital would make a lone letter another one. */
const opening = (words: string): string => (/^\p{L}(?!\p{L})/u.test(words) ? words : capitalised(words));

/** A fact in plain words, to set beside the words that it was read from. */
export function factInWords(fact: Fact, quantities: readonly Quantity[]): string | undefined {
  const names = (items: readonly Expr[]): string[] => items.map((item) => inNames(item, quantities));
  if (fact.kind === 'is' && symbolsOf(fact.value).length === 0) {
    const unit = fact.unit ?? quantityOf(fact.measure, quantities)?.unit;
    const name = inNames(fact.measure, quantities);
    // "Number of cans for Lin" and "amount per week" have said it already.
    const [top = '', period] = unit?.split('/') ?? [];
    const rest = period && name.includes(' per ') ? top : unit;
    return opening(`${name}: ${amountOf(fact.value, name.includes(`number of ${rest}`) ? undefined : rest)}`);
  }
  if (fact.kind === 'ratio')
    return capitalised(`${names(fact.parts).join(' : ')} = ${fact.terms.map(pretty).join(' : ')}`);
  const [statement] = statementsOf(fact) ?? [];
  return statement && opening(inNames(statement, quantities));
}

export function askInWords(ask: Ask, quantities: readonly Quantity[]): string | undefined {
  if (ask.kind === 'limit') return `Find the limit on the ${inNames(ask.measure, quantities)}`;
  return ask.kind === 'find'
    ? `Find ${inWords(ask.measures.map((measure) => `the ${inNames(measure, quantities)}`))}`
    : undefined;
}

/** What a division into groups comes to before it is rounded, and why it is rounded that way. */
export function divisionInWords(fact: Fact, known: Values): string | undefined {
  if (fact.kind !== 'groups' || fact.is === 'left-over') return undefined;
  const [total, size] = [fact.total, fact.size].map((each) => literalValue(filled(each, known)));
  if (!total || !size || size.isZero) return undefined;
  const times = total.div(size);
  if (times.isInteger) return 'Divide: it goes exactly, with nothing left over.';
  const over = `Divide: it goes ${times.floor()} times, with ${pretty(decimal(total.sub(size.mul(Rational.of(times.floor())))))} left over.`;
  return `${over} ${fact.is === 'full' ? 'That is too little for another, so round down.' : 'That needs one more, so round up.'}`;
}

/** Why a fact gives the equation that it does. */
export function reasonFor(fact: Fact, quantities: readonly Quantity[]): string {
  const measureOf = (expr: Expr) => quantityOf(symbolsOf(expr)[0] ?? '', quantities)?.measure;
  switch (fact.kind) {
    case 'compare':
      return fact.times && fact.plus
        ? 'The comparison multiplies first, and only then adds or takes away.'
        : 'It tells how to get one amount from the other.';
    case 'shape':
      return 'Put in what is known.';
    case 'total':
      return 'The parts add up to the total.';
    case 'part':
      return 'The part is that share of the whole, and "of" means multiply.';
    case 'ratio':
      return 'A ratio counts equal parts.';
    case 'rate':
      return (
        {
          distance: 'Distance is speed times time.',
          interest: 'A year’s interest is the rate times the amount.',
          content: 'What a mixture holds is its strength times its amount.',
        }[measureOf(fact.total) as 'distance'] ?? 'So much for each, times how many there are, gives the whole.'
      );
    case 'change':
      return 'Start with the first amount, add what it gains and take away what it loses.';
    case 'proportion':
      return fact.power?.kind === 'neg'
        ? 'As one grows the other shrinks, so that their product stays the same.'
        : 'Both pairs are in the same ratio.';
    case 'simple-interest':
      return 'Each year earns the same share of the principal, so interest is principal times rate times time.';
    case 'growth':
      return 'Each period multiplies what there is by the same factor.';
    case 'work':
      return 'In one unit of time each does 1 over their own time of the job, and those shares add up.';
    case 'common':
      return fact.is === 'factor'
        ? 'It must go into every amount exactly, and be as large as it can: the greatest common factor, made of the primes that they all share.'
        : 'It must be a multiple of each, and as small as it can be: the least common multiple, which has each prime as often as any of them does.';
    case 'groups':
      return {
        full: 'Divide, and count only the full groups.',
        needed: 'Divide, and count a part-filled group as one more.',
        'left-over': 'Take away as many full groups as will fit, and see what is left.',
      }[fact.is];
    case 'is':
      return fact.unit ? 'Change the unit.' : 'Write that in symbols.';
    default:
      return 'Write that in symbols.';
  }
}
