#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const folder = join(__dirname, '..');
// An install that was not allowed to run scripts leaves the command without its build.
if (existsSync(join(folder, 'dist', 'launch.cjs'))) require('../dist/launch.cjs');
else {
  console.error(`stepwise: It has not been built yet.\nIn ${folder}, run "npm ci" and then "npm run build".`);
  process.exitCode = 4;
}
