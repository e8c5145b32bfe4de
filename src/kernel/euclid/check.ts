import { followsByAlgebra, type Proves } from './algebra.js';
import { followsInCoordinates } from './coordinates.js';
import { Diagram } from './diagram.js';
import { type Binding, type Fact, isOrder, pointsOf, renamed, renamedPoints } from './facts.js';
import { FORMULAS, identityFor } from './formulas.js';
import { failureOf, holdsIn, NO_GAP, type Sketch } from './gaps.js';
import { type Order, spacingOf } from './order.js';
import type { Sum } from './sums.js';
import { CONSTRUCTION, type Form, formsOf, theoremNamed } from './theorems.js';

export interface Line {
  readonly facts: readonly Fact[];
  readonly reason: string;
  /** The numbers of earlier lines, counted from 1. */
  readonly from: readonly number[];
}

/** A two-column proof. It speaks of every figure that meets the givens and has its points in the order of the sketch. */
export interface Argument {
  readonly given: readonly Fact[];
  readonly goal: readonly Fact[];
  readonly lines: readonly Line[];
  readonly sketch: Sketch;
}

/** How a theorem applies to a line. It is not trusted: a wrong one only fails. */
export interface Citation {
  readonly form: Form;
  readonly binding: Binding;
}

export type LineFault =
  | { readonly is: 'not-earlier'; readonly line: number }
  | { readonly is: 'unknown-point'; readonly point: string }
  | { readonly is: 'unjustified'; readonly fact: Fact };

const LEAST_SPACING = 1e-4;

/** Checks the reasons of an argument, and gathers what they take from the picture. */
export class Checker {
  readonly diagram: Diagram;
  /** The point that each line adds to the figure, if any. */
  readonly added: readonly string[];
  private readonly stated: ReadonlySet<string>;
  private readonly taken = new Map<string, Order>();

  constructor(
    private readonly argument: Argument,
    private readonly proves: Proves,
  ) {
    const { given, lines, sketch } = argument;
    const constructed = lines.flatMap(({ facts, reason }) => (reason === CONSTRUCTION.id ? facts : []));
    this.diagram = new Diagram([...given, ...constructed], sketch.spots);
    this.stated = new Set(given.map((fact) => this.diagram.keyOf(fact)));
    let present = pointsOf([...given, ...argument.goal]);
    this.added = lines.map(({ facts, reason }) => {
      const fresh = reason === CONSTRUCTION.id ? [...pointsOf(facts)].find((point) => !present.includes(point)) : '';
      present += fresh ?? '';
      return fresh ?? '';
    });
    for (const order of this.diagram.order) this.take(order);
  }

  /** All the order facts that the lines checked so far rely on. */
  get order(): Order[] {
    return [...this.taken.values()];
  }

  /** What is wrong with the line at an index, given that the lines before it are right. */
  faultInLine(
    index: number,
    citations: readonly Citation[],
    line = this.argument.lines[index] as Line,
  ): LineFault | undefined {
    const { given, goal, lines } = this.argument;
    const later = line.from.find((number) => !Number.isInteger(number) || number < 1 || number > index);
    if (later !== undefined) return { is: 'not-earlier', line: later };
    const present = pointsOf([...given, ...goal]) + this.added.slice(0, index + 1).join('');
    const point = [...pointsOf(line.facts)].find((each) => !present.includes(each));
    if (point) return { is: 'unknown-point', point };

    // What the picture shows may go with a statement, but by itself it is given or it is nothing.
    if (line.reason !== CONSTRUCTION.id && line.facts.every((fact) => isOrder(fact) || this.diagram.shows(fact))) {
      const isGiven = (fact: Fact): boolean => this.stated.has(this.diagram.keyOf(fact)) || this.diagram.shows(fact);
      const fact = line.facts.find((each) => line.reason !== 'given' || !isGiven(each));
      return fact && { is: 'unjustified', fact };
    }
    const known = line.from.flatMap((number) => (lines[number - 1] as Line).facts);
    const fact =
      line.reason === CONSTRUCTION.id
        ? this.unconstructed(line.facts, this.added[index] as string, citations, present)
        : line.facts.find(
            (each) => !this.isEvident(each) && !this.follows(each, line.reason, known, citations, present),
          );
    // A theorem says nothing of a figure that is flat in a way that its order facts do not rule out.
    const faulty = fact ?? line.facts.find((each) => !(failureOf(each, this.argument.sketch) < 100 * NO_GAP));
    return faulty && { is: 'unjustified', fact: faulty };
  }

  /** The parts of the goal that no line states. The picture may give only the order of points that were proved to be related. */
  unreached(): Fact[] {
    const { goal, lines } = this.argument;
    const keys = new Set(
      lines.flatMap(({ facts }) => facts.flatMap((fact) => (isOrder(fact) ? [] : this.diagram.keyOf(fact)))),
    );
    const open = goal.filter((fact) => !this.stated.has(this.diagram.keyOf(fact)) && !this.diagram.shows(fact));
    const goesWith = ({ kind, points }: Fact): boolean =>
      /^(between|sameRay|inside|triangle|polygon|crossing)$/.test(kind) &&
      open.some((other) => !isOrder(other) && [...points].every((point) => other.points.includes(point)));
    return open.filter((fact) =>
      isOrder(fact) ? !goesWith(fact) || !this.take(fact) : !keys.has(this.diagram.keyOf(fact)),
    );
  }

  private take(order: Order): boolean {
    if (!holdsIn(order, this.argument.sketch)) return false;
    this.taken.set(this.diagram.keyOf(order), { kind: order.kind, points: order.points });
    return true;
  }

  private isEvident(fact: Fact): boolean {
    return isOrder(fact) ? this.take(fact) : this.diagram.shows(fact);
  }

  private sumsOf(fact: Fact): Sum[] {
    return this.diagram.equationsOf(fact).map((each) => this.diagram.sumOf(each));
  }

  private follows(
    fact: Fact,
    reason: string,
    known: readonly Fact[],
    citations: readonly Citation[],
    present: string,
  ): boolean {
    const key = this.diagram.keyOf(fact);
    if (reason === 'given') return this.stated.has(key);
    if (reason === 'algebra') {
      const isAcute = (angle: string): boolean | undefined =>
        [true, false].find((so) => this.take({ kind: so ? 'acute' : 'obtuse', points: angle.slice(1) }));
      return followsByAlgebra(
        this.sumsOf(fact),
        known.flatMap((each) => this.sumsOf(each)),
        this.proves,
        isAcute,
      );
    }
    if (reason === 'coordinates') return followsInCoordinates(fact, this.argument.given, this.argument.sketch);
    if (FORMULAS.includes(reason)) {
      const claim = identityFor(fact, reason, known);
      return !!claim && this.proves({ claim, assume: [], scope: 'follows' });
    }
    const keys = new Set(known.map((each) => this.diagram.keyOf(each)));
    return citations.some((citation) => this.concluded(citation, reason, keys, present, [key]));
  }

  /** The first fact of a construction, unless one way to make the new point gives them all. */
  private unconstructed(
    facts: readonly Fact[],
    fresh: string,
    citations: readonly Citation[],
    present: string,
  ): Fact | undefined {
    // Two lines may have one name in the diagram only because of this very construction, so it is read without one.
    const plain = new Diagram([], this.argument.sketch.spots);
    const wanted = facts.flatMap((fact) => (isOrder(fact) && this.take(fact) ? [] : plain.keyOf(fact)));
    const makes = (citation: Citation): boolean =>
      [...citation.form.letters].every((letter) => (citation.binding[letter] === fresh) === (letter === 'X')) &&
      this.concluded(citation, CONSTRUCTION.id, new Set(), present, wanted, plain);
    return fresh && citations.some(makes) ? undefined : facts[0];
  }

  /** Whether a citation is of this reason, has all its premises, and has all the `wanted` keys among its conclusions. */
  private concluded(
    { form, binding }: Citation,
    reason: string,
    keys: ReadonlySet<string>,
    present: string,
    wanted: readonly string[],
    diagram = this.diagram,
  ): boolean {
    const theorem = theoremNamed(reason);
    const here = (facts: readonly Fact[]): Fact[] => facts.map((fact) => renamed(fact, binding));
    if (!theorem || !formsOf(theorem).includes(form)) return false;
    if (![...form.letters].every((letter) => binding[letter]?.length === 1 && present.includes(binding[letter])))
      return false;
    if (!form.groups.every((group) => new Set(renamedPoints(group, binding)).size === group.length)) return false;
    const conclusions = here(form.conclusions).map((fact) => diagram.keyOf(fact));
    const order = here(form.order).filter(isOrder);
    return (
      wanted.every((key) => conclusions.includes(key)) &&
      here(form.premises).every((fact) => diagram.shows(fact) || keys.has(diagram.keyOf(fact))) &&
      order.every((fact) => holdsIn(fact, this.argument.sketch)) &&
      order.every((fact) => this.take(fact))
    );
  }
}

/** Whether the sketch shows that there is a figure for an argument to speak of. */
export function isDrawn({ given, goal, lines, sketch }: Argument): boolean {
  const constructed = lines.flatMap(({ facts, reason }) => (reason === CONSTRUCTION.id ? facts : []));
  return (
    [...pointsOf([...given, ...goal, ...lines.flatMap(({ facts }) => facts)])].every((point) => sketch.spots[point]) &&
    spacingOf(sketch.spots) > LEAST_SPACING &&
    [...given, ...constructed].every((fact) => holdsIn(fact, sketch))
  );
}

export function isSound(argument: Argument, citations: readonly (readonly Citation[])[], proves: Proves): boolean {
  if (argument.goal.length === 0 || !isDrawn(argument)) return false;
  const checker = new Checker(argument, proves);
  return (
    argument.lines.every((_, at) => !checker.faultInLine(at, citations[at] ?? [])) && checker.unreached().length === 0
  );
}
