import fs from 'fs-extra';

function noticeOf(folder: string): string {
  const { name, version, license, repository } = fs.readJsonSync(`${folder}/package.json`);
  const own = fs
    .readdirSync(folder)
    .flatMap((file) => (/^(licen[cs]e|copyright)/i.test(file) ? `${folder}/${file}` : []));
  // Some packages ship without their licence, or with other people's code inside them.
  const files = [...own, `scripts/licences/${name}.txt`].filter((file) => fs.existsSync(file));
  if (files.length === 0) throw new Error(`${name} is bundled, so put its licence in scripts/licences.`);
  // The Eclipse Public License, which is ELK's, asks that the source can be found.
  const source = license?.includes('EPL') ? [`Its source is at ${repository.url}`] : [];
  const texts = files.map((file) => fs.readFileSync(file, 'utf8').trim());
  return [`${name} ${version} (${license})`, ...source, ...texts].join('\n\n');
}

/** The licence notices of every package that these files came from. */
export function noticesFor(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map(noticeOf);
  return `${['This includes the following software and data.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
