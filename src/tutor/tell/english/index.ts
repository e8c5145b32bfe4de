import type { Language } from '../wording.js';
import { wording as algebra } from './algebra/index.js';
import { wording as chance } from './chance/index.js';
import { wording as coordinates } from './coordinates/index.js';
import { wording as counting } from './counting/index.js';
import { wording as data } from './data/index.js';
import { wording as digits } from './digits/index.js';
import { wording as drawing } from './drawing/index.js';
import { wording as equations } from './equations/index.js';
import { wording as functions } from './functions/index.js';
import { wording as geometry } from './geometry/index.js';
import { wording as layouts } from './layouts/index.js';
import { wording as magnitude } from './magnitude/index.js';
import { advice } from './marking/advice.js';
import { wording as measures } from './measures/index.js';
import { wording as models } from './models/index.js';
import { conventions as notation } from './notation.js';
import { wording as numbers } from './numbers/index.js';
import { wording as patterns } from './patterns/index.js';
import { wording as proportion } from './proportion/index.js';
import { wording as shared } from './shared.js';
import { wording as stories } from './stories/index.js';
import { wording as summaries } from './summaries/index.js';

const WORDED = [geometry, chance, data, coordinates, proportion, stories];

export const ENGLISH: Language = {
  steps: {
    ...shared.steps,
    ...numbers.steps,
    ...proportion.steps,
    ...algebra.steps,
    ...equations.steps,
    ...coordinates.steps,
    ...geometry.steps,
    ...chance.steps,
    ...digits.steps,
    ...functions.steps,
    ...data.steps,
    ...drawing.steps,
    ...summaries.steps,
    ...models.steps,
    ...measures.steps,
    ...counting.steps,
    ...layouts.steps,
    ...patterns.steps,
    ...magnitude.steps,
    ...stories.steps,
  },
  slips: {
    ...numbers.slips,
    ...proportion.slips,
    ...algebra.slips,
    ...equations.slips,
    ...coordinates.slips,
    ...geometry.slips,
    ...chance.slips,
    ...digits.slips,
    ...functions.slips,
    ...data.slips,
    ...drawing.slips,
    ...stories.slips,
    ...advice,
  },
  reasons: {
    ...shared.reasons,
    ...numbers.reasons,
    ...proportion.reasons,
    ...algebra.reasons,
    ...equations.reasons,
    ...coordinates.reasons,
    ...geometry.reasons,
    ...chance.reasons,
    ...digits.reasons,
    ...functions.reasons,
    ...data.reasons,
    ...drawing.reasons,
    ...stories.reasons,
  },
  conventions: {
    ...notation,
    ...numbers.conventions,
    ...proportion.conventions,
    ...algebra.conventions,
    ...equations.conventions,
    ...coordinates.conventions,
    ...geometry.conventions,
    ...chance.conventions,
    ...digits.conventions,
    ...functions.conventions,
    ...data.conventions,
    ...drawing.conventions,
    ...summaries.conventions,
    ...models.conventions,
    ...counting.conventions,
    ...layouts.conventions,
    ...patterns.conventions,
    ...magnitude.conventions,
    ...stories.conventions,
  },
  fact: (fact, quantities) => WORDED.map((topic) => topic.fact?.(fact, quantities)).find(Boolean),
  ask: (ask, quantities) => WORDED.map((topic) => topic.ask?.(ask, quantities)).find(Boolean),
};
