import { findConflict } from '../../check/witness/conflict.js';
import { prove } from '../../check/witness/prover.js';
import { call, equation, relation, symbol, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { presupposedBy, sidesOf } from '../../kernel/comparisons.js';
import { type Conditions, labelOf, merged, namesIn } from '../obligations/conditions.js';
import { follow, type Line } from '../obligations/lines.js';
import type { Meaning } from '../obligations/meaning.js';
import { callsIn } from '../obligations/signatures.js';
import { type Background, type Satisfiability, satisfiability } from './background.js';
import type { Certifier } from './certify.js';
import { type Counterexample, differs, exampleOf } from './counterexample.js';
import { implication, isEntailed, isIdentity, necessary, unmet } from './implication.js';
import type { Inheritance } from './known.js';
import { mendingOf } from './mend.js';
import type { Operators, Reading } from './operators.js';
import { areRealisable, refutationOf } from './refutation.js';
import { relevantTo } from './relevance.js';

export interface Failure {
  readonly status: 'refuted' | 'unproved';
  readonly explanation: string;
  readonly counterexample?: Record<string, string>;
  readonly suggestion?: string;
}

export interface Success {
  readonly status: 'proved';
  /** The conditions that this step adds. */
  readonly conditions: Conditions;
  readonly derived: readonly Expr[];
  readonly reading?: Reading;
  /** The result, with all that it owes proved. */
  readonly line?: Line;
}

export interface Trial {
  readonly plain: Reading;
  readonly inherited: Inheritance;
  /** What `assume` says. */
  readonly stated: Conditions;
  /** Those of them that hold for this theorem only. */
  readonly local: Conditions;
  readonly background: Background;
  readonly meaning: Meaning;
  readonly operators?: Operators;
  readonly axioms: readonly Line[];
  readonly certifier: Certifier;
}

const listed = (conditions: Conditions): string => conditions.map(labelOf).join(' and ');

/** The kernel's factorial is that of whole numbers. */
const wholeNumbersIn = (goal: Expr): Conditions =>
  callsIn([goal], (name) => name === 'factorial').flatMap(({ args }) =>
    args.filter((arg) => namesIn(arg).length > 0).map((arg) => equation(arg, call('floor', arg))),
  );

function strictly(condition: Expr): Expr {
  if (condition.kind !== 'relation') return condition;
  return { ...condition, ops: condition.ops.map((op) => (op === '>=' ? '>' : op === '<=' ? '<' : op)) };
}

/** Decides whether one step's result follows, and under which conditions. */
export class Judge {
  private readonly known: Conditions;
  private readonly stated: Conditions;

  constructor(private readonly trial: Trial) {
    const { plain, inherited } = trial;
    const step = [...plain.premises, plain.goal];
    this.known = [...relevantTo(step, inherited.conditions), ...relevantTo(step, inherited.presupposed)];
    this.stated = relevantTo(step, trial.stated);
  }

  /** A proof, with the stated assumptions that it cannot do without among its conditions. */
  private proof(reading: Reading, stated: Conditions, thorough = false): Success | undefined {
    const { premises, goal, derived } = reading;
    const source = this.trial.plain.premises;
    const needed = unmet(
      [...reading.conditions, ...presupposedBy(...derived)],
      [...this.known, ...presupposedBy(...source)],
    );
    const under = (assumed: Conditions): Conditions | undefined => {
      const given = [...this.known, ...assumed, ...needed];
      const found = implication(premises, goal, given, thorough);
      return found && necessary(found, [...premises, ...given]);
    };
    const own = under(stated);
    if (!own) return undefined;
    const used = stated.reduce((kept, condition) => {
      const rest = kept.filter((other) => other !== condition);
      return under(rest)?.every((each) => own.map(labelOf).includes(labelOf(each))) ? rest : kept;
    }, stated);
    return { status: 'proved', conditions: merged([], used, needed, own), derived, reading };
  }

  /** The same proof with its line, if the kernel proves all that it owes. */
  certified(proof: Success): Success | undefined {
    const { plain, meaning, certifier } = this.trial;
    const support = [...new Set([...plain.support, ...(proof.reading?.support ?? [])])];
    const whole = wholeNumbersIn(plain.goal);
    for (const conditions of [proof.conditions, ...(whole.length > 0 ? [merged(proof.conditions, whole)] : [])]) {
      const line = follow(support, plain.goal, [...this.known, ...conditions], meaning, plain.conditions);
      if (certifier.certifies(line.owed)) return { ...proof, conditions, line };
    }
    return undefined;
  }

  /** The first reading with an acceptable proof, or else the objection to the first with any proof. */
  private firstProof(
    readings: readonly Reading[],
    stated: Conditions,
    joinsLines: boolean,
    thorough = false,
  ): Success | Failure | undefined {
    let first: Failure | undefined;
    for (const reading of readings) {
      const proof = this.proof(reading, stated, thorough);
      if (!proof || !areRealisable(proof.conditions, this.trial)) continue;
      const objection = this.objection(proof, joinsLines);
      const certified = !objection && this.certified(proof);
      if (certified) return certified;
      first ??= objection;
    }
    return first;
  }

  /** The conditions that neither `assume` nor an axiom about one symbol accounts for. */
  unstated(conditions: Conditions, ofSource: Conditions = []): Conditions {
    const { background, plain } = this.trial;
    return conditions.filter((condition) => {
      const values = background.around([condition]).filter((axiom) => namesIn(axiom).length === 1);
      const given = relevantTo([condition, ...plain.premises], [...this.trial.stated, ...values]);
      return !isEntailed(condition, [...given, ...this.known, ...(ofSource.includes(condition) ? [] : plain.premises)]);
    });
  }

  private conflictFailure(
    state: Satisfiability & { kind: 'conflict' },
    added: readonly Expr[],
    beside: string,
  ): Failure {
    const { plain } = this.trial;
    const { culprit } = state.conflict;
    const blamed = culprit && added.includes(culprit) ? [culprit] : added;
    const rest = [...state.relations.filter((each) => !added.includes(each)), ...plain.premises];
    const mentioned = [...plain.premises, plain.goal];
    const example = exampleOf([...rest, differs(plain.goal)], mentioned) ?? exampleOf(rest, mentioned);
    const isDivision = blamed.length === 1 && blamed[0]?.kind === 'relation' && blamed[0].ops[0] === '!=';
    const cause =
      blamed.length === 0
        ? `The conditions that this step inherits cannot hold together with ${beside}`
        : `This step ${isDivision ? 'divides by zero: it ' : ''}needs ${listed(blamed)}, which ${beside} cannot allow`;
    const isFalse = example?.point.test(plain.goal) === false;
    const shown = example
      ? `: ${example.words} the source holds and the result ${isFalse ? 'does not' : 'is not justified'}`
      : '';
    return { status: 'refuted', explanation: `${cause}${shown}.`, counterexample: example?.values };
  }

  /** Why the conditions of a proof are not acceptable, if they are not. */
  objection({ conditions, derived }: Success, joinsLines = false): Failure | undefined {
    const { plain, inherited, background, local } = this.trial;
    const added = [...conditions, ...derived];
    const isSound = inherited.restsOn === undefined;

    const states: [Satisfiability, string][] = [];
    if (!isSound || !background.vouchesFor(plain.premises)) {
      const alone = satisfiability([...plain.premises, ...this.known]);
      if (alone.kind === 'conflict' || alone.kind === 'unknown') {
        const explanation = `No values ${alone.kind === 'conflict' ? 'satisfy' : 'were found that satisfy'} the source of this step.`;
        return { status: isSound && alone.kind === 'conflict' ? 'refuted' : 'unproved', explanation };
      }
      if (added.length > 0) states.push([satisfiability([...plain.premises, ...this.known, ...added]), 'its source']);
    }
    if (isSound && (added.length > 0 || joinsLines))
      states.push([
        background.admits(inherited.conditions.concat(inherited.hypotheses, local, added)),
        'the axioms and earlier steps',
      ]);
    for (const [state, beside] of states) {
      if (state.kind === 'conflict') return this.conflictFailure(state, added, beside);
      if (state.kind === 'satisfied' || (state.kind === 'opaque' && conditions.length === 0)) continue;
      return {
        status: 'unproved',
        explanation: `No values were found that satisfy ${beside} together with ${listed(added) || 'its conditions'}.`,
      };
    }
    return this.hiddenEquality(conditions);
  }

  /** `x ≥ 0` beside `x ≤ 0` is the equality x = 0, which no step may assume. */
  private hiddenEquality(conditions: Conditions): Failure | undefined {
    const { plain } = this.trial;
    const inferred = conditions.filter((condition) => !this.stated.includes(condition));
    const open = inferred.map(strictly);
    if (open.every((condition, at) => labelOf(condition) === labelOf(inferred[at] ?? ZERO))) return undefined;
    const state = satisfiability([...plain.premises, ...this.known, ...open]);
    if (state.kind === 'satisfied') return undefined;
    const explanation = `This step needs ${listed(inferred)}, which here amounts to a further equality.`;
    return state.kind === 'conflict'
      ? { status: 'refuted', explanation, counterexample: this.outside(inferred) }
      : { status: 'unproved', explanation };
  }

  private outside(conditions: Conditions): Record<string, string> | undefined {
    const { premises, goal } = this.trial.plain;
    const broken = conditions.map((condition) => relation(sidesOf(condition)[0], '!=', sidesOf(condition)[1]));
    return exampleOf([...premises, ...this.known, ...broken], [...premises, goal])?.values;
  }

  private suggestion(
    given: readonly Expr[],
    readings: readonly Reading[],
    { point }: Counterexample,
  ): string | undefined {
    const { plain, operators } = this.trial;
    const [obstacle] = operators?.obstacles ?? [];
    if (obstacle) return obstacle;
    const follows = (goal: Expr, assumed: Conditions): boolean =>
      readings.some(
        (reading) =>
          reading.goal === plain.goal &&
          implication(reading.premises, goal, [...this.known, ...this.stated, ...assumed]),
      );
    const positive = namesIn(plain.goal).map((name) => relation(symbol(name), '>', ZERO));
    const isAsWritten = !operators?.rewritesResult;
    const mending = isAsWritten
      ? mendingOf(given, plain.goal, (changed) => !isIdentity(changed) && follows(changed, []))
      : undefined;
    if (
      mending ||
      positive.every((condition) => point.test(condition) === true) ||
      positive.length > 6 ||
      !follows(plain.goal, positive)
    )
      return mending;
    if (satisfiability([...given, ...positive]).kind !== 'satisfied') return undefined;
    return `It holds if ${listed(positive)}. If that is meant, state it under "assume".`;
  }

  private undefinedResult(): Failure | undefined {
    const { premises, goal } = this.trial.plain;
    const [given, needs] = [[...premises, ...this.known, ...this.stated], presupposedBy(goal)];
    if (needs.length === 0 || !findConflict([...given, ...needs], prove)) return undefined;
    const example = exampleOf(given, [...premises, goal]);
    if (!example) return undefined;
    const explanation = needs.some((need) => labelOf(need) === '0 ≠ 0')
      ? 'The result divides by zero.'
      : `The result is not defined wherever the source holds, as ${example.words}: it needs ${listed(merged([], needs))}.`;
    return { status: 'refuted', explanation, counterexample: example.values };
  }

  verdict(strict: boolean, joinsLines: boolean): Success | Failure {
    const { plain, operators } = this.trial;
    const readings = [plain, ...(operators?.readings(plain) ?? [])];
    let outcome = this.firstProof(readings, [], joinsLines);
    if (
      this.stated.length > 0 &&
      (outcome?.status !== 'proved' || (strict && this.unstated(outcome.conditions).length > 0))
    ) {
      const assuming = this.firstProof(readings, this.stated, joinsLines);
      if (assuming?.status === 'proved') return assuming;
    }
    const suggest = (given: readonly Expr[], example: Counterexample) => this.suggestion(given, readings, example);
    if (outcome && outcome.status !== 'unproved') return outcome;
    const kept = [...this.known, ...this.stated, ...plain.conditions];
    outcome = refutationOf({ ...this.trial, kept, suggest }) ?? outcome;
    outcome ??= this.undefinedResult() ?? this.firstProof(readings, this.stated, joinsLines, true);
    if (outcome) return outcome;
    const [suggestion] = operators?.obstacles ?? [];
    return {
      status: 'unproved',
      explanation: 'This step was neither proved nor refuted.',
      suggestion:
        suggestion ??
        `Split it into smaller steps${operators ? ', and cite each equation that it needs after ";"' : ''}.`,
    };
  }
}
