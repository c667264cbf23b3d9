import vue from '@vitejs/plugin-vue';
import { gradelet } from 'gradelet/vite';
import { defineConfig } from 'vite';

// Without this, Vue takes the tag for a component of its own.
const compilerOptions = { isCustomElement: (tag) => tag === 'short-answer' };

export default defineConfig({ plugins: [vue({ template: { compilerOptions } }), gradelet()] });
