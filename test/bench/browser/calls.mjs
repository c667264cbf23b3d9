// Calls from the page to a worker, one at a time.

export function answerCalls(methods) {
  self.onmessage = async ({ data: { name, args } }) => {
    try {
      postMessage({ value: await methods[name](...args) });
    } catch (error) {
      postMessage({ error: String(error?.stack ?? error) });
    }
  };
}

export function connect(url) {
  const worker = new Worker(url, { type: 'module' });
  return {
    call: (name, ...args) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) =>
          data.error ? reject(new Error(data.error)) : resolve(data.value);
        worker.onerror = ({ message }) => reject(new Error(`${url}: ${message}`));
        worker.postMessage({ name, args });
      }),
    close: () => worker.terminate(),
  };
}
