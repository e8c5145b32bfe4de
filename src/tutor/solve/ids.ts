import type { Expr } from '../../expr/tree.js';
import type { Option } from '../problem/fields.js';
import type { Rounding } from '../problem.js';
import type * as Algebra from './algebra/ids.js';
import type * as Chance from './chance/ids.js';
import type * as Coordinates from './coordinates/ids.js';
import type * as Counting from './counting/ids.js';
import type * as Data from './data/ids.js';
import type * as Digits from './digits/ids.js';
import type * as Drawing from './drawing/ids.js';
import type * as Equations from './equations/ids.js';
import type * as Functions from './functions/ids.js';
import type * as Geometry from './geometry/ids.js';
import type * as Layouts from './layouts/ids.js';
import type * as Magnitude from './magnitude/ids.js';
import type * as Measures from './measures/ids.js';
import type * as Models from './models/ids.js';
import type * as Numbers from './numbers/ids.js';
import type * as Patterns from './patterns/ids.js';
import type * as Proportion from './proportion/ids.js';
import type * as Marking from './slips/ids.js';
import type * as Stories from './stories/ids.js';
import type * as Summaries from './summaries/ids.js';

export type SharedRules = {
  'choose-option': { label: string };
  'rule-out-options': { option: Option; others: readonly string[] };
  round: { rounding: Rounding; results: readonly Expr[] };
};
export type SharedReasons = {
  'no-figures': Record<never, never>;
  'no-option': { why: 'none' | 'several' | 'unread'; label?: string };
  /** No method takes this maths. */
  untaught: { maths: readonly Expr[] };
  'no-value': { maths: Expr };
  'past-limit': { what: 'number' | 'degree' | 'steps' | 'digits' | 'items' | 'length'; most: number };
};

/** What each rule tells of a step that it made: trees, numbers, flags and ids, but never words. */
export type RuleArgs = SharedRules &
  Numbers.Rules &
  Proportion.Rules &
  Algebra.Rules &
  Equations.Rules &
  Coordinates.Rules &
  Geometry.Rules &
  Chance.Rules &
  Digits.Rules &
  Functions.Rules &
  Data.Rules &
  Drawing.Rules &
  Summaries.Rules &
  Models.Rules &
  Measures.Rules &
  Counting.Rules &
  Layouts.Rules &
  Patterns.Rules &
  Magnitude.Rules &
  Stories.Rules;
export type RuleId = keyof RuleArgs;

/** The ways that pupils misapply rules. */
export type SlipId = TopicSlipId | Marking.Slips;

/** Those that the tutor's own rules make. */
export type TopicSlipId =
  | Numbers.Slips
  | Proportion.Slips
  | Algebra.Slips
  | Equations.Slips
  | Coordinates.Slips
  | Geometry.Slips
  | Chance.Slips
  | Digits.Slips
  | Functions.Slips
  | Data.Slips
  | Drawing.Slips
  | Stories.Slips;

/** Why a problem that was read has no solution here. */
export type ReasonArgs = SharedReasons &
  Numbers.Reasons &
  Proportion.Reasons &
  Algebra.Reasons &
  Equations.Reasons &
  Coordinates.Reasons &
  Geometry.Reasons &
  Chance.Reasons &
  Digits.Reasons &
  Functions.Reasons &
  Data.Reasons &
  Drawing.Reasons &
  Stories.Reasons;
export type ReasonId = keyof ReasonArgs;

/** What settles words that can be read in two ways. The page carries a notice for each. */
export type TopicConventionId =
  | Numbers.Conventions
  | Proportion.Conventions
  | Algebra.Conventions
  | Equations.Conventions
  | Coordinates.Conventions
  | Geometry.Conventions
  | Chance.Conventions
  | Digits.Conventions
  | Functions.Conventions
  | Data.Conventions
  | Drawing.Conventions
  | Summaries.Conventions
  | Models.Conventions
  | Counting.Conventions
  | Layouts.Conventions
  | Patterns.Conventions
  | Magnitude.Conventions
  | Stories.Conventions;
