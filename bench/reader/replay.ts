// The reader's measure with no live model: the exact requests go to files, and replies come back from files.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { getEncoding } from 'js-tiktoken';
import { answers, type ChatRequest, startChat } from '../../test/support/chat-stand-in.js';
import { allCases, attempt, type Case, declinedCases, type Result, report, shuffledCases } from './measure.js';

const USAGE = `Usage: npx tsx bench/reader/replay.ts FOLDER [--count 100] [--seed 1] [--fitted] [--geometry] [--show]
The first run picks the problems. Every run plays FOLDER/replies/NAME.json, and writes FOLDER/requests/NAME.txt for each
request that has no reply yet. NAME is 001, or 001-repair for a reading that went back with its faults.
--geometry picks proofs whether or not the tutor declines them. The folder holds outside data, so keep it out of the repository.`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    geometry: { type: 'boolean' },
    fitted: { type: 'boolean' },
    show: { type: 'boolean' },
  },
});
const [folder] = positionals;
if (!folder) {
  console.error(USAGE);
  process.exit(2);
}

async function pickedCases(list: string): Promise<Case[]> {
  if (!existsSync(list)) {
    const [count, cases] = [Number(flags.count), shuffledCases(flags.seed, !flags.fitted)];
    const picked = flags.geometry
      ? cases.filter(({ holds }) => holds).slice(0, count)
      : await declinedCases(count, cases);
    writeFileSync(list, picked.map(({ place }) => place).join('\n'));
  }
  const cases = new Map(allCases().map((each) => [each.place, each]));
  return readFileSync(list, 'utf8')
    .split('\n')
    .flatMap((place) => cases.get(place) ?? []);
}

const [requests, replies] = [join(folder, 'requests'), join(folder, 'replies')];
for (const each of [requests, replies]) mkdirSync(each, { recursive: true });
const encoding = getEncoding('o200k_base');
const unanswered: string[] = [];
let turn = { names: [''], stop: new AbortController() };

function writeRequest(name: string, { system, prompt, body }: ChatRequest): void {
  writeFileSync(join(requests, `${name}.txt`), prompt);
  writeFileSync(join(requests, 'system.txt'), system);
  if (body.response_format?.type === 'json_schema')
    writeFileSync(join(requests, 'response-format.json'), JSON.stringify(body.response_format));
  unanswered.push(name);
}

const server = await startChat((response, request) => {
  const name = turn.names.shift() ?? '';
  const path = join(replies, `${name}.json`);
  if (!existsSync(path)) {
    writeRequest(name, request);
    return turn.stop.abort();
  }
  const reply = readFileSync(path, 'utf8').trim();
  answers(reply, { tokens: encoding.encode(reply).length })(response, request);
});
Object.assign(process.env, server.env, { STEPWISE_MODEL_KEY: '' });

const results: Result[] = [];
for (const [at, each] of (await pickedCases(join(folder, 'picked.txt'))).entries()) {
  const name = String(at + 1).padStart(3, '0');
  turn = { names: [name, `${name}-repair`], stop: new AbortController() };
  const result = await attempt(each, { engine: 'model', signal: turn.stop.signal });
  results.push({ ...result, place: `${result.place} (${name})` });
}
server.close();
report(results, flags.show);
console.log(`The longest request had ${Math.max(...server.requests.map(({ size }) => size))} characters.`);
if (unanswered.length > 0) console.log(`Waiting in ${requests}: ${unanswered.join(' ')}`);
