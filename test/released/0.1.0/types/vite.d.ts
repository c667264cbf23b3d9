import type { Plugin } from 'vite';
declare function gradelet({ models }?: GradeletPluginOptions): Plugin;
interface GradeletPluginOptions {
  models?: string[];
}
export { gradelet, GradeletPluginOptions };
