import type { Pictures } from '../canvas.js';
import { pictures as algebra } from './algebra/index.js';
import { pictures as chance } from './chance/index.js';
import { pictures as coordinates } from './coordinates/index.js';
import { pictures as equations } from './equations/index.js';
import { pictures as geometry } from './geometry/index.js';
import { pictures as numbers } from './numbers/index.js';
import { pictures as proportion } from './proportion/index.js';
import { pictures as stories } from './stories/index.js';

export const PICTURES: Pictures = {
  ...numbers,
  ...proportion,
  ...algebra,
  ...equations,
  ...coordinates,
  ...geometry,
  ...chance,
  ...stories,
};
