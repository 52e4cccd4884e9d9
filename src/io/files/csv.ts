/** CSV that a spreadsheet opens rightly, in any alphabet, with no cell taken for a formula. It needs a BOM in front. */
export async function toCsv(rows: readonly (readonly unknown[])[], delimiter = ','): Promise<string> {
  const { default: Papa } = await import('papaparse');
  // LibreOffice splits at both of these by default.
  const quotes = (cell: unknown): boolean => /[,;]/.test(String(cell));
  return `${Papa.unparse([...rows], { delimiter, quotes, escapeFormulae: /^'*[-=+@－＝＋＠]/ })}\r\n`;
}
