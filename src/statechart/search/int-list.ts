/** A list of 32-bit integers. A plain array takes twice the memory, and leaves garbage on the heap as it grows. */
export class IntList {
  length = 0;
  #items = new Int32Array(1024);

  push(item: number): void {
    if (this.length === this.#items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = item;
  }

  /** Gives -1 where there is no item. */
  at(index: number): number {
    return index >= 0 && index < this.length ? (this.#items[index] as number) : -1;
  }
}
