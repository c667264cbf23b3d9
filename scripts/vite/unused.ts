/** Modules that a package imports but never uses here, and the names that it takes from them. */
export const UNUSED = [
  // The tokenizers import tensors, a model hub and chat templates.
  {
    inPackage: 'xenova',
    filter: /^(\.\/utils\/(hub|tensor)\.js|@huggingface\/jinja)$/,
    names: ['Tensor', 'Template', 'getModelJSON'],
  },
  // TensorFlow.js's loading and saving of its own models, and its string hash, load as side effects.
  {
    inPackage: 'tfjs-core',
    filter: /\/(register_optimizers|indexed_db|local_storage|http|browser_files|hash_util)$/,
    names: [
      ...['registerOptimizers', 'fingerPrint64', 'hexToLong', 'browserFiles'],
      ...['BrowserIndexedDB', 'BrowserIndexedDBManager'],
      ...['BrowserLocalStorage', 'BrowserLocalStorageManager'],
      ...['browserHTTPRequest', 'http', 'isHTTPScheme'],
    ],
  },
].map(({ names, ...where }) => ({
  ...where,
  /** The module that stands in for each. */
  contents: names.map((name) => `export function ${name}() {}`).join('\n'),
}));
