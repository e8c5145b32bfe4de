// This folder is all that knows the MCP SDK. The rest of the server speaks in the plain types of ../protocol.ts.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import { asStepwiseError } from '../../support/errors.js';
import { packageVersion } from '../../support/package-files.js';
import { explain } from '../advice.js';
import { reportingProgress } from '../progress.js';
import { getPrompt, listPrompts } from '../prompts.js';
import { type Client, clientOf } from '../protocol.js';
import type { Service } from '../service.js';
import { INSTRUCTIONS } from '../texts.js';

const RESOURCE_NOT_FOUND = -32002;

/** Only tools have an error result. Anything else fails with a JSON-RPC error. */
async function orProtocolError<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    const error = asStepwiseError(thrown);
    const blame = error.exitStatus === 4 ? ErrorCode.InternalError : ErrorCode.InvalidParams;
    throw Object.assign(new Error(explain(error)), { code: error.code === 'not-found' ? RESOURCE_NOT_FOUND : blame });
  }
}

/** Serves one client. `onCancelled` hears of each request that will get no reply. */
export async function connect(
  service: Service,
  transport: Transport,
  onCancelled: (id: RequestId) => void,
): Promise<void> {
  const server = new Server(
    { name: service.name, version: packageVersion() },
    {
      capabilities: { tools: {}, prompts: {}, resources: {} },
      instructions: INSTRUCTIONS,
      // The default validator is slow to make, and only checks answers to questions that this server never asks.
      jsonSchemaValidator: {
        getValidator: () => () => ({ valid: false, data: undefined, errorMessage: 'Not asked for.' }),
      },
    },
  );
  let client: Client = clientOf({});
  // The SDK does not say which version was agreed, so the greeting is overheard.
  transport.onmessage = (message) => {
    if (!('method' in message)) return;
    if (message.method === 'initialize') client = clientOf(message.params ?? {});
    if (message.method === 'notifications/cancelled') onCancelled(message.params?.requestId as RequestId);
  };
  server.oninitialized = () => service.warmUp();

  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: await service.listTools() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const call = { name: params.name, args: params.arguments ?? {}, client };
    const progressToken = params._meta?.progressToken;
    if (progressToken === undefined) return service.callTool(call, { signal });
    return reportingProgress(
      (update) =>
        void sendNotification({ method: 'notifications/progress', params: { progressToken, ...update } }).catch(
          () => {},
        ),
      (onProgress) => service.callTool(call, { signal, onProgress }),
    );
  });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: listPrompts() }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) =>
    orProtocolError(() => getPrompt(params.name, params.arguments)),
  );
  server.setRequestHandler(ListResourcesRequestSchema, async () => ({
    resources: (await service.listResources()).resources,
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, async () => ({
    resourceTemplates: (await service.listResources()).resourceTemplates,
  }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }, { signal }) =>
    orProtocolError(async () => ({ contents: [await service.readResource(params.uri, { signal })] })),
  );
  await server.connect(transport);
}
