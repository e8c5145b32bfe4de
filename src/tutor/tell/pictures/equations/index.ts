import { call, quoted } from '../../../../expr/build.js';
import type { Pictures } from '../../canvas.js';

export const pictures: Pictures = {
  'pose-linear-equation': ({ before }) => [call('balance', before)],
  'add-to-both-sides': ({ before, args }) => [call('balance', before, quoted('add'), args.amount)],
  'divide-both-sides': ({ before, args }) => [call('balance', before, quoted('divide'), args.amount)],
  'check-root': ({ after }) => [call('balance', after)],
};
