// Starts a long lesson, whose program and player are deflated to keep the page small. The page's policy names the
// player by its hash, so nothing else can run.
import { inflateSync } from 'fflate';

const packed = document.getElementById('packed');
if (packed) {
  const bytes = Uint8Array.from(atob(packed.innerHTML), (sign) => sign.charCodeAt(0));
  const [program = '', player = ''] = new TextDecoder().decode(inflateSync(bytes)).split('\0');
  packed.id = 'program';
  packed.textContent = program;
  document.body.append(Object.assign(document.createElement('script'), { text: player }));
}
