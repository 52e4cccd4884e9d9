import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { ProblemError } from '../../../game/problem.js';
import { excerpt, messageOf } from '../../../game/text.js';
import type { Collector } from '../../collector.js';
import { checkNesting, type Reading } from '../../layout.js';
import type { Source } from '../source.js';

function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  );
}

function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

/** Counted before parsing, since the parser recurses. */
function depthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [, closes, isEmpty] of text.matchAll(/<(\/?)[^!?<>][^<>]*?(\/?)>/g)) {
    depth += closes ? -1 : isEmpty ? 0 : 1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function parse(text: string): XmlElement | null {
  try {
    return parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root;
  } catch (error) {
    const detail = excerpt(messageOf(error).split('\n')[0] ?? '', 100);
    throw new ProblemError({ code: 'broken', facts: { format: 'XML', line: null, detail } });
  }
}

function readKvtml(root: XmlElement, into: Collector): void {
  const title = childOf(childOf(root, 'information'), 'title')?.text ?? root.attributes.title ?? null;
  const locale = childOf(childOf(childOf(root, 'identifiers'), 'identifier'), 'locale')?.text;
  if (locale?.trim()) into.setLanguage(locale);
  for (const entry of childrenOf(childOf(root, 'entries'), 'entry')) {
    const [first, second] = childrenOf(entry, 'translation');
    const clue = childOf(first, 'comment')?.text || childOf(second, 'text')?.text;
    into.add(null, childOf(first, 'text')?.text ?? '', clue ?? null, title);
  }
  // Version 1 of the format.
  for (const entry of childrenOf(root, 'e'))
    into.add(null, childOf(entry, 'o')?.text ?? '', childOf(entry, 't')?.text ?? null, title);
}

export function kvtml({ text }: Source): Reading | null {
  if (!/^\s*<(\?xml|!doctype|!--|kvtml|html|(?![biu]>|li>|[uo]l>|p>|h\d>)\w+[^<>]*>\s*<)/i.test(text))
    return null;
  const isKvtml = text.slice(0, 4096).includes('<kvtml');
  if (!isKvtml) throw new ProblemError({ code: 'not-a-list', facts: { kind: 'markup' } });
  checkNesting(depthOf(text));
  const root = parse(text);
  return root && { layout: 'KVTML', reason: 'it has a kvtml element', read: (into) => readKvtml(root, into) };
}
