// Stands in for Intl.Segmenter in the command's bundle. Inquirer's packages make one as they load,
// which costs milliseconds and a megabyte that a game in plain letters never needs.
export class LazySegmenter {
  #options;
  #segmenter;

  constructor(...options) {
    this.#options = options;
  }

  segment(text) {
    const { Segmenter } = Intl;
    this.#segmenter ??= new Segmenter(...this.#options);
    return this.#segmenter.segment(text);
  }
}
