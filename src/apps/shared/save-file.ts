/** Hands a text to the browser's downloads. */
export function saveFile(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
