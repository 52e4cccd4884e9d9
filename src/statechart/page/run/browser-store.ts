/** Keeps a value in the browser's storage. If that fails, it can warn before the page is closed. */
export class BrowserStore<Value> {
  readonly #kind: 'sessionStorage' | 'localStorage';
  readonly #key: string;
  #hasFailed = false;

  constructor(kind: 'sessionStorage' | 'localStorage', key: string) {
    this.#kind = kind;
    this.#key = key;
    addEventListener('beforeunload', (event) => this.#hasFailed && event.preventDefault());
  }

  recall(): Value | null {
    try {
      return JSON.parse(window[this.#kind].getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }

  /** Calls `listener` when another tab has changed the value. */
  onChange(listener: () => void): void {
    addEventListener('storage', ({ key }) => key === this.#key && listener());
  }

  keep(value: Value, isWorthAsking = false): void {
    try {
      window[this.#kind].setItem(this.#key, JSON.stringify(value));
      this.#hasFailed = false;
    } catch {
      this.#hasFailed = isWorthAsking;
    }
  }
}
