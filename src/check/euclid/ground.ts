import { spend } from '../../kernel/budget.js';
import type { Citation } from '../../kernel/euclid/check.js';
import type { Diagram } from '../../kernel/euclid/diagram.js';
import { type Binding, type Fact, renamed, renamedPoints } from '../../kernel/euclid/facts.js';
import type { Sketch } from '../../kernel/euclid/gaps.js';
import { type Form, formsOf, THEOREMS, type Theorem, theoremNamed } from '../../kernel/euclid/theorems.js';
import { Matcher } from './match.js';

/** A fact about one figure. There is one for all the ways to write it. */
export interface Claim {
  readonly key: string;
  readonly fact: Fact;
}

export interface Instance extends Citation {
  /** Without those that the diagram shows. */
  readonly premises: readonly Claim[];
  readonly conclusions: readonly Claim[];
}

const DEFINITIONS: Partial<Record<Fact['kind'], string>> = {
  midpoint: 'midpoint',
  bisects: 'bisector',
  isosceles: 'isosceles',
  parallelogram: 'parallelogram',
  concyclic: 'circle',
  tangent: 'tangent-radius',
};

const shapes = new WeakMap<Fact, string>();

/** The same for facts of theorems that differ only in their letters. */
function shapeOf(fact: Fact): string {
  let shape = shapes.get(fact);
  if (shape !== undefined) return shape;
  const places = Object.fromEntries([...fact.points].map((letter) => [letter, String(fact.points.indexOf(letter))]));
  shape = fact.kind === 'equation' ? renamedPoints(`${[...fact.left]}=${[...fact.right]}`, places) : fact.kind;
  shapes.set(fact, shape);
  return shape;
}

/** Facts of different sorts cannot be the same claim. */
function sortOf(fact: Fact): string {
  if (fact.kind !== 'equation') return { perpendicular: ',<...', onCircle: '..,..' }[fact.kind as string] ?? fact.kind;
  return [...fact.left.keys(), ...fact.right.keys()]
    .map((term) => term.replace(/[A-Z]/g, '.'))
    .sort()
    .join();
}

/** The theorems as they apply to one figure. */
export class Ground {
  readonly matcher: Matcher;
  private readonly claims = new Map<string, Claim>();
  private readonly written = new Map<string, Map<string, Claim | undefined>>();
  private readonly found = new Map<Form, readonly Instance[]>();

  constructor(
    readonly sketch: Sketch,
    readonly diagram: Diagram,
    stated: readonly Fact[],
  ) {
    this.matcher = new Matcher(sketch, stated);
  }

  claimOf(fact: Fact): Claim {
    spend(fact.kind === 'equation' ? 14 : 3);
    const key = this.diagram.keyOf(fact);
    const claim = this.claims.get(key) ?? { key, fact };
    this.claims.set(key, claim);
    return claim;
  }

  /** What a fact of a theorem comes to, unless the diagram shows it. */
  claimAt(pattern: Fact, binding: Binding): Claim | undefined {
    const [shape, points] = [shapeOf(pattern), renamedPoints(pattern.points, binding)];
    if (!this.written.has(shape)) this.written.set(shape, new Map());
    const written = this.written.get(shape) as Map<string, Claim | undefined>;
    if (written.has(points)) return written.get(points);
    const fact = renamed(pattern, binding);
    const claim = this.diagram.shows(fact) ? undefined : this.claimOf(fact);
    written.set(points, claim);
    return claim;
  }

  instanceAt(form: Form, binding: Binding): Instance {
    const claims = (facts: readonly Fact[]): Claim[] => {
      const all: Claim[] = [];
      for (const fact of facts) {
        const claim = this.claimAt(fact, binding);
        if (claim && !all.includes(claim)) all.push(claim);
      }
      return all;
    };
    spend(1 + form.premises.length + form.conclusions.length);
    return { form, binding, premises: claims(form.premises), conclusions: claims(form.conclusions) };
  }

  instancesOf(form: Form): readonly Instance[] {
    const all = this.found.get(form) ?? this.matcher.instances(form).map((binding) => this.instanceAt(form, binding));
    this.found.set(form, all);
    return all;
  }

  /** The instances of a theorem that conclude a fact. */
  concluding(theorem: Theorem, fact: Fact): Instance[] {
    const claim = this.claimOf(fact);
    const sort = sortOf(fact);
    return formsOf(theorem)
      .filter(({ conclusions }) => conclusions.some((each) => sortOf(each) === sort))
      .flatMap((form) => this.instancesOf(form).filter(({ conclusions }) => conclusions.includes(claim)));
  }

  /**
   * The theorems that may not be used for a goal. If the goal is one of the list, stated outright or through
   * definitions, they are that one and all after it, but for definitions and postulates.
   */
  barredFor(goal: Fact, given: readonly Fact[]): readonly Theorem[] {
    const known = new Set(given.map((fact) => this.claimOf(fact)));
    const definitionsOf = (fact: Fact): Instance[] => {
      const definition = theoremNamed(DEFINITIONS[fact.kind] ?? '');
      return definition ? this.concluding(definition, fact) : [];
    };
    const isDefined = ({ fact }: Claim): boolean =>
      definitionsOf(fact).some(({ premises }) => premises.every((each) => known.has(each)));
    const isStated = ({ premises }: Instance): boolean =>
      premises.every((claim) => known.has(claim) || isDefined(claim));
    const meant = definitionsOf(goal).flatMap(({ premises }) => (premises.length === 1 ? premises : []));
    const goals = [goal, ...new Set(meant.filter((claim) => !known.has(claim)).map(({ fact }) => fact))];
    const at = THEOREMS.findIndex(
      (theorem) =>
        theorem.standing === 'theorem' && goals.some((each) => this.concluding(theorem, each).some(isStated)),
    );
    return at < 0 ? [] : THEOREMS.slice(at).filter(({ standing }) => standing === 'theorem');
  }
}
