/** Hands the user a file. The browser makes its name safe. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it only after asking where it should go.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadRecord = (game: string, record: string): void =>
  download(`${game}.jsonl`, 'application/x-ndjson', record);
