const MAX_BYTES = 1024 * 1024;

export function download(name: string, text: string): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over this page's limit of 1 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8').decode(bytes);
}
