import { svelte } from '@sveltejs/vite-plugin-svelte';
import { gradelet } from 'gradelet/vite';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: [svelte({ configFile: false }), gradelet()] });
