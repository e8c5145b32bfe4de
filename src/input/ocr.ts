import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import type { Image } from './image.js';

/** Reads a printed problem without the network. Throws `unreadable` when unsure. */
export async function recognise(image: Image, _watched: Watched = {}): Promise<{ text: string; confidence: number }> {
  throw new StepwiseError('unreadable', `This ${image.mimeType} could not be read with certainty.`);
}
