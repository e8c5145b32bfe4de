import { type Drawing, Figures, MOST_POINTS, SAMPLES, samplesFor } from '../../../check/euclid/draw.js';
import { Review } from '../../../check/euclid/review.js';
import { num } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { contains } from '../../../expr/walk.js';
import { attempt, GiveUp } from '../../../kernel/budget.js';
import { followsInCoordinates } from '../../../kernel/euclid/coordinates.js';
import { Diagram } from '../../../kernel/euclid/diagram.js';
import { equationOf, type Fact, isOrder, lettersOf, measuresIn, pointsOf } from '../../../kernel/euclid/facts.js';
import { gaugeOf, type Sketch } from '../../../kernel/euclid/gaps.js';
import { factsOf, statementOf } from '../../../kernel/euclid/statements.js';
import { factorsOf, isAngle, type Sum, sidesOf, Unclear } from '../../../kernel/euclid/sums.js';
import { factsOf as factsOfKind, type Problem } from '../../problem.js';
import { valueStatement } from './amounts.js';
import type { Aim } from './deduce.js';
import { exactNear } from './exact.js';
import type { Finding } from './finding.js';
import { type Attempt, Search } from './search.js';

const WORK = { all: 2_800_000, extraPoints: 1_300_000, shortening: 250_000, coordinates: 500_000 };
/** A proof longer than this may be much shorter with a point added. */
const LONG = 20;

interface Target {
  /** The statement to prove, or the amount to find. */
  readonly asked: Expr;
  /** Set for an amount: it is their quotient. */
  readonly sides?: readonly [Sum, Sum];
  readonly facts: readonly Fact[];
}

const sizeOf = (sum: Sum, sketch: Sketch): number =>
  [...sum].reduce(
    (all, [term, times]) =>
      all + factorsOf(term).reduce((own, factor) => own * gaugeOf(factor)(sketch), times.toNumber()),
    0,
  );
const amountIn = ([top, bottom]: readonly [Sum, Sum], sketch: Sketch): number =>
  sizeOf(top, sketch) / sizeOf(bottom, sketch);
const isInDegrees = (amount: Expr): boolean =>
  !contains(
    amount,
    (node) => node.kind === 'quotient' || (node.kind === 'call' && /^(sin|cos|tan|ratio)$/.test(node.name)),
  ) && contains(amount, (node) => node.kind === 'call' && /^(angle|reflex)$/.test(node.name));

/** One problem about a figure, from its givens to what became of it. */
class Inquiry {
  private readonly figures: Figures;

  constructor(
    private readonly statements: readonly Expr[],
    private readonly given: readonly Fact[],
    private readonly targets: readonly Target[],
  ) {
    const [amounts, goal] = [true, false].map((so) =>
      targets.flatMap(({ sides, facts }) => (!!sides === so ? facts : [])),
    ) as [Fact[], Fact[]];
    this.figures = new Figures(given, goal, pointsOf(amounts));
  }

  finding(): Finding {
    const early = this.objection(SAMPLES.few);
    if (early) return early;
    const drawing = this.figures.illustrating();
    const diagram = new Diagram(this.given, drawing.sketch.spots);
    const goals = this.targets.map((target) => this.goalOf(target, drawing.sketch, diagram));
    const lost = goals.indexOf(undefined);
    if (lost >= 0) return { kind: 'unreached', goal: this.targets[lost]?.asked as Expr };
    const isOpen = (fact: Fact): boolean => !isOrder(fact) && !diagram.shows(fact);
    const aims = goals.flatMap((goal, at): Aim[] =>
      typeof goal === 'string'
        ? [goal]
        : (this.targets[at]?.sides ? factsOf(goal as Expr) : (this.targets[at] as Target).facts).filter(isOpen),
    );

    const far = this.figures.counterexampleNear(
      drawing,
      aims.filter((aim) => typeof aim !== 'string'),
    )?.fails;
    if (far)
      return this.against(far) ?? { kind: 'not-fixed', find: this.targets.find(({ sides }) => sides)?.asked as Expr };

    const search = new Search(this.given, aims, drawing);
    const conclude = (found: Attempt | undefined) => found && this.concluded(found, goals as (Expr | string)[], aims);
    const plain = conclude(search.asDrawn());
    if (plain && samplesFor(plain.lines) === SAMPLES.few) return plain;
    const late = this.objection(SAMPLES.many);
    if (late || (plain && plain.lines.length <= LONG)) return late ?? (plain as Finding);
    const extended = conclude(search.withExtraPoints(plain ? WORK.shortening : WORK.extraPoints));
    if (plain) return extended && extended.lines.length < 0.8 * plain.lines.length ? extended : plain;
    return (
      extended ??
      conclude(this.inCoordinates(aims, drawing)) ?? { kind: 'unreached', goal: this.targets.at(-1)?.asked as Expr }
    );
  }

  private against(fails: Fact): Finding | undefined {
    const asked = this.targets.find(({ facts }) => facts.includes(fails))?.asked;
    return (
      asked && {
        kind: 'refuted',
        given: this.statements,
        fails: asked,
        figure: this.figures.refuting(fails).construction,
      }
    );
  }

  /** What a look at many figures shows to be wrong with the problem. */
  private objection(samples: number): Finding | undefined {
    const fails = this.figures.counterexample(samples)?.fails;
    const [first, ...others] = this.figures.sketches;
    if (!first) return { kind: 'no-figure' };
    if (fails) return this.against(fails);
    const varies = ({ sides }: Target): boolean =>
      !!sides &&
      others.some(
        (other) =>
          !(
            Math.abs(amountIn(sides, other) - amountIn(sides, first)) <=
            1e-5 * (1e-3 + Math.abs(amountIn(sides, first)))
          ),
      );
    const loose = this.targets.find(varies);
    return loose && { kind: 'not-fixed', find: loose.asked };
  }

  /** The statement to prove, or the one measure whose value is no fraction or root. */
  private goalOf({ asked, sides, facts }: Target, sketch: Sketch, diagram: Diagram): Expr | string | undefined {
    if (!sides) return asked;
    const value = exactNear(amountIn(sides, sketch));
    if (value) return valueStatement(asked, value, isInDegrees(asked));
    const [measure = ''] = measuresIn(facts[0] as Fact);
    return asked.kind === 'symbol' || (isAngle(measure) && asked.kind === 'call' && asked.name === 'angle')
      ? diagram.nameOf(measure)
      : undefined;
  }

  private inCoordinates(aims: readonly Aim[], drawing: Drawing): Attempt | undefined {
    const holds = (aim: Aim): aim is Fact =>
      typeof aim !== 'string' && followsInCoordinates(aim, this.given, drawing.sketch);
    if (attempt(WORK.coordinates, () => aims.every(holds)) !== true) return undefined;
    const lines = (aims as Fact[]).map((aim) => ({ statement: statementOf(aim), reason: 'coordinates', from: [] }));
    return { lines, ends: lines.map((_, at) => at), drawing, constructed: [] };
  }

  /** An attempt as a finding, if the kernel accepts its lines. */
  private concluded(
    found: Attempt,
    goals: readonly (Expr | string)[],
    aims: readonly Aim[],
  ): Extract<Finding, { kind: 'proved' }> | undefined {
    const goal = goals.map((each) =>
      typeof each === 'string' ? (found.lines[found.ends[aims.indexOf(each)] as number]?.statement as Expr) : each,
    );
    const lines =
      found.lines.length > 0 ? found.lines : goal.map((statement) => ({ statement, reason: 'given', from: [] }));
    const argument = {
      given: this.given,
      goal: goal.flatMap(factsOf),
      lines: lines.map((line) => ({ ...line, facts: factsOf(line.statement) })),
    };
    const review = new Review({ ...argument, sketch: found.drawing.sketch });
    if (!review.isSound) return undefined;
    const { construction } =
      found.constructed.length > 0
        ? new Figures([...this.given, ...found.constructed, ...review.order], argument.goal).illustrating(
            found.drawing.sketch,
          )
        : found.drawing;
    const values = goal.flatMap((statement, at) => {
      const value = this.targets[at]?.sides && statement.kind === 'relation' ? statement.sides[1] : undefined;
      return value?.kind === 'call' && value.name === 'degrees' ? value.args : (value ?? []);
    });
    return { kind: 'proved', given: this.statements, goal, lines, figure: construction, values };
  }
}

/** Draws the figure of a Problem, and proves or refutes what it asks. All its asks share one proof. */
export function findProof({ facts = [], asks }: Problem): Finding {
  const statements = factsOfKind([...facts, ...asks.flatMap((ask) => ask.facts ?? [])], 'figure').flatMap(
    ({ holds }) => holds,
  );
  let reading: Expr | undefined;
  const read = <Result>(statement: Expr, meaning: (statement: Expr) => Result): Result => {
    reading = statement;
    return meaning(statement);
  };
  try {
    const given = statements.flatMap((statement) => read(statement, factsOf));
    const targets = asks.flatMap((ask): Target[] => {
      if (ask.kind === 'prove') return ask.goal.map((asked) => ({ asked, facts: read(asked, factsOf) }));
      return (ask.kind === 'deduce' ? ask.find : []).map((asked) => {
        const sides = read(asked, (amount) => sidesOf(amount, num(1)));
        return { asked, sides, facts: [equationOf(...sides, asked)] };
      });
    });
    const loose = targets.find(({ facts }) => lettersOf(facts).some((letter) => !lettersOf(given).includes(letter)));
    if (loose) return { kind: 'not-fixed', find: loose.asked };
    const count = pointsOf([...given, ...targets.flatMap((target) => target.facts)]).length;
    if (count > MOST_POINTS) return { kind: 'too-large', mostPoints: MOST_POINTS };
    const last = targets.at(-1);
    if (count < 2 || !last) return { kind: 'no-figure' };
    const finding = attempt(WORK.all, () => new Inquiry(statements, given, targets).finding());
    return finding instanceof GiveUp ? { kind: 'unreached', goal: last.asked } : finding;
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    return { kind: 'unclear', statement: reading as Expr, why: error.message };
  }
}
