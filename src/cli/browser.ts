import { tellUser } from './io.js';

const FAILURE_WAIT_MS = 700;

async function launch(target: string): Promise<boolean> {
  const { DISPLAY, WAYLAND_DISPLAY, BROWSER, WSL_DISTRO_NAME } = process.env;
  if (process.platform === 'linux' && !(DISPLAY || WAYLAND_DISPLAY || BROWSER || WSL_DISTRO_NAME)) return false;
  const { default: open } = await import('open');
  const opener = await open(target);
  if (opener.exitCode !== null) return opener.exitCode === 0;
  // An opener that finds no browser ends at once; one that is still running has become the browser.
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, FAILURE_WAIT_MS, true);
    const settle = (status: unknown): void => {
      clearTimeout(timer);
      resolve(status === 0);
    };
    opener.once('error', settle).once('exit', settle);
  });
}

/** Opens a page or a URL in the user's browser, or says where it is if there is none. */
export async function openInBrowser(target: string): Promise<void> {
  if (!(await launch(target).catch(() => false)))
    tellUser(`No browser could be opened. The page is at ${target.replace(/#token=.*/, '')}`);
}
