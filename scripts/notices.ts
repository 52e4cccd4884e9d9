import fs from 'fs-extra';

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = fs.readJsonSync(`${folder}/package.json`);
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copyright)/i.test(file));
  const texts = files.map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but has no licence.`);
  // The Eclipse Public License, which is ELK's, asks that the source can be found.
  const source = license?.includes('EPL') ? [`Its source is at ${repository.url}`] : [];
  // This package comes as one file, with other people's packages inside it.
  if (name === '@babel/standalone') texts.push(fs.readFileSync('scripts/babel-notices.txt', 'utf8').trim());
  return [
    `${name} ${version} (${license})`,
    ...source,
    ...(texts.length ? texts : [`By ${author?.name ?? author}.`]),
  ].join('\n\n');
}

/** The licence notices of every package that these files came from. */
export function noticesFor(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map(noticeOf);
  return `${['This includes the following software and data.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
