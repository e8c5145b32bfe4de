import { serveJobs } from '../mcp/threads/jobs.js';
import { runJob } from './jobs.js';

export const jobs = { runJob };

export default serveJobs(jobs);
