import { readConfig, type ServerConfig } from '../mcp/config.js';
import { Service } from '../mcp/service.js';
import { openWorkspace } from '../mcp/workspace.js';
import { StepwiseError } from '../support/errors.js';
import { type CommonFlags, tellUser } from './io.js';

interface Flags extends CommonFlags {
  readonly stdio?: boolean;
  readonly http?: boolean;
  readonly config?: string;
  readonly host?: string;
  readonly port?: number;
  readonly token?: string;
  readonly allowHost?: string[];
  readonly root?: string;
  readonly rate?: number;
  readonly open?: boolean;
}

function startService(
  flags: Flags,
  config: ServerConfig | undefined,
  access: { root?: string; publicOnly: boolean },
): Service {
  const workspace = openWorkspace({ library: flags.library, ...access });
  if (workspace.libraryNotice) tellUser(workspace.libraryNotice);
  if (workspace.root) process.chdir(workspace.root);
  // Threads inherit the environment, and a call's own key still comes first.
  if (flags.apiKey) process.env.GEMINI_API_KEY = flags.apiKey;
  const seconds = Number(process.env.STEPWISE_MCP_WAIT);
  const patienceMs = seconds > 0 ? Math.min(seconds, 86_400) * 1000 : undefined;
  return new Service({ workspace, name: config?.name, limits: config?.limits, patienceMs });
}

async function overStdio(flags: Flags, config?: ServerConfig): Promise<void> {
  const { serveStdio } = await import('../mcp/sdk/stdio.js');
  await serveStdio(startService(flags, config, { root: flags.root, publicOnly: false }));
  // This also ends any work that nobody is left to collect.
  process.exit(0);
}

async function overHttp(flags: Flags, config?: ServerConfig): Promise<void> {
  const [{ httpPolicy }, { buildApp }, { listen }, { studioRoutes }] = await Promise.all([
    import('../mcp/http/policy.js'),
    import('../mcp/http/app.js'),
    import('../mcp/http/listen.js'),
    import('../studio/routes.js'),
  ]);
  const { host = config?.http?.host ?? '127.0.0.1', port = config?.http?.port ?? 7860 } = flags;
  const mcpPath = config?.http?.path ?? '/mcp';
  const policy = httpPolicy({ ...flags, host, token: flags.token ?? process.env.STEPWISE_TOKEN });
  const service = startService(flags, config, { root: policy.root, publicOnly: true });
  const app = buildApp(service, policy, { mcpPath, ...studioRoutes(service) });
  const { origin } = await listen(app, host, port).catch((error: StepwiseError) => {
    // Only the configuration file's port may be swapped for a free one.
    if (!config?.http || flags.port !== undefined) throw error;
    tellUser(`${error.message} Taking a free port instead.`);
    return listen(app, host, 0);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
  tellUser(`Serving MCP at ${origin}${mcpPath}`);
  tellUser(`The studio is at ${origin}/`);
  if (service.workspace.root) tellUser(`Callers can reach the files in ${service.workspace.root}`);
  // A fragment is never sent to a server, and the studio takes it out of the address at once.
  const fragment = policy.token ? `#token=${encodeURIComponent(policy.token)}` : '';
  if (flags.open) await (await import('./browser.js')).openInBrowser(`${origin}/${fragment}`);
}

export async function run(flags: Flags): Promise<void> {
  const config = flags.config === undefined ? undefined : readConfig(flags.config);
  if (!flags.stdio && !flags.http && !config) {
    throw new StepwiseError('usage', 'Say how to serve: --stdio, --http or --config FILE.');
  }
  return flags.http || (config?.http && !flags.stdio) ? overHttp(flags, config) : overStdio(flags, config);
}
