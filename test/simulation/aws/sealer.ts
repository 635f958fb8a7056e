/** Unsigned, for the reason that the tokens are. */
export const plainSealer = {
  seal: async (claims) =>
    `e30.${Buffer.from(JSON.stringify({ room: 'simulated', ...claims })).toString('base64url')}.`,
  keys: async () => [],
};
