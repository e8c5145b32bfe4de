import { useState } from 'preact/hooks';

// Storage may be switched off or full. The studio then works on, but forgets at a reload.
export function recall(name: string): string {
  try {
    return sessionStorage.getItem(`stepwise.${name}`) ?? '';
  } catch {
    return '';
  }
}

/** Says whether there was room. */
export function remember(name: string, text: string): boolean {
  try {
    sessionStorage.setItem(`stepwise.${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/** Typed text that outlasts a reload of this browser tab. Never use it for the key. */
export function useDraft<Text extends string = string>(name: string, usual = ''): [Text, (text: Text) => void] {
  const [text, setText] = useState(() => (recall(name) || usual) as Text);
  const change = (typed: Text): void => {
    remember(name, typed);
    setText(typed);
  };
  return [text, change];
}
