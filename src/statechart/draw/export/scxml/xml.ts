import { type Attributes, tag } from '../../markup.js';
import { indented } from '../parts.js';

/** An element, a comment, or a list of them. A list may still grow until it is written. */
export type Xml =
  | { readonly name: string; readonly attributes: Attributes; readonly children: Xml }
  | { readonly comment: string }
  | readonly Xml[];

export const element = (name: string, attributes: Attributes, ...children: Xml[]): Xml => ({
  name,
  attributes,
  children,
});

export function linesOf(xml: Xml): string[] {
  if ('comment' in xml)
    return [`<!-- ${xml.comment.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/-(?=-)/g, '- ')} -->`];
  if (!('name' in xml)) return xml.flatMap(linesOf);
  const { name, attributes, children } = xml;
  const [empty, inner] = [tag(name, attributes), linesOf(children)];
  if (inner.length > 0) return [empty.replace(/\/>$/, '>'), ...indented(inner), `</${name}>`];
  return ['onentry', 'onexit', 'datamodel'].includes(name) ? [] : [empty];
}
