import { and, equation, iff, implies, num, relation, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { isClosed } from '../algebra/trees.js';
import { isEquation, oneOf, sidesOf } from '../equations/statements.js';
import type { Working } from '../solution.js';
import type { Quiz } from '../step.js';
import { filled } from './equations.js';
import type { Standing, Values } from './ids.js';
import { evaluated, type Move, type Plan } from './plan.js';
import type { Row, Setting } from './setting.js';
import { slipsIn } from './slips.js';

/** The statements that the kernel is to take as the story. Signs are stated only where a root had to be turned down. */
export function premisesOf({ rows, quantities }: Setting, { moves }: Plan): Expr[] {
  const statements = rows.map(({ statement }) => statement);
  const isSifted = moves.some((move) => move.kind === 'solve' && move.rejected.length > 0);
  const signed = symbolsOf(...statements).filter(
    (letter) => isSifted && /^(?:positive|whole)$/.test(quantities.get(letter)?.values ?? ''),
  );
  return [...statements, ...signed.map((letter) => relation(symbol(letter), '>', ZERO))];
}

/** Writes the steps from a story's givens to its unknowns: convert, name, express, build each equation, and solve. */
export class Modelling {
  private shown: Values;
  private readonly sizes: Values;
  private isNamed = false;

  constructor(
    private readonly working: Working,
    private readonly setting: Setting,
    private readonly plan: Plan,
    extra: Values = {},
  ) {
    this.shown = setting.givens;
    this.sizes = { ...setting.givens, ...plan.solutions[0], ...extra };
  }

  get standing(): Standing {
    return { shown: this.shown, sizes: this.sizes };
  }

  get finished(): Standing {
    return { shown: this.sizes, sizes: this.sizes };
  }

  convert(): this {
    for (const { working, ...args } of this.setting.conversions) {
      this.working.add('convert-given', args, {
        claims: [equation(working, args.to)],
        quiz: { kind: 'blank', answer: args.to, equals: working },
      });
    }
    return this;
  }

  name(letters: readonly string[]): this {
    this.isNamed = true;
    this.show(Object.fromEntries(letters.map((letter) => [letter, symbol(letter)])));
    this.working.add('name-unknowns', { ...this.standing, letters, part: this.setting.part });
    return this;
  }

  /** The step that turns one fact into its statement. */
  build(row: Row, names?: string): this {
    this.working.add(
      'build-equation',
      { ...this.standing, fact: row.fact, equation: row.statement, names },
      { quiz: this.quizOn(row, row.statement) },
    );
    return this;
  }

  follow(): this {
    for (const [at, move] of this.plan.moves.entries()) {
      if (move.kind !== 'work-out' && !this.isNamed) {
        const next = this.plan.moves.slice(at).find((each) => each.kind === 'solve');
        this.name(next ? Object.keys(next.found) : []);
      }
      if (move.kind === 'express') this.express(move);
      else if (move.kind === 'work-out') this.workOut(move);
      else this.solve(move);
    }
    return this;
  }

  /** Puts the values back into each statement that the story made in so many words. */
  check(): this {
    const solved = this.plan.moves.flatMap((move) =>
      move.kind === 'solve'
        ? move.rows
        : move.kind === 'express' && /^(?:compare|total)$/.test(move.row.fact.kind)
          ? move.row
          : [],
    );
    const claims = solved
      .map(({ statement }) => filled(statement, this.sizes))
      .filter((claim) => isEquation(claim) && !sameTree(...sidesOf(claim)));
    if (claims.length > 0) this.working.add('check-story', this.finished, { claims });
    return this;
  }

  private show(values: Values): void {
    const updated = Object.entries({ ...this.shown, ...values }).map(([letter, value]) => {
      const next = letter in values ? value : filled(value, values);
      return [letter, (isClosed(next) && !literalValue(next) && evaluated(next, this.setting.decimals)) || next];
    });
    this.shown = Object.fromEntries(updated);
  }

  private quizOn(row: Row, right: Expr): Quiz | undefined {
    const premise = and(...premisesOf(this.setting, this.plan));
    const wrong = this.plan.solutions.length === 1 ? slipsIn({ ...row, statement: right }, this.sizes) : [];
    return wrong.length > 0
      ? {
          kind: 'choice',
          right: implies(premise, right),
          wrong: wrong.map(({ slip, statement }) => ({ slip, claim: implies(premise, statement) })),
        }
      : undefined;
  }

  private express({ row, letter, as }: Move & { kind: 'express' }): void {
    this.show({ [letter]: as });
    // A table's cells are filled in one go, and need no step each.
    const last = this.working.steps.at(-1);
    const args = { ...this.standing, fact: row.fact, letter, as };
    const step =
      last?.rule === 'express-quantity' && last.args.fact.kind === row.fact.kind && row.fact.kind !== 'compare'
        ? last
        : undefined;
    if (step) this.working.steps.pop();
    this.working.add('express-quantity', args, {
      substeps: step ? [...step.substeps, { ...step, substeps: [] }] : [],
      quiz: this.quizOn(row, equation(symbol(letter), as)),
    });
  }

  private workOut({ row, letter, sum, value, isFromUnknown }: Move & { kind: 'work-out' }): void {
    this.show({ [letter]: value });
    const isWorked = !sameTree(sum, value);
    const exact = literalValue(value);
    const quiz: Quiz | undefined =
      isWorked && exact ? { kind: 'blank', answer: exact.toDecimal() ? value : num(exact), equals: sum } : undefined;
    this.working.line = equation(symbol(letter), sum);
    this.working.add(
      'work-out-quantity',
      { ...this.standing, fact: row.fact, letter, value, isFromUnknown },
      { after: equation(symbol(letter), value), quiz },
    );
  }

  private solve({ rows, steps, line, found, rejected }: Move & { kind: 'solve' }): void {
    const [letter] = Object.keys(found) as [string];
    const names = letter in this.shown ? undefined : letter;
    if (names) this.show({ [names]: symbol(names) });
    for (const row of rows) this.build(row, names);
    this.working.take(...steps);
    if (rejected.length > 0) {
      const kept = oneOf(
        letter,
        this.plan.solutions.map((values) => values[letter] as Expr),
      );
      const sifted = and(line, ...rejected.map((root) => relation(symbol(letter), '!=', root)));
      this.working.add(
        'reject-roots',
        { letter, rejected },
        {
          claims: rejected.every((root) => approximate(root) <= 0)
            ? [iff(and(line, relation(symbol(letter), '>', ZERO)), kept)]
            : [iff(sifted, kept)],
        },
      );
    }
    this.show(found);
  }
}
