import type { FetchOptions } from '../../input/web.js';
import { StepwiseError } from '../../support/errors.js';
import type { ProgressEvent, Watched } from '../../support/progress.js';
import { closestWord } from '../../support/text.js';
import { forAgent } from '../advice.js';
import { readArguments } from '../arguments.js';
import { listed } from '../listing.js';
import type { ToolCall, ToolResult } from '../protocol.js';
import type { Tool } from '../tool.js';
import type { Workspace } from '../workspace.js';
import { analyzeImage, analyzeText, analyzeUrl } from './analyze-concept.js';
import { batchTool } from './batch.js';
import { checkFile, checkFolder } from './check-symbolic-math.js';
import { exportTool } from './export.js';
import { generateCode } from './generate-code.js';
import { guide } from './guide.js';
import { importTool } from './import.js';
import { list } from './list.js';
import { makeLesson } from './make-lesson.js';
import { markTool } from './mark.js';
import { practiceTool } from './practice.js';
import { readTool } from './read.js';
import { refineTool } from './refine.js';
import { verify } from './verify.js';
import { viewStep } from './view-step.js';

/** A new tool is a file in this folder and a line here. */
const TOOLS: readonly Tool[] = [
  makeLesson,
  readTool,
  verify,
  refineTool,
  markTool,
  practiceTool,
  guide,
  viewStep,
  list,
  exportTool,
  importTool,
  batchTool,
  analyzeText,
  analyzeUrl,
  analyzeImage,
  generateCode,
  checkFile,
  checkFolder,
];

export const toolNamed = (name: string): Tool | undefined =>
  TOOLS.find((tool) => tool.name === name || tool.olderName === name);

export function noSuchTool(name: string): StepwiseError {
  const names = TOOLS.map((tool) => tool.name);
  const near = closestWord(name, names);
  return new StepwiseError('usage', `There is no tool "${name.slice(0, 100)}".`, {
    hint: near ? `Did you mean \`${near}\`?` : `The tools are ${names.join(', ')}.`,
  });
}

let listing: ReturnType<typeof listed>[] | undefined;

export function listTools(): ReturnType<typeof listed>[] {
  listing ??= TOOLS.map(listed);
  return listing;
}

/** Checks the arguments and runs the tool, on this thread. */
export async function callTool(
  { name, args, client, workspace }: ToolCall & { readonly workspace: Workspace },
  watched: Required<Watched> & FetchOptions,
): Promise<ToolResult> {
  const tool = toolNamed(name);
  if (!tool) throw noSuchTool(name);
  const read = readArguments(tool, args);
  const notices: string[] = [];
  const onProgress = (event: ProgressEvent): void => {
    if (event.kind === 'notice') notices.push(forAgent(event.text));
    if (event.kind === 'stage') watched.onProgress(event);
  };
  const { library, publicOnly } = workspace;
  const options = { ...watched, onProgress, library, publicOnly, apiKey: read.api_key as string | undefined };
  return tool.run(read, { workspace, client, options, notices });
}
