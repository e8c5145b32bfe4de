// The quantities, facts and ask of a problem, if its measures are those of one given shape.
import { symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { type Ratio, SHAPE_LETTERS } from '../../../problem/geometry.js';
import type { Ask, Fact, Quantity } from '../../../problem.js';
import { asking, type Meaning } from '../../meaning.js';
import { Assignment } from './assignment.js';
import { type Measure, measuresIn, type Note, type Placed } from './notes.js';
import { type Naming, ordinalOf } from './shapes.js';

export type Notes = readonly Placed<Note>[];

const isRatio = ({ key }: Measure): boolean => /^(?:sin|cos|tan)$/.test(key);

/** Whether the words leave it open which side is which, where that matters. */
function isUnclear(read: Assignment, asked: readonly string[]): boolean {
  const { naming, given, guessed, taken } = read;
  if (naming.shape === 'right-triangle') {
    const isBySize = read.asked.some(({ kind }) => kind === 'call') && !given.has('theta') && !given.has('phi');
    const hasAngle = ['theta', 'phi'].some((angle) => taken.has(angle) || asked.includes(angle));
    const isSymmetric =
      approximate(given.get('theta')?.value ?? symbol('theta')) === 45 ||
      (given.has('a') && given.has('b') && asked.length > 1);
    return hasAngle && !isBySize && !isSymmetric && (guessed.has('a') || guessed.has('b'));
  }
  // A height stands on one side, and a list of sides does not say which.
  if (naming.shape === 'triangle' || naming.shape === 'parallelogram')
    return taken.has('h') && guessed.has('b') && taken.has('a');
  // "Opposite" and "adjacent" are said of angle A, and two angles with no such word could be either.
  if (naming.shape !== 'parallelogram-angles') return false;
  const keys = read.measures.map(({ key }) => key);
  const isPlaced =
    keys.some((key) => /^(?:opposite|adjacent)/.test(key)) || read.measures.some(({ name }) => name && name !== 'x');
  return (given.size > 1 && !isPlaced) || (keys.includes('opposite angle') && keys.includes('adjacent angle'));
}

/** The name of a letter: in the problem's own words where they pick it out, and else by its place among its like. */
function labelOf(read: Assignment, name: string): string {
  const [key, measure] = [read.keyOf(name), read.spoken.get(name)];
  const letters = read.naming.nouns.get(key)?.split(' ') ?? [];
  const ending = letters.length > 2 ? 'est' : 'er';
  const said = measure?.key
    .replace('least', `small${ending}`)
    .replace('most', `larg${ending}`)
    .replace(/^(?:across|apart)$/, key);
  if (measure?.label) return measure.label;
  if (said && said !== key)
    return said.replace(/^(?:opposite|adjacent)$/, '$& side').replace(/^total/, 'total surface');
  if (letters.length < 2 || letters.every((other) => other === name || !read.taken.has(other))) return key;
  return measure?.which === 'other' && letters.length === 2
    ? `other ${key}`
    : `${ordinalOf(letters.indexOf(name))} ${key}`;
}

function quantitiesOf(read: Assignment): Quantity[] {
  const letters = [...read.naming.nouns.values()].flatMap((each) => each.replace(/^[<>]/, '').split(' '));
  const all = [...new Set(letters)]
    .filter((name) => name !== 'K' || read.spoken.has('K'))
    .map((name) => ({ name, label: labelOf(read, name), unit: read.unitOf(name), values: 'positive' as const }));
  // Two that are both asked for may not share a name.
  const asked = symbolsOf(...read.asked).flatMap((letter) => all.filter(({ name }) => name === letter));
  return all.map((own) => {
    const alike = asked.filter(({ label }) => label === own.label);
    return alike.length > 1 && alike.includes(own)
      ? { ...own, label: `${ordinalOf(alike.indexOf(own))} ${own.label}` }
      : own;
  });
}

/** "Find sin A", with two sides that are plainly opposite, adjacent or the hypotenuse. */
function ratioAsk(read: Assignment, asked: readonly Measure[]): Ask | undefined {
  const [{ name = 'theta', letter = 'theta' }] = asked as [Measure];
  const places = letter === 'theta' ? 'abc' : letter === 'phi' ? 'bac' : '';
  const sides = (['opposite', 'adjacent', 'hypotenuse'] as const).flatMap((side, at) => {
    const amount = read.guessed.has(places.charAt(at)) ? undefined : read.given.get(places.charAt(at));
    return amount && amount.unit === read.unit ? [[side, amount.value]] : [];
  });
  if (!asked.every(isRatio) || sides.length !== 2 || read.facts.length !== 2) return undefined;
  return {
    kind: 'trigonometry',
    find: asked.map(({ key }) => key as Ratio),
    angle: symbol(name),
    known: Object.fromEntries(sides),
    lengthUnit: read.unit,
  };
}

export function asShape(
  naming: Naming,
  notes: Notes,
  asked: readonly Measure[],
  unit: string | undefined,
): Meaning | undefined {
  const isOfRatios = asked.some(isRatio);
  const read = new Assignment(naming, notes, unit).read(isOfRatios ? [] : asked);
  if (!read.isSound) return undefined;
  const span = notes.find((note) => note.asked ?? note.loose)?.span;
  const ratios = isOfRatios && naming.shape === 'right-triangle' ? ratioAsk(read, asked) : undefined;
  if (isOfRatios) return ratios && asking({ ...ratios, span });
  const quantities = quantitiesOf(read);
  const withX = read.facts.filter((fact) => fact.kind === 'is' && symbolsOf(fact.value).length > 0);
  // A measure that is simply called x is found under its own letter.
  const [bare] = withX.flatMap((fact) => (fact.kind === 'is' && fact.value.kind === 'symbol' ? fact.measure : []));
  const alias = withX.length === 1 ? bare : undefined;
  const ofX = quantities.find(({ name }) => bare && symbolsOf(bare).includes(name))?.unit;
  const measures = read.asked.map((each) => (alias && symbolsOf(each).join() === 'x' ? alias : each));
  const letters = symbolsOf(...measures);
  const hasX = withX.length > 0 && !alias;
  if (
    isUnclear(read, letters) ||
    !letters.every((letter) => (letter === 'x' ? hasX : quantities.some(({ name }) => name === letter)))
  )
    return undefined;
  const formula = notes.find((note) => note.formula);
  if (
    formula?.formula &&
    !symbolsOf(formula.formula).every((letter) => SHAPE_LETTERS[naming.shape].split(' ').includes(letter))
  )
    return undefined;
  const shape: Fact = {
    kind: 'shape',
    shape: naming.shape,
    pi: notes.find(({ pi }) => pi)?.pi,
    span: shapeSpan(notes),
  };
  const facts: Fact[] = [
    shape,
    ...read.facts.filter((fact) => !alias || !withX.includes(fact)),
    ...(formula?.formula ? [{ kind: 'relation' as const, holds: formula.formula, span: formula.span }] : []),
  ];
  const takesLegs =
    naming.shape === 'right-triangle' &&
    ['a', 'b'].every((leg) => read.given.has(leg)) &&
    (read.guessed.has('a') || read.guessed.has('b')) &&
    !read.given.has('c') &&
    !notes.flatMap(measuresIn).some(({ key }) => /leg|least/.test(key));
  const labelled = quantities.map((each) =>
    alias && symbolsOf(alias).includes(each.name) ? { ...each, label: `${each.label} x` } : each,
  );
  return {
    wants: [{ id: '', uses: ['facts'], ask: () => ({ kind: 'find', measures, span }) }],
    facts,
    quantities: [...labelled, ...(hasX ? [{ name: 'x', label: 'value of x', unit: ofX }] : [])],
    conventions: takesLegs ? [{ id: 'sides-are-legs' }] : [],
  };
}

/** The words that give its right angle or else name the shape, unless they lie inside those of another fact. */
const shapeSpan = (notes: Notes) =>
  [...notes.filter(({ rightAt }) => rightAt), ...notes].find(
    (note) =>
      (note.rightAt || note.mentions?.some(({ called }) => called)) &&
      !note.givens?.length &&
      !note.ties?.length &&
      !notes.some(
        (other) =>
          other !== note &&
          measuresIn(other).length > 0 &&
          other.span[0] <= note.span[0] &&
          note.span[1] <= other.span[1],
      ),
  )?.span;
