/** The dictionary's words, one a line. The build makes the module that `#dictionary` names. */
declare const words: { readonly all: string; readonly familiar: string };
export default words;
