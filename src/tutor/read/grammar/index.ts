import type { Construction } from '../meaning.js';
import { constructions as algebra } from './algebra/index.js';
import { constructions as chance } from './chance/index.js';
import { constructions as coordinates } from './coordinates/index.js';
import { constructions as counting } from './counting/index.js';
import { constructions as data } from './data/index.js';
import { constructions as digits } from './digits/index.js';
import { constructions as drawing } from './drawing/index.js';
import { constructions as equations } from './equations/index.js';
import { constructions as functions } from './functions/index.js';
import { constructions as geometry } from './geometry/index.js';
import { constructions as layouts } from './layouts/index.js';
import { constructions as magnitude } from './magnitude/index.js';
import { constructions as measures } from './measures/index.js';
import { constructions as models } from './models/index.js';
import { constructions as numbers } from './numbers/index.js';
import { constructions as patterns } from './patterns/index.js';
import { constructions as proportion } from './proportion/index.js';
import { constructions as requests } from './requests/index.js';
import { constructions as stories } from './stories/index.js';
import { constructions as summaries } from './summaries/index.js';

/** Every way to say one clause of a request. Their order plays no part. */
export const constructions = (): Construction[] =>
  [
    requests,
    numbers,
    proportion,
    algebra,
    equations,
    coordinates,
    drawing,
    summaries,
    models,
    measures,
    counting,
    layouts,
    patterns,
    magnitude,
    data,
    functions,
    digits,
    geometry,
    chance,
    stories,
  ].flatMap((list) => list());
