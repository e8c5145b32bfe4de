import { type Example, exampleNamed, specOf } from '../catalogue/examples.js';
import { loadLesson } from '../commands/load.js';
import { pageOf } from '../commands/save.js';
import { sceneGuide, specJsonSchema } from '../spec/guide.js';
import { FIGURE_EXAMPLE } from '../spec/guide-examples.js';
import { StepwiseError } from '../support/errors.js';
import { readAsset } from '../support/package-files.js';
import { agentsReadingGuide } from '../tutor/guide/guide.js';
import { withoutImage } from './authoring.js';
import { confineLesson } from './confine.js';
import { type ResourceContent, VIEWER_URI } from './protocol.js';
import { DERIVATION_GUIDE, WORKFLOW_GUIDE } from './texts.js';
import type { Workspace } from './workspace.js';

const [JSON_TYPE, MARKDOWN, HTML] = ['application/json', 'text/markdown', 'text/html'];

const TEMPLATE = {
  ...FIGURE_EXAMPLE,
  educationalGoal: 'See why a triangle covers half of base times height.',
  explanation: 'Two copies of a triangle make a parallelogram with the same base and height.',
  steps: FIGURE_EXAMPLE.steps.map((step) => ({ visualFocus: 'The blue triangle.', ...step })),
  visualSpec: { elements: ['A triangle', 'Its copy'], interactions: ['Drag a corner'], mathLogic: 'area = b*h/2' },
};

const example = (number: string) => (): string => JSON.stringify(specOf(exampleNamed(number) as Example));

const viewer = (): string =>
  '<!DOCTYPE html><html lang="en" style="color-scheme:light dark"><head><meta charset="utf-8"><title>Lesson</title></head>' +
  '<body style="font:15px system-ui,sans-serif;color:GrayText"><p role="status">Proving the lesson…</p>' +
  `<script>${readAsset('lesson-viewer.js')}</script></body></html>`;

const fixed = (name: string, mimeType: string, description: string, text: () => string) => ({
  uri: `stepwise://${name}`,
  name,
  mimeType,
  description,
  text,
  _meta: undefined as ResourceContent['_meta'],
});

const RESOURCES = [
  fixed('workflow-guide', MARKDOWN, 'Which tool to use when.', () => WORKFLOW_GUIDE),
  fixed('reading-guide', MARKDOWN, 'How to read a problem for the tutor.', agentsReadingGuide),
  fixed('lesson-guide', MARKDOWN, 'How to write a MathSpec.', sceneGuide),
  fixed('mathspec-schema', JSON_TYPE, 'The JSON Schema of a MathSpec.', () => JSON.stringify(specJsonSchema())),
  fixed('specification-template', JSON_TYPE, 'A small proved MathSpec to start from.', () => JSON.stringify(TEMPLATE)),
  fixed('example-pythagorean', JSON_TYPE, 'A MathSpec that proves a theorem by moving pieces.', example('002')),
  fixed('example-probability', JSON_TYPE, 'A MathSpec that finds a probability by counting.', example('001')),
  fixed('derivation-guide', MARKDOWN, 'How to write a YAML derivation.', () => DERIVATION_GUIDE),
  {
    ...fixed('lesson-viewer', 'text/html;profile=mcp-app', 'Shows a lesson inside the chat.', viewer),
    uri: VIEWER_URI,
    _meta: { ui: { prefersBorder: true } },
  },
];

export const listResources = () => ({
  resources: RESOURCES.map(({ text, ...listed }) => listed),
  resourceTemplates: [
    {
      uriTemplate: 'stepwise://lesson/{name}',
      name: 'lesson',
      mimeType: JSON_TYPE,
      description: 'The MathSpec of a saved lesson or an example.',
    },
    {
      uriTemplate: 'stepwise://page/{name}',
      name: 'page',
      mimeType: HTML,
      description: 'The page of a saved lesson or an example.',
    },
  ],
});

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export async function readResource({
  uri,
  workspace,
}: {
  uri: string;
  workspace: Workspace;
}): Promise<ResourceContent> {
  const known = RESOURCES.find((resource) => resource.uri === uri);
  if (known) return { uri, mimeType: known.mimeType, text: known.text(), _meta: known._meta };
  // Tools link to pages by their file URLs.
  const [, kind, name] =
    /^stepwise:\/\/(lesson|page)\/(.+)$/.exec(uri) ?? /^file:.*\/(?=[^/]+\.(html)$)(.+)$/.exec(uri) ?? [];
  if (name === undefined) {
    const hint = `The resources are ${RESOURCES.map((resource) => resource.uri).join(', ')}.`;
    throw new StepwiseError('not-found', `There is no resource ${uri.slice(0, 200)}.`, { hint });
  }
  const lesson = await loadLesson(confineLesson(workspace, kind === 'html' ? uri : decoded(name)), workspace);
  if (kind === 'lesson') return { uri, mimeType: JSON_TYPE, text: JSON.stringify(withoutImage(lesson.spec)) };
  return { uri, mimeType: HTML, text: (await pageOf(lesson)).html };
}
