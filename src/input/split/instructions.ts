import type { Inherited } from './exercise.js';
import type { Entry } from './outline.js';
import { asks, hasQuantity, lastNumberFor } from './wording.js';

const SECTION_TITLE = /^(part|section) \w+[:.][a-z ,&-]*$/i;
const ADDS_ON = /^(round|give|leave|write your|express your|assume|use)\b/i;
const SAYS_NOTHING =
  /\b(problems?|questions?|exercises?|practi[cs]e|try|homework|review|challenge|extension|examples?|warm|here|more|now)\b/i;

/** The instruction in force. It reaches the items under it until a heading, other prose, a new list or its last number. */
export class Instructions {
  private shared: Inherited = { stems: [] };
  private source?: Entry;
  private isUsed = false;
  private wasNumbered = false;
  private lastNumber = Infinity;
  private title?: string;

  constructor(private readonly onUnused: (instruction: Entry) => void) {}

  get inForce(): boolean {
    return this.shared.stems.length > 0;
  }

  begin(entry: Entry, text: string): void {
    const [standing = ''] = this.shared.stems;
    const isWaiting = this.inForce && !this.isUsed;
    const addsOn = isWaiting && ((!asks(standing) && !SECTION_TITLE.test(standing)) || ADDS_ON.test(text));
    // Words without a full stop after an instruction head a column.
    if (isWaiting && !addsOn && entry.role === 'paragraph' && /[.:]$/.test(standing) && !/[.:]$/.test(text)) return;
    if (addsOn) this.source = undefined;
    this.end();
    const isTitle =
      entry.role === 'heading' && !/[.:]$|\b(each|following|these)\b|^\w+( out| for \w| and \w+| fully)?$/i.test(text);
    if (isTitle) this.title = text;
    else this.shared = { stems: [addsOn ? `${standing} ${text}` : text], doubt: entry.doubt, figure: entry.figure };
    [this.source, this.lastNumber] = [entry, lastNumberFor(text)];
  }

  /** What this exercise inherits. */
  for({ label }: Entry): Inherited {
    const isNewList = label === '1' || (this.wasNumbered && label === undefined);
    if ((this.isUsed && isNewList) || Number(label) > this.lastNumber) this.end();
    this.wasNumbered = label !== undefined;
    this.isUsed = true;
    return { ...this.shared, title: this.title };
  }

  /** Takes note of a heading or prose. Just above an item, words that no verb of ours starts may still be its instruction. */
  pass(entry: Entry, text: string, next: Entry | undefined): void {
    if (this.isUsed || entry.role === 'heading') this.end();
    if (this.inForce || text.length > 80) return;
    if (!/^(part|section|exercise|level) \w+$/i.test(text) && text !== '') this.title = text;
    const isCommand =
      entry.role === 'paragraph' && (/\b(each|these|following)\b/i.test(text) || /^\w+( \w+){0,3}\.$/.test(text));
    if (isCommand && next?.role === 'item' && !hasQuantity(text) && !SAYS_NOTHING.test(text))
      this.shared = { stems: [], guess: text };
  }

  end(): void {
    if (this.source && !this.isUsed) this.onUnused(this.source);
    [this.shared, this.source, this.isUsed, this.lastNumber] = [{ stems: [] }, undefined, false, Infinity];
  }
}
