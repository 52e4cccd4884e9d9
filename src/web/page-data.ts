/** Reads the JSON that the command put into the page. `key` tells this page's runs from another's. */
export function pageData<Data>(): Data & { readonly key: string } {
  return JSON.parse(document.getElementById('data')?.textContent ?? '');
}

export const root = document.getElementById('root') as HTMLElement;
