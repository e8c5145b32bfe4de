export type Rules = Record<never, never>;
export type Slips = never;
export type Reasons = Record<never, never>;
export type Conventions = never;
