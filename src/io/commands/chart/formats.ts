/** Each format, and the endings of a file's name that choose it. */
export const CHART_FORMATS = {
  mermaid: ['.mmd', '.mermaid'],
  svg: ['.svg'],
  html: ['.html', '.htm'],
  json: ['.json'],
  plantuml: ['.puml', '.plantuml'],
  dot: ['.dot', '.gv'],
  scxml: ['.scxml'],
} as const;

export type ChartFormat = keyof typeof CHART_FORMATS;
