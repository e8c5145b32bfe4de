import { withFunctionsApplied, withNamesReplaced } from './algebra/functions.js';
import { algebra } from './algebra/topic.js';
import { arithmetic } from './numbers/arithmetic.js';
import type { Topic } from './request.js';

/** Values and compositions of functions whose rules are given. Once written out, they are arithmetic or algebra. */
export const functionRules: Topic = {
  name: 'function rules',
  teach(request) {
    const applied = withFunctionsApplied(request) ?? withNamesReplaced(request);
    return applied && (arithmetic.teach(applied) ?? algebra.teach(applied));
  },
};
