import { checkLesson, type Lesson } from '../../src/spec/lesson.js';
import { readSpec } from '../../src/spec/read.js';
import { type Fault, StepwiseError } from '../../src/support/errors.js';

type Fields = Record<string, unknown>;

/** A one-step lesson with these fields. `step` adds to its step. */
export function lesson({ step, ...fields }: Fields & { step?: Fields }): Lesson {
  const steps = [{ stepTitle: 'Step', instruction: 'Look.', ...step }];
  return checkLesson(readSpec({ conceptTitle: 'Test', steps, ...fields }));
}

const range = { min: 1, max: 6 };

/** A right triangle with legs a and b, and four copies of it round a tilted square. */
export const triangleScene = (objects: Fields = {}, params: Fields = {}): Fields => ({
  params: { a: { ...range, value: 3 }, b: { ...range, value: 4 }, ...params },
  objects: {
    O: 'point(0, 0)',
    A: 'point(a, 0)',
    B: 'point(0, b)',
    c: 'length(A, B)',
    t1: { is: 'polygon(O, A, B)', color: 'blue' },
    t2: 'polygon(A, point(a + b, 0), point(a + b, a))',
    t3: 'polygon(point(a + b, a), point(a + b, a + b), point(b, a + b))',
    t4: 'polygon(point(b, a + b), point(0, a + b), B)',
    inner: 'polygon(A, point(a + b, a), point(b, a + b), B)',
    big: 'polygon(O, point(a + b, 0), point(a + b, a + b), point(0, a + b))',
    ...objects,
  },
});

export const aboutTriangle = (fields: Fields & { step?: Fields }, objects?: Fields, params?: Fields): Lesson =>
  lesson({ goal: ['a^2 + b^2 = c^2'], scene: triangleScene(objects, params), ...fields });

export function faultsOf(run: () => unknown): readonly Fault[] {
  try {
    run();
  } catch (error) {
    if (error instanceof StepwiseError && error.faults) return error.faults;
    throw error;
  }
  return [];
}
