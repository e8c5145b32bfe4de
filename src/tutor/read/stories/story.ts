import type { Input } from '../parser.js';
import type { Draft } from '../resolve.js';

export const readStory = (_input: Input): Draft[] => [];
