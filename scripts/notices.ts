import fs from 'fs-extra';

function noticeOf(folder: string): string {
  const { name, version, license, author } = fs.readJsonSync(`${folder}/package.json`);
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copyright)/i.test(file));
  const texts = files.map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but has no licence.`);
  return [
    `${name} ${version} (${license})`,
    ...(texts.length ? texts : [`By ${author?.name ?? author}.`]),
  ].join('\n\n');
}

/** The licence notices of every package that these files came from. */
export function noticesFor(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map(noticeOf);
  return `${['This package includes the following software and data.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
