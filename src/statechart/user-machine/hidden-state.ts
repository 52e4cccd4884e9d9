// What a machine's code may depend on, beside its snapshot, as far as its text tells.

const CHANGE = String.raw`\s*(?:\+\+|--|(?:[-+*/%|&^]|\|\||&&|\?\?)?=(?![=>]))`;
const CHANGE_INSIDE = String.raw`(?:\.\w+|\[[^\]]*\])*\.(?:push|pop|shift|unshift|splice|sort|reverse|add|set|delete|clear|next)\(|(?:\.\w+|\[[^\]]*\])+${CHANGE}`;
const OUTSIDE =
  /\b(globalThis|window|document|localStorage|sessionStorage|navigator)\b(?=\s*[.[?])|\btypeof (?:window|document|navigator|process)\b|(?:import\.|\$)meta\.env|\bprocess\.(?!env|std)\w+|from ['"](?:node:)?(?:fs|os|crypto|process|child_process)\b/;

const LATER = /\bawait\b|\.then\(|\b(?:queueMicrotask|setTimeout|setInterval)\(/;
const COMMENT_OR_TEXT =
  /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*|from ['"][^'"\n]*['"]|(['"])(?:\\.|(?!\1)[^\\\n])*\1|`(?:\\.|[^\\`])*`/gm;

/** Removes comments and strings, except for module names and the code inside templates. */
const bare = (code: string): string =>
  code.replace(COMMENT_OR_TEXT, (part) => {
    if (part.startsWith('`')) return `(${part.match(/(?<=\$\{)[^}]*/g) ?? "''"})`;
    return part.startsWith('from') ? part : part.startsWith('/') ? '' : "''";
  });

/** A field of the context or the event, or an object's key, names nothing in the module. */
const withoutFields = (code: string): string =>
  code.replace(/(?<=\b(?:context|event))(?:\??\.\w+)+|(?<=[{,]\s{0,40})\w+\s*:/g, '');
const wordsOf = (code: string): string[] => code.match(/[A-Za-z_$][\w$]*/g) ?? [];

interface Statement {
  readonly names: readonly string[];
  readonly text: string;
}

/** A module's declarations and imports, each from the start of its line to the next. */
function statementsIn(source: string): Statement[] {
  return source.split(/^(?=[A-Za-z])|(?<=; ?)(?=(?:export|let|var|const) (?!.*\}))/m).flatMap((text) => {
    const [, imported, declared] =
      /^import (.*?)from|^(?:export )?(?:async )?(?:let|var|const|function\*?|class) ([\w$]+|[[{][^=]*)/s.exec(
        text,
      ) ?? [];
    const others = /^(?:export )?(let|var) /.test(text)
      ? (text.match(/(?<=, ?)[\w$]+(?= ?[=,;])/g) ?? [])
      : [];
    return { names: [...wordsOf(imported ?? declared ?? ''), ...others], text };
  });
}

/** The statements that the code names, and those that they name in turn. */
function reachedFrom(code: string, source: string): Statement[] {
  const statements = statementsIn(source);
  const words = new Set(wordsOf(withoutFields(code)));
  const reached = new Set<Statement>();
  for (const word of words) {
    for (const statement of statements.filter(({ names }) => names.includes(word))) {
      reached.add(statement);
      for (const inner of wordsOf(withoutFields(statement.text))) words.add(inner);
    }
  }
  return [...reached];
}

const asWord = (name: string): string => String.raw`(?<![\w$.])${name.replaceAll('$', '\\$')}(?![\w$])`;

/** Whether code gives a name a new value, or changes what it holds. Its declaration is no change. */
function changes(code: string, name: string, isVariable = true): boolean {
  const word = asWord(name);
  const rest = code.replace(new RegExp(String.raw`\b(?:let|var|const) ${word}(?::[^=;]*)?\s*=`), '');
  const change = isVariable ? `${CHANGE}|${CHANGE_INSIDE}` : CHANGE_INSIDE;
  return new RegExp(String.raw`${word}(?:${change})|(?:\+\+|--|Object\.assign\(|\bdelete )${word}`).test(
    rest,
  );
}

/** Whether code changes an object that it was handed, and did not make itself. */
function changesAnother(code: string): boolean {
  const made = (name: string): RegExp =>
    new RegExp(
      String.raw`\b(?:let|var|const) ${asWord(name)}[^=;]*= ?(?:[[{]|new |structuredClone\(|[\w.]+\.(?:slice|map|filter|concat)\()`,
    );
  return [...new Set(wordsOf(code))].some((name) => changes(code, name, false) && !made(name).test(code));
}

/** Whether a function has that name as a variable or a parameter of its own. */
function declares(code: string, name: string): boolean {
  const word = asWord(name);
  return new RegExp(
    String.raw`\b(?:let|var|const)\b[^;]*${word}|${word}[^()]*\)\s*(?:=>|\{)|${word} ?=>`,
  ).test(code);
}

/**
 * Says what the machine's functions depend on that is not in its snapshot, or null if nothing was seen.
 * `source` is its modules' text, where there is any, in which the helpers that they call are looked up.
 */
export function hiddenStateIn(functions: readonly string[], source = ''): string | null {
  const own = functions.map(bare);
  const text = bare(source);
  const reached = reachedFrom(own.join('\n'), text);
  const all = [...own, ...reached.map((one) => one.text)];
  const mutates = all.some(changesAnother);
  const variable =
    reached.flatMap((one) =>
      one.names.filter((name) => changes(text, name, !/^(export )?const /.test(one.text))),
    )[0] ??
    own.flatMap((code) =>
      [...new Set(wordsOf(code))].filter((name) => changes(code, name) && !declares(code, name)),
    )[0] ??
    // A function that hands out another may keep a variable for it.
    reached.find((one) => /\b(let|var)\b.*\breturn (\([^()]*\) ?=>|function\b)/s.test(one.text))?.names[0] ??
    // An object of the module may be the one that is changed, under another name.
    reached.find((one) => mutates && /^(export )?(const|let|var) [^=]*= ?([[{]|new |[\w.]+\()/.test(one.text))
      ?.names[0];
  if (variable) return `"${variable}", which can change outside its context`;
  if (all.some((code) => LATER.test(code) && (changesAnother(code) || code.includes('.send('))))
    return 'what an action does later, after an await or a real timer';
  const [outside] = OUTSIDE.exec(all.join('\n')) ?? [];
  return outside
    ? `the environment (${outside.replace(/^from .|^typeof /, '').replace('$', 'import.')})`
    : null;
}
