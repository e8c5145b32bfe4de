import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import type { Obligation } from '../../kernel/obligation.js';
import type { Faults } from '../faults.js';
import { type Move, makeMoves } from '../scene/moves.js';
import { readParams } from '../scene/params.js';
import { type Moved, type Placed, type Reading, SceneModel } from '../scene/scene.js';
import type { Letter } from '../scene/values.js';
import type { MathSpec } from '../schema.js';
import { type Debt, debtOfNeeds } from './claims.js';
import { lettersOn } from './letters.js';
import { Limits } from './limits.js';
import { type Choices, type Part, type PartSpec, parseAll, readPart } from './part.js';
import { Premises, type Search } from './premises.js';
import { readQuestion, usesLetterE } from './question.js';

/** That an object exists, at every position at which it is drawn. */
export interface Existence {
  readonly when?: Reading<Expr>;
  readonly debt: Debt;
}

/** A lesson read into all that its badge vouches for. */
export interface Owing {
  readonly scene: SceneModel;
  /** The letters in the labels, those of the problem included. */
  readonly letters: ReadonlyMap<string, Letter>;
  readonly objects: ReadonlyMap<string, Existence>;
  readonly steps: readonly { readonly moved?: Moved; readonly moves: readonly (Move & { debts: Debt[] })[] }[];
  /** The lesson outside its parts, which is all of it if it has none, and then each part. */
  readonly parts: readonly [Part, ...Part[]];
  readonly obligations: readonly Obligation[];
}

export interface Helpers extends Choices {
  readonly search: Search;
  /** For attempts that may fail without harm. */
  readonly searchBriefly: Search;
}

function partsOf({ parts = [], steps, problem, answer, goal }: MathSpec): PartSpec[] {
  const whole = { problem, goal, prefix: '', from: 0, to: parts[0]?.from ?? steps.length };
  const own = parts.map((part, at) => ({ ...part, prefix: `parts[${at}].`, to: parts[at + 1]?.from ?? steps.length }));
  return [parts.length > 0 ? whole : { ...whole, answer }, ...own];
}

function debtOfObject({ path, style, result, needs, granted }: Placed, scene: SceneModel): Existence {
  const condition = style.when;
  const when =
    condition === undefined
      ? undefined
      : scene.faults.attempt(`${path}.when`, condition, () => scene.formula(condition, 'statement'));
  const premises = scene.premises.assuming(when ? [when.result] : []);
  const isNumber = result.kind === 'maths' && premises.covers(result.expr) && result.expr.kind !== 'list';
  return {
    when,
    debt: debtOfNeeds({ needs: isNumber ? [...needs, { defined: result.expr }] : needs, granted }, premises),
  };
}

/** Reads a lesson into its obligations. What cannot be read goes to `faults`, and then there is no lesson. */
export function obligationsOf(spec: MathSpec, faults: Faults, helpers: Helpers): Owing {
  const { ranges, fixed } = readParams(spec.scene?.params ?? {}, faults);
  const scene = new SceneModel({ ...fixed, ...spec.scene?.objects }, new Premises(helpers.search, ranges), faults);
  const specs = partsOf(spec);
  if (spec.letters?.includes('e') || specs.some(({ problem = '' }) => usesLetterE(problem))) scene.known.add('e');
  const objects = new Map(scene.objects().map((object) => [object.name, debtOfObject(object, scene)]));

  const bare = ranges.size > 0 ? new Premises(helpers.search) : scene.premises;
  const questions = specs.map(({ problem, prefix }) =>
    problem === undefined ? undefined : readQuestion(problem, `${prefix}problem`, scene, bare),
  );
  // Working on a problem holds for all values of its letters, and so for those on the figure too.
  const posed = symbolsOf(...questions.flatMap((question) => question?.written ?? []));
  const letters = lettersOn(scene);
  scene.bind(new Map([...letters].filter(([letter]) => !posed.includes(letter))));

  const steps: Owing['steps'][number][] = [];
  for (const [index, step] of spec.steps.entries()) {
    const { moved, moves } = makeMoves(scene, step, index, steps.at(-1)?.moved);
    const debtsOf = ({ readings }: Move): Debt[] => readings.map((reading) => debtOfNeeds(reading, scene.premises));
    steps.push({ moved, moves: moves.map((move) => ({ ...move, debts: debtsOf(move) })) });
  }

  const limits = new Limits(scene, helpers.searchBriefly);
  const stage = { spec, scene, limits, choices: helpers, moved: steps.map(({ moved }) => moved) };
  const assume = parseAll(spec.assume, 'assume', scene);
  const parts = specs.map((part, at) => readPart(part, questions[at], assume, stage)) as [Part, ...Part[]];
  const debts = [
    ...[...objects.values()].map(({ debt }) => debt),
    ...steps.flatMap(({ moves }) => moves.flatMap(({ debts }) => debts)),
    ...parts
      .flatMap(({ goal, steps, answer }) => [...goal, ...steps.flat(), ...(answer ? [answer] : [])])
      .map(({ debt }) => debt),
  ];
  const obligations = debts.flatMap(({ owed }) => owed.map(({ obligation }) => obligation));
  return { scene, letters, objects, steps, parts, obligations };
}
