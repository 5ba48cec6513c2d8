/** Long enough for a slow browser to have started the download. */
const KEEP_MILLISECONDS = 60_000;

export function download(title: string, extension: string, content: string | Blob): void {
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .toLowerCase()
      .slice(0, 80) || 'grapeshot';
  // Without a byte-order mark, Excel reads a CSV file in the wrong encoding.
  const url = URL.createObjectURL(
    new Blob([extension === 'csv' ? '\ufeff' : '', content], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), {
    href: url,
    download: `${name}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MILLISECONDS);
}
