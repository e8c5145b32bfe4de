import { type Exercise, splitExercises } from './exercises.js';
import { type Picture, paragraph } from './model.js';
import { unknownOf } from './split/values.js';
import { asks } from './split/wording.js';

/** The problems in an image. It is cut only where its lines show that it holds several: by numbers, or by each asking. */
export function imageExercises(lines: NonNullable<Picture['lines']>): Exercise[] {
  const parts = lines.map(({ text, doubt }, at) => paragraph(text, { page: 1, tight: at > 0, doubt }));
  const found = splitExercises({ kind: 'image', parts });
  const asked = found.filter(({ skip }) => !skip);
  const standsAlone = ({ problem }: Exercise): boolean =>
    asks(problem) || unknownOf(problem) !== undefined || !/[a-z]/i.test(problem);
  const isCut =
    asked.some(({ id }) => /^\d+$/.test(id ?? '')) ||
    (asked.length > 1 && asked.every((one) => !one.id && standsAlone(one)));
  const doubt = lines.find((line) => line.doubt)?.doubt;
  const whole = { problem: lines.map(({ text }) => text).join('\n'), page: 1, ...(doubt && { doubt }) };
  return (isCut ? found : [whole]).map((exercise) => ({ ...exercise, readBy: 'ocr' }));
}
