// The marker travels gzipped, at under half its size. The page's policy admits it by its hash.
import { unpack } from './unpack.js';

unpack(document.getElementById('marker')?.textContent ?? '').then((text) => {
  document.body.append(Object.assign(document.createElement('script'), { text }));
});
