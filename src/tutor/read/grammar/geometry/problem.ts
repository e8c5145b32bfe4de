import { approximate } from '../../../../expr/numeric.js';
import { literalValue, symbolsOf } from '../../../../expr/walk.js';
import type { Demands } from '../../../problem.js';
import { knownUnits, unitsIn } from '../../../units.js';
import { asking, type Meaning } from '../../meaning.js';
import type { Input } from '../../parser.js';
import { demandsIn } from '../../whole.js';
import { asShape, type Notes } from './as-shape.js';
import { mapMeasures, withCornersRenamed } from './corners.js';
import { type Measure, measuresIn, type Note, withOwners } from './notes.js';
import { type Naming, namings } from './shapes.js';
import { baseOf } from './sizes.js';
import { sideCountIn, subjectOf } from './subject.js';

let known: readonly Naming[] | undefined;

const sizesIn = (notes: Notes) => notes.flatMap(({ givens = [] }) => givens).flatMap(({ sizes }) => sizes);

/** The unit that was asked for, or else the smallest one used. Null if the units cannot be put together. */
function lengthUnitOf(notes: Notes, { rounding }: Demands): string | undefined | null {
  const added = notes
    .flatMap(({ ties = [] }) => ties)
    .map((tie) => ('comparison' in tie ? tie.comparison.unit : 'total' in tie ? tie.total.unit : undefined));
  const units = [
    ...new Set(
      [...sizesIn(notes).map(({ unit }) => unit), ...added].flatMap((unit) =>
        unit && unit !== '°' ? baseOf(unit) : [],
      ),
    ),
  ];
  if (notes.flatMap(measuresIn).some(({ key }) => key.includes('litres')))
    return sizesIn(notes).every(({ unit = '' }) => knownUnits().get(baseOf(unit))?.system === 'metric') ? 'cm' : null;
  const [smallest] = units.toSorted((a, b) => (unitsIn(a, b)?.toNumber() ?? 1) - 1);
  const rounded = units.find((unit) => unit === baseOf(rounding?.unit ?? ''));
  if (units.length > 1 && sizesIn(notes).some(({ unit }) => !unit)) return null;
  return notes.find(({ unit }) => unit)?.unit ?? rounded ?? smallest;
}

/** Fills in what the words leave to be understood. */
function completed(notes: Notes, called: string): Notes {
  const awaited = notes.find((note) => note.awaited?.key !== 'dimension' && note.awaited)?.awaited;
  const noun =
    notes
      .flatMap(measuresIn)
      .map(({ key }) => /(?:angle|side|leg|base|diagonal)$/.exec(key)?.[0])
      .find(Boolean) ?? 'angle';
  // "The other" and "the second" take the noun of the others.
  const withNoun = (measure: Measure): Measure =>
    measure.name || /\S$/.test(measure.key) ? measure : { ...measure, key: measure.key + noun };
  const isLaw = ({ measure, sizes }: NonNullable<Note['givens']>[number]): boolean =>
    called === 'triangle' && measure?.key === 'angle sum' && sizes.every(({ value }) => approximate(value) === 180);
  return notes.map(({ awaited: _, ...note }) => {
    const givens = note.givens
      ?.filter((given) => !isLaw(given))
      .map((given) => {
        const isArea = given.sizes.length === 1 && given.sizes[0]?.unit?.endsWith('²');
        return { ...given, measure: given.measure ?? awaited ?? (isArea ? { key: 'area' } : undefined) };
      });
    return mapMeasures({ ...note, givens }, withNoun);
  });
}

/** A measure left over among the facts is not being asked for. Only "two angles are …" says nothing more. */
function askedIn(notes: Notes): Measure[] | undefined {
  const [asked, loose] = [notes.flatMap((note) => note.asked ?? []), notes.flatMap((note) => note.loose ?? [])];
  const isIdle = ({ key, isPlural }: Measure): boolean =>
    (key === 'angle' && isPlural === true) || key === 'arc length';
  if (asked.length > 0) return loose.every(isIdle) ? asked : undefined;
  return loose.length > 0 ? loose : [{ key: '', name: 'x' }];
}

function rightAngleTest(notes: Notes, input: Input): Meaning | undefined {
  const sizes = sizesIn(notes);
  const [unit, other] = new Set(sizes.map((each) => each.unit));
  const areSides =
    notes.flatMap(measuresIn).every(({ key }) => /^(?:side|length)$/.test(key)) && !notes.some(({ asked }) => asked);
  const isWhole = !input.has('triple') || sizes.every(({ value }) => literalValue(value)?.isInteger);
  const isTriangle = notes.every(({ mentions = [] }) =>
    mentions.every(({ called = '' }) => called.endsWith('triangle')),
  );
  const fits =
    sizes.length === 3 &&
    !other &&
    unit !== '°' &&
    areSides &&
    isWhole &&
    isTriangle &&
    symbolsOf(...sizes.map(({ value }) => value)).length === 0;
  return fits ? asking({ kind: 'right-angle-test', sides: sizes.map(({ value }) => value), unit }) : undefined;
}

/** What the notes on one figure ask. Undefined unless every number and measure has its letter. */
export function figureProblem(row: Notes, input: Input): Meaning | undefined {
  const all = withOwners(row);
  const demands = demandsIn(all);
  if (!demands || (sizesIn(all).length === 0 && !all.some(({ ties }) => ties))) return undefined;
  const test = all.some(({ isTest }) => isTest) ? rightAngleTest(all, input) : undefined;
  if (test) return { ...test, demands };
  const subject = subjectOf(all, demands.method === 'pythagoras');
  const unit = lengthUnitOf(all, demands);
  if (!subject || unit === null) return undefined;
  const { notes, isRight } = withCornersRenamed(completed(all, subject.called), subject.called);
  const called = isRight ? 'right triangle' : subject.called;
  // The larger acute angle is not the largest angle.
  if (
    called === 'right triangle' &&
    input.has('largest', 'biggest', 'greatest') &&
    !input.has('acute') &&
    askedIn(notes)?.some(({ key }) => key === 'most angle')
  )
    return undefined;
  const isBareTriangle =
    called === 'right triangle' && sizesIn(notes).length === 2 && notes.flatMap(measuresIn).length === 0;
  const asked = isBareTriangle ? [{ key: 'hypotenuse' }] : askedIn(notes);
  const listed = notes.map((note) => ({
    ...note,
    givens: note.givens?.filter(({ measure }) => measure?.key !== 'number of sides'),
  }));
  known ??= namings();
  for (const naming of known) {
    const isListed = called === 'polygon' && naming.called.includes(`polygon of ${sideCountIn(notes)}`);
    const meaning =
      asked && (isListed || naming.called.includes(called))
        ? asShape(naming, isListed ? listed : notes, asked, unit)
        : undefined;
    if (!meaning) continue;
    const conventions = [
      ...subject.conventions,
      ...notes.flatMap((note) => note.conventions ?? []),
      ...(meaning.conventions ?? []),
    ];
    return { ...meaning, demands, conventions, unused: notes.filter(({ isAside }) => isAside).map(({ span }) => span) };
  }
  return undefined;
}
