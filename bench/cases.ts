import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/support/package-files.js';

const folder = process.env.STEPWISE_CASES ?? packagePath('..', 'shared', 'cases');

/** A file or folder of the outside cases, which are not part of the project. Says so if it is missing. */
export function casePath(name: string): string | undefined {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  console.log(`Not measured: ${name} is not in ${folder}. Set STEPWISE_CASES to the folder that holds it.`);
  return undefined;
}

export function readCases<Case>(name: string): Case[] {
  const path = casePath(name);
  const lines = path ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.filter((line) => line.trim() !== '').map((line) => JSON.parse(line));
}
