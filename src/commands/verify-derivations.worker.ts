export { checkFile as default } from './verify-derivations-file.js';
