/** Every file is UTF-8 unless it starts with a byte-order mark, which is at most three bytes. */
export const BY_MARK = { defaultEncoding: 'UTF-8', maxBytes: 3 };

export const NOT_TEXT =
  'This is a binary file, not text. If it is an archive, unpack it first. If it is UTF-16, save it with a byte-order mark.';
