// What a machine's code may depend on, beside its snapshot, as far as its text tells.

const CHANGE = String.raw`\s*(?:\+\+|--|(?:[-+*/%|&^]|\|\||&&|\?\?)?=(?![=>]))`;
const CHANGE_INSIDE = String.raw`(?:\.\w+|\[[^\]]*\])*\.(?:push|pop|shift|unshift|splice|sort|reverse|add|set|delete|clear|next)\(|(?:\.\w+|\[[^\]]*\])+${CHANGE}`;
const OUTSIDE =
  /\b(globalThis|window|document|localStorage|sessionStorage|navigator)\b(?=\s*[.[?])|\bprocess\.(?!env|std)\w+|from ['"](?:node:)?(?:fs|os|crypto|process|child_process)\b/;

const withoutComments = (code: string): string => code.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm, '');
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
  const words = new Set(wordsOf(code));
  const reached = new Set<Statement>();
  for (const word of words) {
    for (const statement of statements.filter(({ names }) => names.includes(word))) {
      reached.add(statement);
      for (const inner of wordsOf(statement.text)) words.add(inner);
    }
  }
  return [...reached];
}

const asWord = (name: string): string => String.raw`(?<![\w$.])${name.replaceAll('$', '\\$')}(?![\w$])`;

/** Whether code gives a name a new value, or changes what it holds. Its declaration is no change. */
function changes(code: string, name: string): boolean {
  const word = asWord(name);
  const rest = code.replace(new RegExp(String.raw`\b(?:let|var|const) ${word}(?::[^=;]*)?\s*=`), '');
  return new RegExp(
    String.raw`${word}(?:${CHANGE}|${CHANGE_INSIDE})|(?:\+\+|--|Object\.assign\()${word}`,
  ).test(rest);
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
  const own = functions.map(withoutComments);
  const text = withoutComments(source);
  const reached = reachedFrom(own.join('\n'), text);
  const variable =
    reached.flatMap(({ names }) => names).find((name) => changes(text, name)) ??
    own.flatMap((code) =>
      [...new Set(wordsOf(code))].filter((name) => changes(code, name) && !declares(code, name)),
    )[0] ??
    // A function that hands out another may keep a variable for it.
    reached.find((one) => /\b(let|var)\b.*\breturn (\([^()]*\) ?=>|function\b)/s.test(one.text))?.names[0];
  if (variable) return `"${variable}", which changes outside its context`;
  const [outside] = OUTSIDE.exec([...own, ...reached.map((one) => one.text)].join('\n')) ?? [];
  return outside ? `the environment (${outside.replace(/^from ./, '')})` : null;
}
