/** Draws one tournament's choices. What the run has yet to meet comes first, so that even a short run meets it all. */
export function chooser({ random, counts }) {
  counts.add('tournament planned');
  const turn = counts.of('tournament planned') - 1;
  const isOwed = (feature) => counts.of(feature) === 0;
  return {
    wants: (feature, chance) => isOwed(feature) || random.chance(chance),

    /** Of `[weight, feature]` pairs that exclude each other. Tournaments take those that are owed in turn. */
    oneOf(choices) {
      const owed = choices.map(([, feature]) => feature).filter((feature) => feature && isOwed(feature));
      return owed.length > 0 ? owed[turn % owed.length] : random.weighted(choices);
    },
  };
}
