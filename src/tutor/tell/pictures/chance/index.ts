import type { Pictures } from '../../canvas.js';

export const pictures: Pictures = {};
