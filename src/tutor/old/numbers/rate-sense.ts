import { hasTwoPeople } from './cast.js';
import { pattern } from './story.js';

/** Things that are done at a rate of their own: a rate of running says nothing of walking. */
const ACTIONS = Object.entries({
  trade: 'costs?|buys?|bought|pays?|charges?|price|sells?|sold',
  earn: 'earn(?:s|ed)?|(?:is|was|be|gets?)(?: he| she)? paid',
  run: 'runs?|ran',
  walk: 'walk(?:s|ed)?',
  drive: 'drives?|drove',
  cycle: 'cycle[sd]?',
  fly: 'fly|flies|flew',
  swim: 'swims?|swam',
  read: 'reads?',
  type: 'type[sd]?',
  print: 'prints?',
  paint: 'paints?(?= \\d)',
  mow: 'mows?',
  wash: 'wash(?:es)?',
  wrap: 'wraps?',
  bake: 'bakes?',
  pack: 'packs?',
  leak: 'leaks?',
  fill: 'fills?|pumps?',
  burn: 'burns?',
});

const actionsIn = (text: string): string[] =>
  ACTIONS.filter(([, verbs]) => pattern(`\\b(?:${verbs})\\b`).test(text)).map(([name]) => name);

/** Whether the two amounts, each written `#`, are said of one event. "He has $20 and buys 4 pens" gives no price. */
function areLinked(facts: string): boolean {
  const [lead = '', between = '', trail = ''] = facts.split('#');
  if (/^ at $/.test(between) && !/^ (?:for|per) /.test(trail)) return /\b(?:buys?|bought|sells?|sold)\b/i.test(lead);
  if (/\bcosts? $/i.test(lead) && /^ in $/.test(between)) return false;
  if (!/\band\b|\. /.test(between)) return true;
  const isPriced = /\b(?:costs?|pays?|paid|charges?|weighs?|sells? for) $/i.test(between);
  const isDone = (words: string): boolean =>
    /\b(?!(?:is|was|has|as|its|his)\b)(?:[a-z]+(?:s|ed)|ran|read|drove|made|paid|bought|sold|took)(?: for)? $/i.test(
      words,
    );
  const actions = actionsIn(facts);
  return (isPriced || (isDone(lead) && isDone(between))) && !(actions.includes('earn') && actions.includes('trade'));
}

/** Whether the facts give one rate, and the question is about that rate. `count` matches an amount. */
export function isOneRate(facts: string, question: string, count: string): boolean {
  const [told, asked] = [actionsIn(facts), actionsIn(question)];
  const isPay = told.includes('earn') && /\b(?:rate of|hourly|his|her) pay\b/i.test(question);
  const resells = /\b(?:buys?|bought)\b/i.test(facts) && /\bsells?\b/i.test(question);
  return (
    (told.length === 0 || isPay || asked.every((action) => told.includes(action))) &&
    !resells &&
    !hasTwoPeople(`${facts} ${question}`) &&
    areLinked(facts.replace(new RegExp(count, 'gi'), '#'))
  );
}
