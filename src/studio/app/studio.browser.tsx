import { render } from 'preact';
import { takeTokenFromAddress } from './api.js';
import { keptSheet } from './kept-sheet.js';
import { Studio } from './studio.js';

takeTokenFromAddress();
render(<Studio restored={keptSheet()} />, document.body);
