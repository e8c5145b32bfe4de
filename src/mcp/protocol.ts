// The parts of MCP that the server uses, as plain data that does not depend on an SDK.

export type Content =
  | { type: 'text'; text: string }
  | { type: 'image'; data: string; mimeType: string }
  | { type: 'resource_link'; uri: string; name: string; mimeType: string };

export type ToolResult = {
  content: Content[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
  _meta?: Record<string, unknown>;
};

export type ResourceContent = { uri: string; mimeType: string; text: string; _meta?: Record<string, unknown> };

/** What a client can take. */
export interface Client {
  readonly knowsLinks: boolean;
  readonly showsApps: boolean;
}

export interface ToolCall {
  readonly name: string;
  readonly args: Readonly<Record<string, unknown>>;
  readonly client: Client;
}

export const VIEWER_URI = 'ui://stepwise/lesson';
/** The key in a result's `_meta` under which the viewer finds the page. */
export const PAGE_KEY = 'stepwise/page';

export const textBlock = (text: string): Content => ({ type: 'text', text });

/** Reads the parameters of `initialize`. */
export function clientOf({ protocolVersion, capabilities }: Record<string, unknown>): Client {
  const { extensions, experimental } = Object(capabilities);
  return {
    // An older client rejects a whole result that holds a link.
    knowsLinks: String(protocolVersion ?? '') >= '2025-06-18',
    showsApps: 'io.modelcontextprotocol/ui' in { ...extensions, ...experimental },
  };
}
