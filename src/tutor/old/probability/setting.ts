import { type Device, type Event, isNumeric, type Property } from './experiment.js';
import { readProperty } from './properties.js';

/** The trials that an event is read against. Readers add a notice where they follow a convention. */
export interface Setting {
  readonly trials: readonly Device[];
  /** False when the number of trials is being guessed from the event, which must then account for each of them. */
  readonly isCounted: boolean;
  /** "With two dice", where a bare number is their total. */
  readonly areThrownTogether: boolean;
  readonly notices: string[];
}

export type Reader = (text: string, setting: Setting) => Event | undefined;

/** The device of all the trials, if they have the same one. */
export const shared = ({ trials }: Setting): Device | undefined =>
  trials.every(({ description }) => description === trials[0]?.description) ? trials[0] : undefined;

/** A property that every trial can have, as dice of different sizes do. */
export function commonProperty(text: string | undefined, setting: Setting): Property | undefined {
  const device =
    shared(setting) ??
    (setting.trials.every(isNumeric)
      ? setting.trials.toSorted((a, b) => b.outcomes.length - a.outcomes.length)[0]
      : undefined);
  return text && device ? readProperty(text, device) : undefined;
}
