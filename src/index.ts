export { StepwiseError } from './support/errors.js';
