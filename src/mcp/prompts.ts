import { StepwiseError } from '../support/errors.js';

interface Prompt {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly argument: { readonly name: string; readonly description: string };
  readonly task: string;
}

const PROBLEM = { name: 'problem', description: 'A problem or theorem, a URL, or the path of an image.' };

const PROMPTS: readonly Prompt[] = [
  {
    name: 'create_visual_math_proof',
    title: 'Create a visual proof',
    description: 'From a problem to a proved, interactive page.',
    argument: PROBLEM,
    task:
      'Make an interactive visual proof with the tool make_lesson. If it declines, call guide, write the MathSpec yourself and ' +
      'give it to make_lesson as `spec`, mending what it reports until the status is "proved". Then tell me the answer, the ' +
      'proof status with any conditions, and the path of the page.',
  },
  {
    name: 'create_math_specification',
    title: 'Plan a lesson',
    description: 'From a problem to a MathSpec that can be reviewed before a page is built.',
    argument: PROBLEM,
    task:
      'Plan a lesson with analyze_concept_from_text, analyze_concept_from_url or analyze_concept_from_image. If it declines, ' +
      'call guide and write the MathSpec yourself. Check it with verify, and show me its steps before any page is built.',
  },
  {
    name: 'build_from_specification',
    title: 'Build a page from a MathSpec',
    description: 'From a MathSpec to a proved, interactive page.',
    argument: { name: 'specification', description: 'A MathSpec as JSON, or the name of a saved lesson.' },
    task:
      'Build the page with make_lesson, giving a MathSpec as `spec` or a name as `lesson`; use generate_code_from_concept only ' +
      'if I need the HTML itself. Mend any fault that it reports, and tell me what you changed, the proof status and the path.',
  },
];

export const listPrompts = () =>
  PROMPTS.map(({ name, title, description, argument }) => ({
    name,
    title,
    description,
    arguments: [{ ...argument, required: false }],
  }));

export function getPrompt(name: string, args: Readonly<Record<string, string>> = {}) {
  const prompt = PROMPTS.find((known) => known.name === name);
  if (!prompt) {
    const hint = `The prompts are ${PROMPTS.map((known) => known.name).join(', ')}.`;
    throw new StepwiseError('usage', `There is no prompt "${name}".`, { hint });
  }
  const { task, argument, description } = prompt;
  // Older clients name the argument differently.
  const given = (
    args[argument.name] ??
    Object.entries(args)
      .flatMap(([key, value]) => (/key/i.test(key) ? [] : value))
      .join('\n')
  ).trim();
  const subject = given ? `The ${argument.name}:\n${given}` : `Ask me for the ${argument.name} if I have not given it.`;
  return {
    description,
    messages: [{ role: 'user' as const, content: { type: 'text' as const, text: `${task}\n\n${subject}` } }],
  };
}
