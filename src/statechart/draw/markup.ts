/** Makes text safe between tags, and inside a quoted attribute, in XML and HTML alike. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]|\p{Cs}/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Writes an element. `content` must already be escaped. */
export function tag(name: string, attributes: Attributes, ...content: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ''
      : ` ${key}="${typeof value === 'number' ? Math.round(value * 10) / 10 : escapeMarkup(value)}"`,
  );
  return content.length > 0
    ? `<${name}${pairs.join('')}>${content.join('')}</${name}>`
    : `<${name}${pairs.join('')}/>`;
}
