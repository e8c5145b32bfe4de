import type { Pictures, Plays } from '../canvas.js';
import { pictures as algebra } from './algebra/index.js';
import * as algebraPlays from './algebra/plays.js';
import { pictures as chance } from './chance/index.js';
import * as chancePlays from './chance/plays.js';
import { pictures as coordinates } from './coordinates/index.js';
import * as coordinatePlays from './coordinates/plays.js';
import * as counting from './counting/index.js';
import { pictures as data, closings as dataClosings } from './data/index.js';
import { closings as digitClosings, pictures as digits } from './digits/index.js';
import { pictures as drawing } from './drawing/index.js';
import { pictures as equations } from './equations/index.js';
import * as equationPlays from './equations/plays.js';
import { closings as functionClosings, pictures as functions } from './functions/index.js';
import { pictures as geometry } from './geometry/index.js';
import * as figurePlays from './geometry/plays.js';
import * as layouts from './layouts/index.js';
import * as magnitude from './magnitude/index.js';
import * as measures from './measures/index.js';
import * as models from './models/index.js';
import { pictures as numbers } from './numbers/index.js';
import * as numberPlays from './numbers/plays.js';
import * as patterns from './patterns/index.js';
import { pictures as proportion } from './proportion/index.js';
import * as proportionPlays from './proportion/plays.js';
import { pictures as stories } from './stories/index.js';
import * as storyPlays from './stories/plays.js';
import * as summaries from './summaries/index.js';

export const PICTURES: Pictures = {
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
  ...summaries.pictures,
  ...models.pictures,
  ...measures.pictures,
  ...counting.pictures,
  ...layouts.pictures,
  ...patterns.pictures,
  ...magnitude.pictures,
  ...stories,
};

/** Each takes the place of its step's picture, and adds a sentence to the step. */
export const PLAYS: Plays = {
  ...numberPlays.plays,
  ...storyPlays.plays,
  ...chancePlays.plays,
  ...equationPlays.plays,
  ...proportionPlays.plays,
};

/** Each is a last step of its own. */
export const CLOSINGS: Plays = {
  ...numberPlays.closings,
  ...dataClosings,
  ...summaries.closings,
  ...counting.closings,
  ...layouts.closings,
  ...patterns.closings,
  ...magnitude.closings,
  ...digitClosings,
  ...functionClosings,
  ...figurePlays.closings,
  ...storyPlays.closings,
  ...chancePlays.closings,
  ...coordinatePlays.closings,
  ...equationPlays.closings,
  ...algebraPlays.closings,
  ...proportionPlays.closings,
};
