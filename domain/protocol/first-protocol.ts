/** The closed lists of version 0.1.0's SDK. Nothing is ever added here. */
export const FIRST_PROTOCOL = {
  variant: [
    'holdem',
    'omaha',
    'five-card-draw',
    'stud',
    'omaha-hi-lo',
    'stud-hi-lo',
    'razz',
    'short-deck',
    'deuce-seven-single-draw',
    'deuce-seven-triple-draw',
    'badugi',
  ],
  limit: ['no-limit', 'pot-limit', 'fixed-limit'],
  straddle: ['off', 'optional', 'mandatory'],
};

/** Its routes, which pass over a query parameter that they do not know. Later ones refuse it. */
export const FIRST_ROUTES: ReadonlySet<string> = new Set([
  'getRoom',
  'getOpenApi',
  'getAsyncApi',
  'createGuest',
  'renewToken',
  'createTicket',
  'getMe',
  'getWallet',
  'refill',
  'createTable',
  'getTable',
  'acceptInvitation',
  'getAccount',
  'ban',
  'unban',
  'adjustWallet',
  'rebuild',
]);
