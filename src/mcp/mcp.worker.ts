import { readResource } from './resources.js';
import { serveJobs } from './threads/jobs.js';
import { callTool } from './tools/index.js';

async function warmUp(_: undefined): Promise<void> {
  await Promise.all([import('../tutor/teach.js'), import('../spec/lesson.js')]);
}

export const jobs = { callTool, readResource, warmUp };

export default serveJobs(jobs);
