export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the address after this returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
