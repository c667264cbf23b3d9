// What a bundler keeps of the package for a page that imports only this.

export { createGrader } from '../../../dist/lib/index.js';
