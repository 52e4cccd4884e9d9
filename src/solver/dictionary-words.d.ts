/** Lists of words, one a line. The build makes the module that `#dictionary` names. */
declare const words: {
  readonly common: string;
  readonly rare: string;
  /** A digit for each common word, and then for each rare one. Each step up halves the word's weight. */
  readonly rarities: string;
  /** The words that are fit to deal, and those that are never named on a screen. */
  readonly familiar: string;
  readonly offensive: string;
  /** The words of the shipped banks and the daily words, by language. */
  readonly shipped: Readonly<Record<string, string>>;
};
export default words;
