// For a page with problems about figures. Any other page is spared their reader.
import { algebraMarker } from './algebra-marker.js';
import { runDesk } from './desk.js';
import { proofMarker } from './proof-marker.js';

runDesk((problem) => (problem.proof ? proofMarker(problem.proof) : algebraMarker(problem)));
