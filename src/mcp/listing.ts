// The tool list stands in an agent's context on every turn, so it says no more than a call needs.
import * as z from 'zod/mini';
import { VIEWER_URI } from './protocol.js';
import type { Tool } from './tool.js';

type Schema = { type: 'object'; properties?: Record<string, { type?: string; enum?: string[] }>; required?: string[] };

const ANYTHING = { type: ['string', 'number', 'boolean', 'object', 'array', 'null'] };

/** Some clients refuse an empty schema, or a list with no `items`. */
function withoutEmpty(name: string, value: unknown): unknown {
  // With no label a schema is read as 2020-12. Some clients refuse the draft-07 label, and others know no newer one.
  if (name === '$schema') return undefined;
  // zod bounds every integer.
  if (value === Number.MAX_SAFE_INTEGER || value === Number.MIN_SAFE_INTEGER) return undefined;
  return JSON.stringify(value) === '{}' ? (name === 'items' ? ANYTHING : undefined) : value;
}

const jsonSchema = (schema: z.ZodMiniType): Schema =>
  JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), withoutEmpty));

/** Only the fields of a reply and their types. The reply itself shows the rest. */
function outline(schema: z.ZodMiniType): Schema {
  const { properties = {}, required } = jsonSchema(schema);
  const fields = Object.entries(properties).flatMap(([name, { type, enum: values }]) =>
    type ? [[name, { type, enum: values }]] : [],
  );
  return { type: 'object', properties: Object.fromEntries(fields), required };
}

export const listed = ({
  name,
  title,
  description,
  input,
  output,
  writes,
  usesNetwork = false,
  showsLesson,
}: Tool) => ({
  name,
  title,
  description,
  inputSchema: jsonSchema(input),
  outputSchema: output && outline(output),
  annotations: {
    title,
    readOnlyHint: writes === 'nothing',
    destructiveHint: writes === 'replaces',
    idempotentHint: writes !== 'replaces' && !usesNetwork,
    openWorldHint: usesNetwork,
  },
  _meta: showsLesson ? { ui: { resourceUri: VIEWER_URI }, 'ui/resourceUri': VIEWER_URI } : undefined,
});
