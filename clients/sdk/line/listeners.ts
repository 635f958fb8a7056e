type Listener<Payload> = (payload: Payload) => unknown;
type ListenerSets<Events> = { readonly [Name in keyof Events]: Set<Listener<Events[Name]>> };

/** A listener that throws or rejects is reported as an `error`, and never keeps the others from hearing. */
export class Listeners<Events extends { readonly error: unknown }> {
  readonly #byName: ListenerSets<Events>;

  /** Takes an empty set for each event. */
  constructor(byName: ListenerSets<Events>) {
    this.#byName = byName;
  }

  add<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    // Plain JavaScript can misspell a name, and would wait for ever.
    if (!Object.hasOwn(this.#byName, name)) {
      const known = Object.keys(this.#byName).join(', ');
      throw new TypeError(`There is no event "${String(name)}". The events are ${known}.`);
    }
    const listeners = this.#byName[name].add(listener);
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    const listeners = [...this.#byName[name]];
    if (name === 'error' && listeners.length === 0) console.error(payload);
    for (const listener of listeners) void this.#call(name, () => listener(payload));
  }

  async #call(name: keyof Events, listener: () => unknown): Promise<void> {
    try {
      await listener();
    } catch (error) {
      if (name === 'error') console.error(error);
      else this.emit('error', error);
    }
  }
}
