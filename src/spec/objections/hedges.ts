/** Words by which a text shows that it does not assert a statement in it. They can only excuse, never prove. */

const DENYING =
  /\b(?:no (?:real )?(?:solution|root|number|value|such)s?|not|never|neither|cannot|false\w*|untrue|wrong\w*|incorrect\w*|mistake\w*|errors?|slips?|traps?|myths?|misconceptions?|fallac\w+|paradox\w*|puzzles?|tempting|think\w*|says?|claims?|seems?|impossible|absurd|nonsense|contradict\w*|extraneous|reject\w*|fails?|suppos\w+|assum\w+|imagine|pretend|would|whether|try|trying|test\w*|guess\w*|remainder|left over)\b|n['’]t\b/i;
const SUPPOSING =
  /\b(?:if|when|whenever|where|while|until|unless|provided|let|given|cases?|either|example|instance|simpler|like|such as|make|set|put\w*|substitut\w+|check\w*|want|need)\b/i;
const NAMING_A_CASE = /(?:^|[.!?:] +)(?:for|with|at|in an?|using)\b|\b(?:at|for|with) \$?[a-z] ?=/i;

/** Whether the words may be about something that is never true. */
export const doubts = (words: string): boolean => DENYING.test(words);

/** Whether the words may be about something that is true only sometimes. */
export const supposes = (words: string): boolean => SUPPOSING.test(words) || NAMING_A_CASE.test(words) || doubts(words);

const ASIDE =
  /\b(?:suppos\w+|assum\w+|imagine|pretend|example|simpler|try|trying|test\w*|guess\w*|mistake\w*|wrong\w*|slips?|traps?|tempting|instead|what if)\b/i;

/** Whether the words say that their working is not the problem's own. */
export const setsAside = (words: string): boolean => ASIDE.test(words);
