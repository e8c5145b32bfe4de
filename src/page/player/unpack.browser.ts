// Starts a long lesson, whose program and player, and perhaps style and steps, are deflated to keep the page small.
// The page's policy names the player and the style by their hashes, so nothing else can run.
import { inflateSync } from 'fflate';

const packed = document.getElementById('packed');
if (packed) {
  const bytes = Uint8Array.from(atob(packed.innerHTML), (sign) => sign.charCodeAt(0));
  const [program = '', player = '', style, steps = ''] = new TextDecoder().decode(inflateSync(bytes)).split('\0');
  if (style) {
    document.head.append(Object.assign(document.createElement('style'), { textContent: style }));
    (document.querySelector('article') as HTMLElement).innerHTML = steps;
  }
  packed.id = 'program';
  packed.textContent = program;
  document.body.append(Object.assign(document.createElement('script'), { text: player }));
}
