import type { Request } from '../request.js';

export const readRequest = (original: string): Request => ({
  original,
  text: original,
  phrases: new Map(),
  notices: [],
});
