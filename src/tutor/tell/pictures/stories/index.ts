import { call, num } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { isStep } from '../../../solve/step.js';
import type { Standing } from '../../../solve/stories/ids.js';
import type { Picture, Pictures } from '../../canvas.js';
import type { Part } from '../../part.js';
import { figureFor } from '../geometry/figure.js';
import { situation } from './situation.js';

const ofStory = ({ args }: { args: Standing }, _: unknown, part: Part): Picture[] =>
  figureFor(part, args) ?? situation(part.question, args);

export const pictures: Pictures = {
  'pose-story': ofStory,
  'name-unknowns': ofStory,
  'express-quantity': ofStory,
  'build-equation': ofStory,
  'work-out-quantity'(step, canvas, part) {
    // Once the unknown is found every quantity has its value, but each waits for its own step.
    const { steps } = part.solution;
    const later = steps
      .slice(steps.indexOf(step) + 1)
      .flatMap((each) => (isStep(each, 'work-out-quantity') ? each.args.letter : []));
    const shown = Object.fromEntries(Object.entries(step.args.shown).filter(([letter]) => !later.includes(letter)));
    return ofStory({ args: { ...step.args, shown } }, canvas, part);
  },
  'check-story': ofStory,
  'pose-variation': ({ args: { known } }) => [call('balance', known)],
  'answer-story': (step, canvas, context) => (step.args.limit ? undefined : ofStory(step, canvas, context)),
  'choose-limit'({ args: { line, value } }) {
    const [middle, reach] = [Math.round(approximate(value)), Math.max(3, Math.round(approximate(value) / 500) * 100)];
    return [call('numberLine', num(Math.max(0, middle - reach)), num(middle + reach), line, value)];
  },
};
