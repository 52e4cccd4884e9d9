import { build, transform } from 'esbuild';
import fs from 'fs-extra';
import { bundleOf, readSources } from '../src/io/machine/sources.js';

/** In the order in which the lesson takes them. */
const EXAMPLES = ['hierarchy', 'guards', 'regions', 'history', 'timers', 'invoke'];

/** Writes the parts from which the command puts a page together. Gives the files bundled. */
export async function buildPage(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: ['play', 'machine', 'watch'].map((name) => `src/web/pages/${name}.ts`),
    outdir: 'dist/web',
    bundle: true,
    minify: true,
    metafile: true,
  });
  const sheets = await Promise.all(
    ['page', 'chart'].map((name) => fs.readFile(`src/web/pages/${name}.css`, 'utf8')),
  );
  const css = await transform(sheets.join('\n'), { loader: 'css', minify: true });
  const template = await fs.readFile('src/web/pages/page.html', 'utf8');
  await fs.writeFile(
    'dist/web/page.html',
    template.replace(/^<!--.*\n/, '').replace('<!--style-->', () => `<style>${css.code}</style>`),
  );

  const examples: string[] = [];
  for (const name of new Set([...EXAMPLES, ...fs.readdirSync('example-machines')]))
    examples.push(`${name}: ${bundleOf(await readSources(`example-machines/${name}/machine.ts`))}`);
  await fs.writeFile('dist/web/examples.js', `{${examples.join(',\n')}}`);

  // One copy serves both: it is a module to Node, and a global to a page.
  await fs.copy('node_modules/elkjs/lib/elk.bundled.js', 'dist/vendor-elkjs.cjs');
  return [...Object.keys(metafile.inputs), 'node_modules/elkjs'];
}
