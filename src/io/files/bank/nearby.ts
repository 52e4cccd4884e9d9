import fs from 'fs-extra';

const LIST = /\.(txt|[ct]sv|xlsx|json|kvtml|dic|md)$/i;

/** The files that look like lists and whose names contain what was typed, in the folder typed so far. */
export function listsNear(typed: string, most: number): { value: string; name: string }[] {
  const [, folder = '', part = ''] = /^(.*[/\\])?(.*)$/s.exec(typed) ?? [];
  return fs
    .readdirSync(folder || '.')
    .filter((name) => LIST.test(name) && name.toLowerCase().includes(part.toLowerCase()))
    .slice(0, most)
    .map((name) => ({ value: folder + name, name: folder + name }));
}
