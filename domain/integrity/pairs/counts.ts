/** Past this many, a plain list takes less room than a map. */
const MOST_SPARSE = 32;
const BLOCK = 64;

/** Counts by their place in some fixed list. Most pairs meet seldom and a few very often, so it has two forms. */
export class Counts {
  #counts: Map<number, number> | Uint32Array = new Map();

  get(index: number): number {
    return (this.#counts instanceof Map ? this.#counts.get(index) : this.#counts[index]) ?? 0;
  }

  add(index: number, amount = 1): void {
    const counts = this.#counts;
    const total = this.get(index) + amount;
    if (counts instanceof Map && counts.size < MOST_SPARSE) counts.set(index, total);
    else if (counts instanceof Uint32Array && index < counts.length) counts[index] = total;
    else {
      const entries = [...this.entries(), [index, total] as const];
      const list = new Uint32Array(Math.max(...entries.map(([place]) => place)) + BLOCK);
      for (const [place, count] of entries) list[place] = count;
      this.#counts = list;
    }
  }

  /** Those that are not 0, by place. */
  entries(): (readonly [index: number, count: number])[] {
    return [...this.#counts.entries()].filter(([, count]) => count > 0).sort(([a], [b]) => a - b);
  }
}
