import * as z from 'zod/mini';
import type { ProblemSource } from '../../commands/read-problem.js';
import { imageSource, plan, withoutImage } from '../authoring.js';
import { textBlock } from '../protocol.js';
import { API_KEY, about, defineTool, type Tool } from '../tool.js';
import type { Workspace } from '../workspace.js';

const MATH_SPEC = z.looseObject({ conceptTitle: z.string(), steps: z.array(z.looseObject({ stepTitle: z.string() })) });

/** StepWise Math's tools, which differ only in where the problem comes from. */
function analyzeFrom(
  kind: 'text' | 'url' | 'image',
  what: string,
  sourceOf: (given: string, workspace: Workspace) => string | ProblemSource,
): Tool {
  const argument = `${kind}_input`;
  return defineTool({
    name: `analyze_concept_from_${kind}`,
    olderName: `create_math_specification_from_${kind}`,
    title: `Plan from ${kind}`,
    description: 'Returns an unverified MathSpec. Prefer `make_lesson`.',
    input: z.object({ [argument]: about(z.string(), what), ...API_KEY }),
    output: MATH_SPEC,
    writes: 'nothing',
    usesNetwork: true,
    resumable: 'arguments',
    async run(args: Record<string, string | undefined>, { workspace, options, notices }) {
      const spec = withoutImage(await plan(sourceOf(args[argument] ?? '', workspace), options));
      const content = [JSON.stringify(spec), notices.join('\n')].filter(Boolean).map(textBlock);
      return { content, structuredContent: { ...spec } };
    },
  });
}

export const analyzeText = analyzeFrom('text', 'One problem or theorem.', (text) => text);
export const analyzeUrl = analyzeFrom('url', 'An http or https address.', (url) => ({ url }));
export const analyzeImage = analyzeFrom('image', 'A path, base64 or a data URL.', (image, workspace) =>
  imageSource(workspace, image),
);
