/** Starts a worker from the assets folder. */
export function startWorker(assetsUrl: string, file: string): Worker {
  const url = new URL(file, assetsUrl);
  if (url.origin === origin) return new Worker(url, { type: 'module' });
  // A worker's script must be of the page's origin, and a sandboxed frame has none. A script of
  // one line may import it, and throws outside the promise so that the page hears of a failure.
  const script = `import(${JSON.stringify(url)}).catch(e=>setTimeout(()=>{throw e}))`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
}
