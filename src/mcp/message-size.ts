import { limitOf } from '../support/limits.js';

/** Room for the largest bundle once it is escaped as a JSON string, and so for the largest image in base64. */
export const LARGEST_MESSAGE = (limitOf('bundle') * 4) / 3;

export const tooLarge = (limit: number): string =>
  `The request is past the limit of ${limit / 2 ** 20} MB. An image may have ${limitOf('image') / 2 ** 20} MB.`;
