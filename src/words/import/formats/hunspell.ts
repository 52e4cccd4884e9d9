import type { ListReader } from '../../layout.js';
import { eachLine } from '../../lines.js';
import { hasExtension, type Source } from '../source.js';
import { some } from '../traits.js';

/** A stem with one of these flags is no word by itself. */
const NO_WORD = ['FORBIDDENWORD', 'NEEDAFFIX', 'PSEUDOROOT', 'ONLYINCOMPOUND'];

export function hunspell({ text, sample: [first, ...rest], options }: Source): ListReader | null {
  const hasCount = /^\s*\d+\s*(#.*|\t.*)?$/.test(first?.text ?? '');
  const hasFlags = some(rest, (line) => /^\S+\/\S+/.test(line.text));
  if (!(hasExtension(options, 'dic') ? hasCount || hasFlags : hasCount && hasFlags)) return null;

  const settings = (name: string): string[] =>
    Array.from(
      (options.affixes ?? '').matchAll(new RegExp(`^${name}[ \\t]+(\\S+)`, 'gm')),
      ([, value = '']) => value,
    );
  const barred = NO_WORD.flatMap(settings);
  const aliases = settings('AF');
  const [kind] = settings('FLAG');
  const [language] = settings('LANG');
  const oneFlag = kind === 'long' ? /../g : kind === 'num' ? /\d+/g : /./gu;
  // The first AF line is their count, so an alias's number is its place.
  const isBarred = (flags: string): boolean =>
    (aliases[Number(flags)] ?? flags).match(oneFlag)?.some((flag) => barred.includes(flag)) ?? false;

  const read: ListReader['read'] = (into) => {
    if (language) into.setLanguage(language);
    eachLine(text, ({ text: line, number }) => {
      if (hasCount && number === first?.number) return into.mention(number, line, 'it is a count');
      if (/^[\t#/]|^ /.test(line)) return;
      const [word = '', flags] = (line.split(/\t| \w\w:/, 1)[0] ?? '').split(/(?<!\\)\//, 2);
      if (flags && isBarred(flags.trim())) into.skip(number, line, 'its .aff file says that it is no word');
      else into.add(number, word.replaceAll('\\/', '/'));
    });
  };
  return { kind: 'hunspell', reason: 'it has a count, then words with /flags', read };
}
