import { extname } from 'node:path';
import type { ELK } from 'elkjs';
import fs from 'fs-extra';
import { layOut, TooLarge } from '../../draw/best-layout.js';
import { type Diagram, diagramOf, lineages } from '../../draw/diagram.js';
import { toDot } from '../../draw/export/dot.js';
import { toMermaid } from '../../draw/export/mermaid.js';
import { toPlantUml } from '../../draw/export/plantuml.js';
import { toSvg } from '../../draw/svg.js';
import { UsageError } from '../../errors.js';
import type { Chart } from '../../model/chart.js';
import { writeOutputs } from '../../node/files/output-files.js';
import { note, printLines, showProgress, stdout, toJson } from '../../node/output.js';
import type { WrittenPage } from '../../page-contents.js';
import { unknown } from '../../scenario/syntax.js';
import { count } from '../../text.js';
import { type BuiltInMachine, required } from '../built-in.js';
import { type OpenedTools, withTools } from '../open.js';
import { CHART_FORMATS, type ChartFormat } from './formats.js';

interface ChartOptions {
  machine?: string;
  format?: ChartFormat;
  output?: string;
  force?: boolean;
  withImports?: boolean;
  collapsed?: boolean;
  state?: string;
  watch?: boolean;
  port?: number;
}

/** The size of a slide, at a scale that keeps the labels easy to read. */
const ROOM = { width: 1200, height: 800 };

function diagramFor(chart: Chart, { state, collapsed }: ChartOptions): Diagram {
  if (state === undefined) return diagramOf(chart, { isOverview: collapsed });
  const paths = chart.states.map(({ id }) => id);
  if (!paths.includes(state)) throw new UsageError(unknown('state', state, paths));
  const around = lineages(chart)(state).map((id) => [id, true]);
  return diagramOf(chart, {
    inside: [state],
    ...(collapsed && { isOverview: true, opened: Object.fromEntries(around) }),
  });
}

function jsonOf(chart: Chart, options: ChartOptions): string {
  const { states, arrows } = diagramFor(chart, options);
  const drawn = new Set(
    [...states, ...states.flatMap(({ rows }) => rows), ...arrows.flatMap(({ labels }) => labels)].map(
      ({ id }) => id,
    ),
  );
  const isKept = ({ id }: { id: string }): boolean => options.state === undefined || drawn.has(id);
  return toJson(
    { ...chart, states: chart.states.filter(isKept), transitions: chart.transitions.filter(isKept) },
    2,
  );
}

async function html(
  tools: OpenedTools,
  options: ChartOptions,
  builtIn?: BuiltInMachine,
): Promise<WrittenPage> {
  if (options.machine === undefined || !tools.project) return required(builtIn).page(options);
  return (await import('./page.js')).machinePage(options.machine, await tools.project(), options.withImports);
}

async function watch(
  { machine, port = 0, ...options }: ChartOptions,
  builtIn?: BuiltInMachine,
): Promise<void> {
  if (machine === undefined)
    throw new UsageError(`chart --watch goes with --machine. ${required(builtIn).watchAdvice}`);
  const other = (['output', 'state', 'collapsed'] as const).find((name) => options[name] !== undefined);
  if (other || (options.format ?? 'html') !== 'html')
    throw new UsageError(`--watch serves the page, so it does not go with --${other ?? 'format'}.`);
  printLines([await (await import('./watch-machine.js')).watchMachine(machine, port)]);
  note(`The page at that address follows each save of ${machine}. Ctrl-C ends this.`);
}

async function draw(
  format: Exclude<ChartFormat, 'html'>,
  tools: OpenedTools,
  options: ChartOptions,
): Promise<string> {
  if (format === 'scxml') {
    const { text, notes } = await tools.scxml();
    for (const line of notes) note(line);
    return text;
  }
  const chart = await tools.chart();
  if (format === 'json') return jsonOf(chart, options);
  const diagram = diagramFor(chart, options);
  if (format !== 'svg') return { mermaid: toMermaid, plantuml: toPlantUml, dot: toDot }[format](diagram);
  // The package's types give its class one `default` too many.
  const Elk = (await import('elkjs')).default as unknown as new () => ELK;
  const states = count(diagram.states.length - 1, 'state');
  try {
    return toSvg(
      await layOut(diagram, new Elk(), ROOM, (attempt) =>
        showProgress(`Laying out ${states}, try ${attempt}...`),
      ),
    );
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    throw new Error(
      `${error.message} Draw a part with --state, or the top level with --collapsed, or use --format dot.`,
    );
  } finally {
    showProgress('');
  }
}

function formatOf({ format, output }: ChartOptions): ChartFormat {
  if (format || output === undefined) return format ?? 'mermaid';
  const formats = Object.entries(CHART_FORMATS);
  const [found] = formats.find(([, { endings }]) => endings.includes(extname(output).toLowerCase())) ?? [];
  if (found) return found as ChartFormat;
  throw new UsageError(
    `End the name in ${formats.map(([, { endings }]) => endings[0]).join(', ')}, or give --format.`,
  );
}

/** The command `chart`. */
export async function chart(options: ChartOptions, builtIn?: BuiltInMachine): Promise<void> {
  if (options.watch) return watch(options, builtIn);
  if (options.port !== undefined) throw new UsageError('--port goes with --watch.');
  const { output, force } = options;
  const format = formatOf(options);
  if (options.collapsed && ['html', 'json', 'scxml'].includes(format))
    throw new UsageError('--collapsed goes with mermaid, svg, plantuml or dot.');
  if (options.state !== undefined && ['html', 'scxml'].includes(format))
    throw new UsageError('--state goes with mermaid, svg, plantuml, dot or json.');
  await withTools(options, builtIn, async (tools) => {
    const { text, holds } =
      format === 'html'
        ? await html(tools, options, builtIn)
        : { text: await draw(format, tools, options), holds: [] };
    if (output === undefined) return void stdout().write(`${text}\n`);
    writeOutputs(new Map([[output, `${text}\n`]]), {
      inputs: [...tools.inputs, ...holds, ...(builtIn?.filesInUse(options) ?? [])],
      force,
      mayReplace: (path) => CHART_FORMATS[format].signature.test(fs.readFileSync(path, 'utf8')),
    });
    note(`Wrote ${output}${holds.length > 0 ? `, which holds ${holds.join(', ')}` : ''}`);
  });
}
