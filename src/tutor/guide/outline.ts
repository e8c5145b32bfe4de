// The kinds of fact and ask, a line each. It is made from the schema, in a third of the JSON Schema's length.
import * as z from 'zod/mini';
import { problemSchemas } from '../problem.js';

interface Schema {
  readonly type?: string;
  readonly description?: string;
  readonly const?: string;
  readonly enum?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly propertyNames?: Schema;
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
}

const schemaOf = (part: z.ZodMiniType): Schema => z.toJSONSchema(part, { io: 'input' }) as Schema;

/** Maths and text go unmarked. */
function typeOf(schema: Schema): string {
  const { type, items, properties, propertyNames, oneOf } = schema;
  if (schema.const) return schema.const;
  // A long list of choices that the description goes through is not given twice.
  if (schema.enum)
    return schema.enum.every((name) => schema.description?.includes(`${name}:`)) ? '' : schema.enum.join('|');
  if (oneOf) return oneOf.map(typeOf).join('|');
  if (items) return `[${typeOf(items)}]`;
  if (properties) return `{${fieldsOf(schema)}}`;
  if (propertyNames) return `{${typeOf(propertyNames) || 'letter'}: …}`;
  return type === 'boolean' ? 'true' : type === 'integer' || type === 'number' ? '#' : '';
}

function fieldsOf({ properties = {}, required = [] }: Schema, leftOut: readonly string[] = []): string {
  const fields = Object.entries(properties).filter(([name]) => !['kind', 'span', ...leftOut].includes(name));
  return fields
    .map(([name, field]) => {
      const type = typeOf(field);
      const note = field.description ? ` (${field.description})` : '';
      return `${name}${required.includes(name) ? '' : '?'}${/^[[{]|^$/.test(type) ? type : `=${type}`}${note}`;
    })
    .join(', ');
}

const kindsIn = (schema: Schema): readonly Schema[] => schema.oneOf ?? schema.allOf?.flatMap(kindsIn) ?? [];
const nameOf = (kind: Schema): string => kind.properties?.kind?.const ?? '';

/** The fields of a quantity and of any ask, and a line for each kind that is wanted. */
export function outline(isWanted: (kind: string) => boolean = () => true) {
  const { fact, goal, ask, quantity } = problemSchemas();
  const [facts, asks] = [kindsIn(schemaOf(fact)), kindsIn(schemaOf(goal))];
  const lines = (kinds: readonly Schema[]): string =>
    kinds
      .filter((kind) => isWanted(nameOf(kind)))
      .map((kind) => `${nameOf(kind)}: ${fieldsOf(kind)}. ${kind.description}`.replace(': . ', ': '))
      .join('\n');
  const ofEveryAsk = fieldsOf(schemaOf(ask).allOf?.[1] ?? {}, ['facts', 'quantities', 'tests']);
  return {
    quantity: fieldsOf(schemaOf(quantity)),
    facts: lines(facts),
    asks: lines(asks),
    ofEveryAsk,
  };
}
