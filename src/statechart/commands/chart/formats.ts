interface Format {
  /** The file extensions that select this format. */
  readonly endings: readonly string[];
  /** Matches a file that `chart` wrote, and not other files of this format. */
  readonly signature: RegExp;
}

export type ChartFormat = 'mermaid' | 'svg' | 'html' | 'json' | 'plantuml' | 'dot' | 'scxml';

export const CHART_FORMATS: Record<ChartFormat, Format> = {
  mermaid: { endings: ['.mmd', '.mermaid'], signature: /^stateDiagram-v2\s+%% Drawn from an XState machine/ },
  svg: { endings: ['.svg'], signature: /^<svg [^>]* class="chart" [^>]*><title>The statechart/ },
  html: { endings: ['.html', '.htm'], signature: /<script type="text\/plain" id="layout-worker">/ },
  json: { endings: ['.json'], signature: /^\{\s+"root": \{\s+"id": "",\s+"parent": null,/ },
  plantuml: {
    endings: ['.puml', '.plantuml'],
    signature:
      /^@startuml\s+hide empty description\s+skinparam monochrome true\s+skinparam shadowing false\s/,
  },
  dot: {
    endings: ['.dot', '.gv'],
    signature: /^digraph statechart \{\s+graph \[compound=true, fontname=Helvetica/,
  },
  scxml: { endings: ['.scxml'], signature: /^<\?xml [^>]*>\s+<!-- Written from an XState machine/ },
};
