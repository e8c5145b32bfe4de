// Response schemas keep to the keywords that every service takes.
export const listOf = (items: object): object => ({ type: 'array', items });
export const text = { type: 'string' };
export const texts = listOf(text);
export const record = (properties: object, required = Object.keys(properties)): object => ({
  type: 'object',
  properties,
  required,
});
