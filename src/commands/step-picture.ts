import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { stepDrawing } from '../page/thumbnail.js';
import type { Lesson } from '../spec/checked.js';
import { figureWords } from '../spec/proof/wording.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { proveLesson } from './prove-lesson.js';

export interface StepPicture {
  readonly title: string;
  readonly steps: number;
  /** Absent if the step has no figure. */
  readonly png?: Uint8Array;
}

const PIXELS_WIDE = 800;
// It is about as wide as the page's Arial, and has the signs of mathematics.
const FONTS = ['DejaVuSansCondensed', 'DejaVuSansCondensed-Oblique'];

const packaged = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));
let started: Promise<void> | undefined;

async function rasterised(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  started ??= initWasm(packaged('@resvg/resvg-wasm/index_bg.wasm'));
  await started;
  const fontBuffers = FONTS.map((name) => packaged(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const renderer = new Resvg(svg, { fitTo: { mode: 'width', value: PIXELS_WIDE }, font: { fontBuffers } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}

/** The page of a two-column proof has a step for each line, between its problem and its result. */
const titlesOf = ({ proof, steps }: Lesson): string[] =>
  proof
    ? ['The problem', ...proof.lines.map(({ statement }) => figureWords(statement)), 'The result']
    : steps.map(({ title }) => title);

/** The figure of a step, counted from 1, as it stands when the step's moves have ended. It needs no browser. */
export async function stepPicture(spec: MathSpec, step: number): Promise<StepPicture> {
  const lesson = await proveLesson(spec);
  const titles = titlesOf(lesson);
  const [title, steps] = [titles[step - 1], titles.length];
  if (title === undefined)
    throw new StepwiseError('usage', `The steps of this lesson are numbered from 1 to ${steps}.`);
  const svg = stepDrawing(lesson, step - 1);
  return { title, steps, png: svg === undefined ? undefined : await rasterised(svg) };
}
