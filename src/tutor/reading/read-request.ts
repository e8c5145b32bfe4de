import { enforceLimit } from '../../support/limits.js';
import type { Request } from '../request.js';
import { readCommand } from './command.js';
import { readDemands } from './demands.js';
import { ambiguities } from './maths.js';
import { tidy } from './tidy.js';

export function readRequest(original: string): Request {
  enforceLimit('problemText', original.length);
  const notices: string[] = [];
  const demands = readDemands(tidy(original, notices));
  const command = readCommand(demands.text);
  if (!command) return { original, ...demands, notices };
  return { original, ...demands, notices: [...notices, ...ambiguities(demands.text)], command };
}
