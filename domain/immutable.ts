/** Read-only all the way down, for types inferred from a schema. */
export type Immutable<T> = T extends readonly (infer Element)[]
  ? readonly Immutable<Element>[]
  : T extends object
    ? { readonly [Key in keyof T]: Immutable<T[Key]> }
    : T;

/** A copy that nobody else has seen yet, whose own fields may still be set. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A writable copy that must name every field, optional ones too, so that it cannot drop a new one. */
export type Copy<T> = { -readonly [Key in keyof Required<T>]: T[Key] };
