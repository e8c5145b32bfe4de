import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const COMMANDS = [
  // It takes half the work of a full browser.
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'chrome',
  'msedge',
];
const ADVICE = 'Install Chrome, Edge or Chromium, or set STEPWISE_BROWSER to the path of one.';

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((app) =>
        join(folder, `${app}.app`, 'Contents', 'MacOS', app),
      ),
    );
  }
  if (process.platform === 'win32') {
    const programs = [
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
      'Chromium/Application/chrome.exe',
    ];
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
    return folders.flatMap((folder) => (folder ? programs.map((program) => join(folder, program)) : []));
  }
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge', '/usr/bin/chromium', '/snap/bin/chromium'];
}

/** Everywhere that a command would be looked for. */
export const placesOnPath = (command: string, env = process.env): string[] =>
  (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)]);

/** The browsers on this machine, best first. STEPWISE_BROWSER, a path or a command, rules out all others. */
export function findBrowsers(env = process.env): string[] {
  const onPath = (command: string): string[] => placesOnPath(command, env);
  const chosen = env.STEPWISE_BROWSER;
  const places = chosen
    ? [chosen, ...onPath(chosen)]
    : [...COMMANDS.flatMap(onPath), ...usualPlaces(env), chromium.executablePath()];
  const found = [...new Set(places)].filter((place) => existsSync(place));
  if (chosen && found.length === 0) throw new Error(`STEPWISE_BROWSER is "${chosen}", but there is no such program.`);
  return found;
}

function installChromium(failures: readonly string[]): string {
  console.error('No working Chrome, Edge or Chromium was found, so Chromium is being downloaded.');
  const installer = join(dirname(createRequire(import.meta.url).resolve('playwright-core/package.json')), 'cli.js');
  const { status } = spawnSync(process.execPath, [installer, 'install', '--no-shell', 'chromium'], {
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return chromium.executablePath();
  throw new Error(
    ['The browser tests need a browser, and Chromium could not be downloaded.', ADVICE, ...failures].join('\n'),
  );
}

/** Starts a headless browser, and installs one first if there is none. It fails rather than let a test be skipped. */
export async function launchBrowser(): Promise<Browser> {
  const failures: string[] = [];
  for (const executablePath of findBrowsers()) {
    try {
      return await chromium.launch({ executablePath });
    } catch (error) {
      if (process.env.STEPWISE_BROWSER) throw error;
      failures.push(`${executablePath} did not start: ${String(error).split('\n')[0]}`);
    }
  }
  return chromium.launch({ executablePath: installChromium(failures) });
}
