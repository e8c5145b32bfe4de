import { asStepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import { failure } from './advice.js';
import { LongCalls } from './long-calls.js';
import type { jobs } from './mcp.worker.js';
import type { ResourceContent, ToolCall, ToolResult } from './protocol.js';
import { type Runner, type ThreadLimits, Threads } from './threads/threads.js';
import { stillWorking } from './tool-replies.js';
import type { Workspace } from './workspace.js';

export interface ServiceOptions {
  readonly workspace: Workspace;
  readonly name?: string;
  readonly limits?: ThreadLimits;
  /** How long a call waits for slow work before it returns a handle. */
  readonly patienceMs?: number;
}

// The tools bring in most of the program, which `initialize` should not wait for.
const loadTools = () => import('./tools/index.js');

/** What all the clients of one server share. The main thread only routes: the work is done on threads. */
export class Service {
  readonly name: string;
  readonly workspace: Workspace;
  readonly threads: Threads;
  private readonly run: Runner<typeof jobs>;
  private readonly longCalls: LongCalls;
  private isWarm = false;

  constructor({ workspace, name = 'stepwise', limits, patienceMs = 25_000 }: ServiceOptions) {
    this.name = name;
    this.workspace = workspace;
    this.threads = new Threads(limits);
    this.run = this.threads.jobsOf('mcp');
    this.longCalls = new LongCalls(patienceMs);
  }

  /** Starts a thread while the client is still reading the list of tools. */
  warmUp(): void {
    if (!this.isWarm) this.run('warmUp', undefined).catch(() => {});
    this.isWarm = true;
  }

  async listTools() {
    return (await loadTools()).listTools();
  }

  async listResources() {
    return (await import('./resources.js')).listResources();
  }

  readResource(uri: string, watched: Watched): Promise<ResourceContent> {
    return this.run('readResource', { uri, workspace: this.workspace }, watched);
  }

  /** Never rejects: a failure is a result too. */
  async callTool(call: ToolCall, watched: Watched): Promise<ToolResult> {
    const { toolNamed, noSuchTool } = await loadTools();
    const tool = toolNamed(call.name);
    if (!tool) return failure(noSuchTool(call.name));
    const { handle: given, ...args } = call.args;
    const run = (own: Watched) => this.run('callTool', { ...call, args, workspace: this.workspace }, own);
    try {
      if (!tool.resumable) return await run(watched);
      const handle = given ? String(given) : this.longCalls.handleOf(tool.name, args);
      if (!given && !this.longCalls.has(handle)) this.longCalls.begin(handle, run);
      const outcome = await this.longCalls.wait(handle, watched);
      return 'handle' in outcome ? stillWorking(call.name, tool.resumable, outcome) : outcome;
    } catch (error) {
      return (tool.failure ?? failure)(asStepwiseError(error), args);
    }
  }
}
