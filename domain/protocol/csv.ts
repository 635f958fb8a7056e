/** Options for csv-stringify. Excel needs the mark to read UTF-8, and would run a name such as `=1+1`. */
export const FOR_SPREADSHEETS = {
  header: true,
  bom: true,
  escape_formulas: true,
  // Where the separator is a semicolon, one in an unquoted name would start a cell of its own.
  quoted_match: /;/,
  record_delimiter: 'windows',
} as const;
