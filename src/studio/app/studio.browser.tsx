import { render } from 'preact';
import { takeTokenFromAddress } from './api.js';
import { recall } from './drafts.js';
import { Studio } from './studio.js';

takeTokenFromAddress();
const edited = recall('sheet');
render(<Studio restored={edited ? JSON.parse(edited) : undefined} />, document.body);
