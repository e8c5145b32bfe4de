export type * from './checked.js';
