import { createHash } from 'node:crypto';
import ELK from 'elkjs';
import { build, transform } from 'esbuild';
import fs from 'fs-extra';
import { movesOn } from '../src/app/scenario/subject.js';
import { hangmanMachine } from '../src/machines/hangman.js';
import { collapse, graphOf } from '../src/statechart/draw/graph.js';
import { layOut } from '../src/statechart/draw/layout.js';
import { toSvg } from '../src/statechart/draw/svg.js';

/** Lays the real machine out, and writes the drawings and the two pages that show them. Gives the files bundled. */
export async function buildChart(): Promise<string[]> {
  const graph = graphOf(hangmanMachine, movesOn);
  const full = toSvg(await layOut(graph, new ELK()));
  const overview = toSvg(await layOut(collapse(graph), new ELK(), 8));
  await fs.writeFile('dist/full.svg', full);
  await fs.writeFile('dist/overview.svg', overview);

  const template = await fs.readFile('src/web/page.html', 'utf8');
  const css = await transform(await fs.readFile('src/web/page.css', 'utf8'), { loader: 'css', minify: true });
  const bundled: string[] = [];
  for (const name of ['play', 'watch']) {
    const { outputFiles, metafile } = await build({
      entryPoints: [`src/web/${name}-page.ts`],
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
    });
    const script = outputFiles[0]?.text.replaceAll('<!--', '\\x3c!--') ?? '';
    const hash = createHash('sha256').update(script).digest('base64');
    // The browser itself then refuses any request, and any script but ours.
    const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:${name === 'watch' ? "; connect-src 'self'" : ''}`;
    const parts: Record<string, string> = {
      policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
      style: `<style>${css.code}</style>`,
      script: `<script>${script}</script>`,
      overview,
      full,
    };
    await fs.writeFile(
      `dist/${name}.html`,
      template.replace(/<!--(\w+)-->/g, (slot, key: string) => parts[key] ?? slot),
    );
    bundled.push(...Object.keys(metafile.inputs));
  }
  return bundled;
}
