import { Hono } from 'hono';
import { asStepwiseError } from '../../support/errors.js';
import { LARGEST_MESSAGE } from '../message-size.js';
import { mcpEndpoint } from '../sdk/sessions.js';
import type { Service } from '../service.js';
import { type Bound, checkHost, checkOrigin, limitBody, limitRate, refusal, requireToken } from './guards.js';
import type { HttpPolicy } from './policy.js';

export interface Routes {
  /** Where MCP is served. The default is `/mcp`. */
  readonly mcpPath?: string;
  /** Served without the token, as a browser cannot send one when it navigates. For fixed files only. */
  readonly open?: Hono;
  /** Behind every guard. */
  readonly guarded?: Hono;
}

export function buildApp(
  service: Service,
  policy: HttpPolicy,
  { mcpPath = '/mcp', open, guarded }: Routes = {},
): Hono<Bound> {
  const app = new Hono<Bound>({ strict: false });
  // The rate is limited before the token is looked at, so that guesses count too.
  app.use(checkHost(policy), checkOrigin(policy), limitRate(policy.perMinute));
  if (open) app.route('/', open);
  if (policy.token) app.use(requireToken(policy.token));
  app.use(limitBody(LARGEST_MESSAGE));

  const mcp = mcpEndpoint(service);
  app.all(mcpPath, (context) => mcp(context.req.raw));
  if (guarded) app.route('/', guarded);

  app.notFound((context) =>
    refusal(context, 404, `There is nothing here. This is stepwise, and MCP is at ${mcpPath}.`),
  );
  app.onError((error, context) => refusal(context, 500, asStepwiseError(error).message));
  return app;
}
