import { decide } from '../src/check/decide.js';
import { parse } from '../src/expr/parse.js';
import { readCases } from './cases.js';

interface Case {
  claim: string;
  assume?: string[];
  holds: boolean;
  kind: string;
}

const ROUNDS = 20;
const rows = new Map<string, { claims: number; decided: number; wrong: number; times: number[] }>();

for (const { claim, assume = [], holds, kind } of readCases<Case>('claims.jsonl')) {
  const [tree, context] = [parse(claim), { assume: assume.map((text) => parse(text)) }];
  const { status } = decide(tree, context);
  const start = performance.now();
  for (let round = 0; round < ROUNDS; round++) decide(tree, context);
  const time = (performance.now() - start) / ROUNDS;
  const isWrong = status === (holds ? 'refuted' : 'proved');
  if (isWrong || status === 'unproved') console.log(`${isWrong ? 'WRONG' : 'unproved'}: ${claim}`);
  for (const name of [kind, 'all']) {
    const row = rows.get(name) ?? { claims: 0, decided: 0, wrong: 0, times: [] };
    row.claims++;
    row.decided += Number(status !== 'unproved');
    row.wrong += Number(isWrong);
    row.times.push(time);
    rows.delete(name);
    rows.set(name, row);
  }
}

const summary = [...rows].map(([kind, { times, ...counts }]) => {
  const at = (index: number): number =>
    Number(
      times
        .toSorted((a, b) => a - b)
        .at(index)!
        .toFixed(2),
    );
  return [kind, { ...counts, 'median ms': at(times.length >> 1), 'slowest ms': at(-1) }];
});
if (summary.length > 0) console.table(Object.fromEntries(summary));
