import { Command, InvalidArgumentError, Option } from 'commander';
import { PRACTICE_FORMATS } from '../commands/practice/formats.js';
import { ENGINES, THINKING_LEVELS } from '../model/settings.js';
import { packageVersion } from '../support/package-files.js';

const LESSON = 'a MathSpec, bundle, page or YAML derivation, or the name of a saved lesson or example (default: stdin)';

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

function atLeastOne(text: string): number {
  if (!(Number(text) >= 1)) throw new InvalidArgumentError('It must be a number, at least 1.');
  return Number(text);
}

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
}

const engine = (): Option =>
  new Option('--engine <engine>', 'who may read or write it; model is STEPWISE_MODEL at STEPWISE_MODEL_URL')
    .choices(ENGINES)
    .default('auto');

function addModelOptions(command: Command): void {
  command
    .optionsGroup('Model options:')
    .option(
      '--fast-model <name>',
      'the Gemini model that reads and plans (default: STEPWISE_FAST_MODEL, or gemini-flash-latest)',
    )
    .option(
      '--strong-model <name>',
      'the Gemini model that writes scenes (default: STEPWISE_STRONG_MODEL, or gemini-pro-latest)',
    )
    .addOption(
      new Option('--thinking <level>', 'how hard the strong Gemini model thinks (default: high)').choices(
        THINKING_LEVELS,
      ),
    )
    .option('--request-timeout <seconds>', 'give up on a request after this long (default: 300)', positive)
    .option('--thoughts', "show the model's thinking as it comes")
    .option('--no-cache', 'neither use nor store cached replies');
}

/** Runs a command's module, which is loaded only now so that each command starts with the least code. */
const lazily =
  (load: () => Promise<{ run(...args: never[]): Promise<void> }>) =>
  async (...args: unknown[]): Promise<void> => {
    const command = args.at(-1) as Command;
    await (await load()).run(...([...command.processedArgs, command.optsWithGlobals()] as never[]));
  };

/** A command that takes one problem. */
const problemCommand = (program: Command, name: string): Command =>
  program
    .command(name)
    .argument('[text...]', 'the problem (default: stdin)')
    .addOption(
      new Option('--file <file>', 'read it from text, Markdown, LaTeX, HTML, PDF or DOCX').conflicts(['image', 'url']),
    )
    .addOption(new Option('--image <file>', 'read it from a PNG, JPEG, WebP or HEIC picture').conflicts('url'))
    .option('--url <url>', 'read it from a web page')
    // A problem may start with a minus sign.
    .allowUnknownOption();

export function buildProgram(): Command {
  const program = new Command('stepwise')
    .description('Turns a grade 6-10 maths problem into an interactive visual proof, and proves the maths first.')
    .version(packageVersion())
    .option('--library <folder>', 'the folder of saved lessons (default: STEPWISE_LIBRARY, or proofs)')
    .option('--api-key <key>', 'the Gemini key (default: GEMINI_API_KEY)')
    .option('--verbose', 'show the process log')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see the options and examples.')
    .exitOverride()
    .addHelpText(
      'after',
      `${examples(
        'stepwise analyze "prove pythagoras" | stepwise generate --open',
        'stepwise verify --claim "(a+b)^2 = a^2 + b^2"',
      )}\n\nExit status: 0 done or proved, 1 the maths is wrong, 2 bad input or usage,\n3 not proved or declined, 4 a service, the key, the network or the disk failed.`,
    );

  problemCommand(program, 'analyze')
    .description('plan a lesson for a problem, and print it as a MathSpec')
    .addOption(
      new Option('--reading <file>', 'teach a Problem as `read` prints it, or with - from stdin').conflicts([
        'file',
        'image',
        'url',
      ]),
    )
    .addOption(engine())
    .option('-o, --output <file>', 'write the MathSpec to a file')
    .option('--force', 'let -o replace any file')
    .option('--json', 'print an error as JSON too')
    .addHelpText(
      'after',
      examples(
        'stepwise analyze "solve 2x + 3 = 11" | stepwise generate --open',
        'stepwise analyze "x^2 + 6x = 7 by completing the square" -o lesson.json',
        'stepwise analyze --image homework.png',
      ),
    )
    .action(lazily(() => import('./analyze.js')));

  problemCommand(program, 'read')
    .description('print what is given and what is asked in a problem, as JSON')
    .option('--schema', 'print the JSON Schema of a Problem instead')
    .option('--json', 'print an error as JSON too')
    .addHelpText(
      'after',
      examples('stepwise read "solve 2x + 3 = 11" > problem.json', 'stepwise analyze --reading problem.json'),
    )
    .action(lazily(() => import('./read.js')));

  program
    .command('mark')
    .description("mark a pupil's working line by line, and name the mistake")
    .argument('[text...]', 'the problem and then the working (default: stdin)')
    .addOption(new Option('--file <file>', 'read it from text, Markdown, LaTeX, HTML, PDF or DOCX').conflicts('image'))
    .option('--image <file>', 'read it from a picture')
    .addOption(engine())
    .option('-o, --output <file>', 'write a page: the marks, why the slip fails, and three problems on it')
    .option('--force', 'let -o replace any file')
    .option('--open', 'write that page, and open it in the browser')
    .option('--json', 'print the marking as JSON')
    .allowUnknownOption()
    .addHelpText(
      'after',
      examples(
        'stepwise mark "2x + 3 = 11, 2x = 14, x = 7"',
        'stepwise mark "Sam says 1/2 + 1/3 = 2/5. What went wrong?"',
        'stepwise mark --file homework.txt -o marked.html',
      ),
    )
    .action(lazily(() => import('./mark.js')));

  program
    .command('practice')
    .description('make more problems like a problem, a saved lesson or a topic')
    .argument('[like...]', 'a problem, a topic, or the name or path of a lesson (default: stdin)')
    .option('-n, --count <n>', 'how many problems (default: 10)', atLeastOne)
    .option('--seed <seed>', 'the same seed gives the same problems (default: 1)')
    .addOption(
      new Option(
        '--format <format>',
        'a page that marks each line, a worksheet, or a package or bank for a learning platform (default: html)',
      ).choices(PRACTICE_FORMATS),
    )
    .option('--versions <n>', 'make this many sets: A, B, C…', atLeastOne)
    .option('-o, --output <file>', 'write to this file or folder, or with - to stdout')
    .option('--force', 'let -o replace any file')
    .option('--open', 'open the page in the browser')
    .option('--topics', 'list the topics instead')
    .option('--json', 'print the problems and their answers as JSON')
    .allowUnknownOption()
    .addHelpText(
      'after',
      examples(
        'stepwise practice "5x - 3 = 2x + 12" -n 10 --open',
        'stepwise practice "two-step equations" --format print --versions 3',
        'stepwise practice "Share 60 in the ratio 2:3" --format moodle -o bank.xml',
      ),
    )
    .action(lazily(() => import('./practice.js')));

  program
    .command('generate')
    .description('prove a lesson, write its page, and print the path')
    .argument('[lesson]', LESSON)
    .option('-o, --output <file>', 'write only the page, to this file or with - to stdout')
    .option('--force', 'let -o replace any file')
    .option('--open', 'open the page in the browser')
    .option('--strict', 'write no page unless the lesson is proved')
    .option('--freeform', 'have a model write the whole page, which is then not verified')
    .addOption(engine())
    .option('--json', 'print the paths and the report as JSON')
    .addHelpText(
      'after',
      examples(
        'stepwise analyze "prove pythagoras" | stepwise generate --open',
        'stepwise generate lesson.json --strict -o lesson.html',
      ),
    )
    .action(lazily(() => import('./generate.js')));

  program
    .command('verify')
    .description('check lessons, YAML derivations, folders of them, or one claim')
    .argument('[lessons...]', LESSON)
    .option('--claim <claim>', 'check that this holds for all values')
    .option('--assume <statement>', 'take this as given for the claim (may be repeated)', collect)
    .option('--strict', 'fail a derivation that relies on a condition which it does not state')
    .option('--timeout <seconds>', 'give up on a derivation after this long', positive)
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      examples(
        'stepwise verify --claim "(a+b)^2 = a^2 + b^2"',
        'stepwise verify --claim "sqrt(x^2) = x" --assume "x >= 0"',
        'stepwise verify proofs',
      ),
    )
    .action(lazily(() => import('./verify.js')));

  program
    .command('refine')
    .description('change a lesson as asked, prove it again, and print the new MathSpec')
    .argument('[lesson]', LESSON)
    .requiredOption('--feedback <text>', 'the change to make')
    .addOption(engine())
    .option('-o, --output <file>', 'write the MathSpec to a file')
    .option('--force', 'let -o replace any file, even the original')
    .option('--json', 'print the kind of change and the list of changes with the MathSpec')
    .addHelpText(
      'after',
      examples(
        'stepwise refine 002 --feedback "dark mode, and make the triangle red" | stepwise generate --open',
        'stepwise refine lesson.json --feedback "use a = 5 and remove step 2" -o shorter.json',
        'stepwise refine lesson.json --feedback "explain it for a younger student"',
      ),
    )
    .action(lazily(() => import('./refine.js')));

  program
    .command('export')
    .description('write a lesson or a course as one file to share, and print the path')
    .argument('[lesson]', `${LESSON}, or a course folder`)
    .addOption(
      new Option('--format <format>', 'a StepWise Math bundle (the default), or a SCORM 1.2 zip').choices([
        'bundle',
        'scorm',
      ]),
    )
    .option('-o, --output <file>', 'the file to write (default: proof_YYYYMMDD_HHMMSS.json, or TITLE.zip)')
    .option('--force', 'let -o replace any file')
    .option('--json', 'print the path as JSON')
    .addHelpText(
      'after',
      examples(
        'stepwise export 002',
        'stepwise export lesson.json -o shared.json',
        'stepwise export course --format scorm',
      ),
    )
    .action(lazily(() => import('./export.js')));

  program
    .command('batch')
    .description('turn files and folders of problems into a course, and print the path of its index')
    .argument('<paths...>', 'text, Markdown, LaTeX, HTML, CNXML, PDF, DOCX, CSV, JSON Lines, images, MathSpecs or YAML')
    .option('-o, --output <folder>', 'the course folder; the same command again goes on where it stopped')
    .option('--title <title>', "the course's name (default: that of the input)")
    .option('--dry-run', 'list the problems and count the model calls, but write nothing')
    .option('--shard <part/parts>', 'do only this part of the job, such as 2/8')
    .option('--concurrency <count>', 'the most model requests at once (default: 2)', atLeastOne)
    .option('--rpm <count>', 'the most model requests in a minute (default: no limit)', positive)
    .addOption(engine())
    .option('--force', 'replace an index.html or manifest.jsonl that is not part of a course')
    .option('--json', 'print the counts and the lines of the manifest as JSON')
    .addHelpText(
      'after',
      examples(
        'stepwise batch textbook -o course',
        'stepwise batch textbook --dry-run',
        'parallel stepwise batch textbook -o course --shard {}/4 ::: 1 2 3 4',
      ),
    )
    .action(lazily(() => import('./batch.js')));

  program
    .command('import')
    .description('add a bundle, a page, or a folder of them to the library, and print the path of each page')
    .argument('<file>', 'a file or a folder, or - for stdin')
    .option('--keep-html', 'keep a page that was edited by hand, as not verified, rather than build it again')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples('stepwise import shared.json', 'stepwise import saved_proofs'))
    .action(lazily(() => import('./import.js')));

  program
    .command('list')
    .description('list the saved lessons and the examples, with their proof status')
    .option('--json', 'print the list as JSON')
    .addHelpText('after', examples('stepwise list', 'stepwise list --library course --json'))
    .action(lazily(() => import('./list.js')));

  program
    .command('open')
    .description('open a saved lesson or an example in the browser, and print the path')
    .argument('<name>', 'a name from `stepwise list`, or the number of an example')
    .option('--json', 'print the path as JSON')
    .addHelpText('after', examples('stepwise open 002'))
    .action(lazily(() => import('./open.js')));

  program
    .command('guide')
    .description('print the guide to writing a MathSpec')
    .option('--proofs', 'print the guide to two-column proofs instead')
    .option('--schema', 'print the JSON Schema instead')
    .addHelpText('after', examples('stepwise guide', 'stepwise guide --schema > mathspec.schema.json'))
    .action(lazily(() => import('./guide.js')));

  program
    .command('serve')
    .description('serve MCP to an agent, on stdin and stdout or over HTTP')
    .addOption(
      new Option('--stdio', 'serve one client on stdin and stdout').conflicts(['http', 'host', 'port', 'open']),
    )
    .option('--http', 'serve streamable HTTP at /mcp')
    .option('--config <file>', "take the transport and limits from symbolic_math_mcp's config.json")
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--port <port>', 'the port, or 0 for any that is free (default: 7860)', portNumber)
    .option(
      '--token <token>',
      'the bearer token that callers must send; required off loopback (default: STEPWISE_TOKEN)',
    )
    .option('--allow-host <name>', "also answer to this name, such as a proxy's (may be repeated)", collect)
    .option(
      '--root <folder>',
      'let callers reach only the files in this folder (default off loopback: the working folder)',
    )
    .option(
      '--rate <requests>',
      'the most requests a minute from one address (default: 30000, or 600 off loopback)',
      atLeastOne,
    )
    .option('--open', 'open the server in the browser')
    .addHelpText(
      'after',
      examples(
        'stepwise serve --stdio --library ~/lessons',
        'stepwise serve --http --port 7860',
        'STEPWISE_TOKEN=secret stepwise serve --http --host 0.0.0.0 --root course',
        'stepwise serve --config config.json',
      ),
    )
    .action(lazily(() => import('./serve.js')));

  for (const command of program.commands) {
    if (['analyze', 'mark', 'generate', 'refine', 'batch'].includes(command.name())) addModelOptions(command);
  }
  return program;
}
