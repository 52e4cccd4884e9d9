const textOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

/** Reads the JSON that the command put into the page. `key` tells this page's runs from another's. */
export function pageData<Data>(): Data & { readonly key: string } {
  return JSON.parse(textOf('data'));
}

const addresses: Record<string, string> = {};

/** Starts a Worker on code that the command put into the page. */
export function startWorker(name: string): Worker {
  addresses[name] ??= URL.createObjectURL(new Blob([textOf(name)], { type: 'text/javascript' }));
  return new Worker(addresses[name]);
}
