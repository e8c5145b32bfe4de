import type { ADDING } from './adding.js';
import type { BALANCING, UNDOING } from './balancing.js';
import type { COPYING } from './copying.js';
import type { MULTIPLYING } from './multiplying.js';
import type { ORDERING } from './ordering.js';

export type Slips =
  | keyof typeof ADDING
  | keyof typeof MULTIPLYING
  | keyof typeof ORDERING
  | keyof typeof COPYING
  | keyof typeof BALANCING
  | keyof typeof UNDOING
  | 'cancelled-terms-that-add'
  | 'combined-one-term-differently'
  | 'lost-a-root'
  | 'changed-the-letter'
  | 'ran-on-after-equals'
  | 'cut-off-the-digits'
  | 'misread-a-coefficient';
