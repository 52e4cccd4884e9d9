import { byId, element, onClick } from '../dom.js';

const MAX_BYTES = 1024 * 1024;

export function download(name: string, text: string): void {
  const link = Object.assign(element('a', ''), {
    download: name,
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

export function onFileChosen(open: (file: File) => void): void {
  const picker = byId<HTMLInputElement>('file');
  onClick('open', () => picker.click());
  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    if (file) open(file);
    picker.value = '';
  });
}

export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over this page's limit of 1 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8').decode(bytes);
}
