import { methodName } from '../grammar/requests/methods.js';
import { Input } from '../parser.js';
import { tokenise } from '../tokens.js';
import { apartFromAsides } from './asides.js';
import { inTwoParts, waysToHalve } from './halves.js';
import { inCapitals, inCornerLetters } from './lettering.js';
import { inPlainWords } from './plain.js';
import { apartFromTalk } from './talk.js';
import { withLetters } from './unlettered.js';
import { waysToExplain } from './why.js';
import { apartFromWishes, type Wish, withoutFollowUps } from './wishes.js';

/** The same request in plainer words. */
export interface Restated {
  readonly text: string;
  /** The pictures that were asked for, and are no longer in the text. */
  readonly wishes: readonly Wish[];
  /** What else was to be shown, which the lesson must be found to speak of. */
  readonly asides?: readonly string[];
  /** It names a rule, of which the request is one case. */
  readonly isGeneral?: boolean;
  /** It is what the class is said to be doing, so it can name a lesson but sets no problem. */
  readonly isSubject?: boolean;
}

const LONGEST = 600;
/** A story of growth that asks for the amount at some time, and for nothing else. */
const MULTIPLYING =
  /(?:\b(?:doubl|tripl|halv)es?|%) (?:in \w+ )?(?:each|every|per|an?)\b.*\bhow m(?:any|uch)(?: \w+)?(?: (?:are|is|will|there|be|left))* (?:after|in) \d[^.?]*\?$/i;
/** What is left of "We are starting surds. Can I have an example?". */
const ASKS_NO_MORE =
  /^(?:(?:can|could|may|i|we|you|have|get|give|show|make|me|need|want|an?|some|any|ideas?|help|good|quick|simple|worked|examples?|lesson|visual|something|it|this|that|them|why|how|works?|is|true|does|do|explain|to|with|for|one)\b\W*)*$/i;

/** What is wanted, with no verb: "simple interest on $500 at 4% for 3 years". */
const NOUN_PHRASE = /^(?:[a-z]+ ){1,3}(?:of|on) (?:(?![.?!] ).)*\d(?:(?![.?!] ).)*$/i;

function methodIn(subject: string): string[] {
  const input = new Input(tokenise(subject));
  return input.tokens.flatMap((_, at) =>
    methodName.at(input, at).map(({ end }) => subject.slice(...input.spanOf(at, end))),
  );
}

function* inPlainerWords(typed: string): Generator<Restated> {
  const { request, subjects } = apartFromTalk(typed);
  const bare = withoutFollowUps(request);
  const { request: unpictured, wishes } = apartFromWishes(bare);
  const plainest = { text: apartFromTalk(unpictured).request, wishes };
  const [method] = subjects.flatMap(methodIn);
  if (method) yield { text: `${plainest.text.replace(/[.?!]$/, '')} using ${method}`, wishes };
  yield* [typed, request, bare].map((text) => ({ text, wishes: [] }));
  yield plainest;
  const plain = inCapitals(inPlainWords(plainest.text));
  yield* [plain, inCornerLetters(plain) ?? '', withLetters(plain) ?? ''].map((text) => ({ text, wishes }));
  for (const way of [...waysToExplain(plainest.text), ...waysToExplain(typed)]) yield { ...way, wishes };
  for (const [first, second] of waysToHalve(plain)) yield { text: `(a) ${first} (b) ${second}`, wishes };
  yield { text: inTwoParts(plain) ?? '', wishes };
  const { request: main, asides } = apartFromAsides(plain);
  yield { text: main, wishes, asides };
  if (MULTIPLYING.test(plain)) yield { text: `${plain} Write an exponential function.`, wishes };
  if (NOUN_PHRASE.test(plain)) yield { text: `Find the ${plain.replace(/^the /i, '')}`, wishes };
  const [subject, another] = subjects;
  if (subject === undefined || another || !ASKS_NO_MORE.test(plainest.text)) return;
  const text = /\bwhy\b/i.test(typed) && !/^why/i.test(subject) ? `why ${subject}` : subject;
  yield { text, wishes, isSubject: true };
  for (const way of waysToExplain(subject)) yield { ...way, wishes };
}

/** A request as it was typed, and other ways to put it, the most faithful first. Each keeps all its maths. */
export function restatements(typed: string): Restated[] {
  const all = typed.length > LONGEST ? [] : [...inPlainerWords(typed)];
  return all.filter(({ text }, at) => text !== '' && all.findIndex((other) => other.text === text) === at);
}
