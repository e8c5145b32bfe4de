import * as z from 'zod/mini';
import { type MathSpec, schemas } from './schema.js';

function buildSchema() {
  const part = z.object({ problem: z.string(), answer: schemas().answer, assume: z.optional(z.array(z.string())) });
  return z.object({
    text: z.string(),
    /** The stretches of the text that are typeset, each with its maths. */
    maths: z.optional(z.record(z.string(), z.string())),
    /** One for each part. A proof has none. */
    answers: z.array(part).check(z.maxLength(26)),
  });
}

export type TryNext = z.infer<ReturnType<typeof buildSchema>>;
let schema: ReturnType<typeof buildSchema> | undefined;

/** The fresh problem that ends a lesson. Only the tutor writes one, so its shape is kept out of the authors' schema. */
export function tryNextOf({ tryNext }: MathSpec): TryNext | undefined {
  if (!tryNext) return undefined;
  schema ??= buildSchema();
  return schema.safeParse(tryNext).data;
}
