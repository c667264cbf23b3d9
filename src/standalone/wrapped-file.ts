/**
 * A page on `file://` may not fetch, but may run scripts. So `gradelet copy --standalone` writes
 * each file as `NAME.js`, a script that hands its bytes, in base64, to its own script element.
 */

const EVENT = 'gradelet-file';

export function wrapFile(base64: string): string {
  const event = `new CustomEvent('${EVENT}',{detail:'${base64}'})`;
  return `document.currentScript.dispatchEvent(${event});\n`;
}

/** The base64 of the file at `url`, or undefined if it is not there. Needs a document. */
export function readWrapped(url: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.addEventListener(EVENT, (event) => resolve((event as CustomEvent<string>).detail));
    script.onload = script.onerror = () => {
      script.remove();
      resolve(undefined);
    };
    script.src = `${url}.js`;
    document.head.append(script);
  });
}

export function toResponse(base64: string | undefined): Response {
  if (base64 === undefined) return new Response(null, { status: 404 });
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(bytes);
}
