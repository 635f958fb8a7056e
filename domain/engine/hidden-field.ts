/** A constructor that returns an object makes that object its subclass's `this`. */
class Given {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is how a private field gets onto a plain object
    return target;
  }
}

/**
 * A field that no copy, comparison or JSON can see, for objects that stay plain. `Object.defineProperty` and a
 * WeakMap each cost as much as the move that made the object.
 */
export function hiddenField<Value>(): {
  set(target: object, value: Value): void;
  get(target: object): Value | undefined;
} {
  return class Holder extends Given {
    readonly #value: Value;

    private constructor(target: object, value: Value) {
      super(target);
      this.#value = value;
    }

    static set(target: object, value: Value): void {
      new Holder(target, value);
    }

    static get(target: object): Value | undefined {
      return #value in target ? target.#value : undefined;
    }
  };
}
