import { algebraMarker } from './algebra-marker.js';
import { runDesk } from './desk.js';

runDesk(algebraMarker);
