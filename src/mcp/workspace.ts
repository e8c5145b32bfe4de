import { existsSync, mkdtempSync, realpathSync, rmdirSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { StepwiseError } from '../support/errors.js';

/** What a server's callers may reach. It is plain data, so it can be sent to a thread. */
export interface Workspace {
  /** The folder of saved lessons, as an absolute path. */
  readonly library: string;
  /** Why the library is not where it was wanted. */
  readonly libraryNotice?: string;
  /** If set, callers reach only the files under this real path and in the library. */
  readonly root?: string;
  /** Whether URL input refuses private, loopback and link-local addresses. */
  readonly publicOnly: boolean;
}

/** Permission bits do not tell of read-only disks or of Windows's rules, so a folder is really made. */
function canWrite(folder: string): boolean {
  try {
    let existing = resolve(folder);
    while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
    rmdirSync(mkdtempSync(join(existing, '.stepwise-')));
    return true;
  } catch {
    return false;
  }
}

function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

function writableLibrary(wanted: string): Pick<Workspace, 'library' | 'libraryNotice'> {
  if (canWrite(wanted)) return { library: wanted };
  const own = join(userDataFolder(), 'stepwise', 'proofs');
  // With nowhere to write, all that saves nothing still works.
  if (!canWrite(own) && !canWrite(tmpdir())) return { library: wanted };
  const library = canWrite(own) ? own : mkdtempSync(join(tmpdir(), 'stepwise-proofs-'));
  const libraryNotice = `${wanted} cannot be written, so lessons are saved in ${library}. STEPWISE_LIBRARY sets the folder.`;
  return { library, libraryNotice };
}

export function openWorkspace(wanted: { library?: string; root?: string; publicOnly: boolean }): Workspace {
  if (wanted.root !== undefined && !statSync(wanted.root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StepwiseError('not-found', `There is no folder ${wanted.root} to be the root.`);
  }
  const root = wanted.root && realpathSync.native(wanted.root);
  const library = resolve(wanted.library || process.env.STEPWISE_LIBRARY || join(root ?? '', 'proofs'));
  return { ...writableLibrary(library), root, publicOnly: wanted.publicOnly };
}
