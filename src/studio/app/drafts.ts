import { useState } from 'preact/hooks';

// Storage may be switched off or full. The studio then works on, but forgets at a reload.
export function recall(name: string): string {
  try {
    return sessionStorage.getItem(`stepwise.${name}`) ?? '';
  } catch {
    return '';
  }
}

export function remember(name: string, text: string): void {
  try {
    sessionStorage.setItem(`stepwise.${name}`, text);
  } catch {}
}

/** Typed text that outlasts a reload of this browser tab. Never use it for the key. */
export function useDraft(name: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => recall(name));
  const change = (typed: string): void => {
    remember(name, typed);
    setText(typed);
  };
  return [text, change];
}
