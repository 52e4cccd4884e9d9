import { useState } from 'preact/hooks';
import { pageData } from './page-data.js';
import { BrowserStore } from './run/browser-store.js';

/** Keeps a value through a reload of this page, until the tab is closed. */
export const tabStore = <Value>(name: string): BrowserStore<Value> =>
  new BrowserStore('sessionStorage', `${pageData().key} ${name}`);

/** Like `useState`, but it outlasts a reload. It is null until it is first set. */
export function useStored<Value>(name: string): [Value | null, (value: Value | null) => void] {
  const [store] = useState(() => tabStore<Value | null>(name));
  const [value, setValue] = useState(() => store.recall());
  const keep = (next: Value | null): void => {
    store.keep(next);
    setValue(next);
  };
  return [value, keep];
}
