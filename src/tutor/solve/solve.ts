import type { Demand } from '../problem.js';
import { solvers as algebra } from './algebra/index.js';
import { solvers as chance } from './chance/index.js';
import { solvers as coordinates } from './coordinates/index.js';
import { solvers as counting } from './counting/index.js';
import { solvers as data } from './data/index.js';
import { solvers as digits } from './digits/index.js';
import { solvers as drawing } from './drawing/index.js';
import { solvers as equations } from './equations/index.js';
import { solvers as functions } from './functions/index.js';
import { solvers as geometry } from './geometry/index.js';
import { solvers as layouts } from './layouts/index.js';
import { solvers as magnitude } from './magnitude/index.js';
import { solvers as measures } from './measures/index.js';
import { solvers as models } from './models/index.js';
import { solvers as numbers } from './numbers/index.js';
import { withOptionChosen } from './options.js';
import { solvers as patterns } from './patterns/index.js';
import { solvers as proportion } from './proportion/index.js';
import { rounded, roundingPastLimit } from './rounding.js';
import { type Question, type Solved, type Solvers, stuck } from './solution.js';
import { solvers as stories } from './stories/index.js';
import { solvers as summaries } from './summaries/index.js';

const SOLVERS: Solvers = {
  ...numbers,
  ...proportion,
  ...algebra,
  ...equations,
  ...coordinates,
  ...geometry,
  ...chance,
  ...digits,
  ...functions,
  ...data,
  ...drawing,
  ...summaries,
  ...models,
  ...measures,
  ...counting,
  ...layouts,
  ...patterns,
  ...magnitude,
  ...stories,
};
const DEMANDS: readonly Demand[] = ['method', 'form', 'rounding', 'variables'];

/** The steps that answer one thing asked, rounded at the end if it says so. */
export function solve(question: Question): Solved {
  const { kind } = question.ask;
  if (kind === 'prove' || kind === 'deduce') return stuck('untaught', { maths: [] });
  const exact = roundingPastLimit(question.ask) ?? (SOLVERS[kind] as (question: Question) => Solved)(question);
  if (exact.kind !== 'done') return exact;
  const solution = rounded(exact, question.ask);
  const unmet = DEMANDS.filter((demand) => question.ask[demand] !== undefined && !solution.met.includes(demand));
  if (unmet.length > 0) return { kind: 'unmet', demands: unmet };
  return question.ask.options ? withOptionChosen(solution, question.ask, question.ask.options) : solution;
}
