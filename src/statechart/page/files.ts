import { FileError } from '../errors.js';

export function download(name: string, text: string): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function textOf(file: File, mebibytes = 1): Promise<string> {
  if (file.size > mebibytes * 2 ** 20) throw new FileError({ code: 'too-large', facts: { mebibytes } });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8').decode(bytes);
}
