// The player for lessons with axes or curves. The others do without that code, to keep their pages small.
import { graphs } from './graphs.js';
import { play } from './play.js';

play(graphs);
