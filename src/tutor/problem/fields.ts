import * as z from 'zod/mini';
import { ExpressionError, parse } from '../../expr/parse.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { FORMS, METHODS } from './demands.js';

/** Gives a field the description that the JSON Schema shows. */
export function about<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  // One `maths` serves every field, so it is a copy that is described.
  const own = schema instanceof z.ZodMiniCodec ? schema.clone() : schema;
  z.globalRegistry.add(own as z.ZodMiniType, { description });
  return own;
}

export const maybe = <Schema extends z.ZodMiniType>(schema: Schema, description?: string) =>
  description ? about(z.optional(schema), description) : z.optional(schema);

export const mathsReadBy = (read: (text: string) => Expr) =>
  z.codec(z.union([z.string(), z.number()]), z.custom<Expr>(), {
    decode(written, { issues }) {
      try {
        return read(String(written));
      } catch (error) {
        if (!(error instanceof ExpressionError)) throw error;
        issues.push({ code: 'custom', message: error.message, input: written });
        return z.NEVER;
      }
    },
    encode: print,
  });

/** A tree in the program, and text such as `2x + 3 = 11` in JSON. */
export const maths = mathsReadBy(parse);

/** A read-only list, so that readers and solvers can pass on what they were given. */
export const listOf = <Schema extends z.ZodMiniType>(item: Schema) => z.readonly(z.array(item));

export const span = about(z.readonly(z.tuple([z.number(), z.number()])), 'where its words start and end in the text');
export type Span = z.infer<typeof span>;

export const unit = z.string();

/** Values for letters, as in "when x = 2". */
export const values = z.record(z.string(), maths);

const rounding = z.object({
  to: z.enum(['places', 'figures']),
  digits: about(z.number().check(z.multipleOf(1)), 'for places, -1 is the nearest ten'),
  unit: maybe(unit, 'from "to the nearest metre": the unit that the answer must be in'),
});
export type Rounding = z.infer<typeof rounding>;

/** What a request asks beyond the problem itself. A solution that has not met all of it is no answer. */
export const demands = z.object({
  method: maybe(z.enum(METHODS)),
  form: maybe(z.enum(FORMS)),
  rounding: maybe(rounding),
  variables: maybe(z.enum(['positive', 'nonnegative', 'nonzero']), 'what the letters are assumed to be'),
});
export type Demands = z.infer<typeof demands>;
export type Demand = keyof Demands;

export const option = z.object({
  label: about(z.string(), '"A", or "1"'),
  span: maybe(span),
  values: maybe(listOf(maths)),
  says: maybe(z.enum(['none', 'one', 'all', 'other']), 'in place of values: how many solutions, or "none of these"'),
});
export type Option = z.infer<typeof option>;

/** One kind of fact, or of thing asked. */
export const kind = <Name extends string, Shape extends z.core.$ZodLooseShape>(
  name: Name,
  description: string,
  shape: Shape,
) => about(z.object({ kind: z.literal(name), ...shape }), description);
