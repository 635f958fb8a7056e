/** The number and colour by which one of two boards is known, wherever it is spoken of. */
export function BoardMark({ board, name }: { readonly board: number; readonly name: string }) {
  return (
    <span class={`board-mark board-${board + 1}`} role="img" aria-label={name} title={name}>
      {board + 1}
    </span>
  );
}
