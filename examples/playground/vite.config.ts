import { gradelet } from 'gradelet/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [gradelet({ models: ['distilroberta', 'jmd', 'multilingual'] })],
});
