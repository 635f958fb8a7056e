import { sum } from '../../../domain/sum.ts';

/** Dollars for a million of each, in us-east-1 in December 2026. */
const PRICES = {
  messages: 1,
  /** $0.09 a GB, to the internet. */
  sentBytes: 0.09e6 / 2 ** 30,
  connectionMinutes: 0.25,
  invocations: 0.2,
  /** At 1 GB on arm64. */
  lambdaSeconds: 13.3334,
  readUnits: 0.125,
  writeUnits: 0.625,
  queueRequests: 0.4,
};

export const METERS = Object.keys(PRICES);

export const unitsOf = (bytes, unitKb) => Math.max(1, Math.ceil(bytes / (unitKb * 1024)));

/** What is assumed of Lambda's time: this much of its own, and this much for each call to AWS in sequence. */
const [OWN_MS, CALL_MS] = [5, 10];

export const lambdaSeconds = (callsInSequence) => (OWN_MS + CALL_MS * callsInSequence) / 1000;

/** One message in and six out, with as many bytes as Tapis sent, and one invocation that reads, writes and pushes. */
export const floorBeside = ({ sentBytes }) => ({
  messages: 7,
  sentBytes,
  invocations: 1,
  lambdaSeconds: lambdaSeconds(3),
  readUnits: 1,
  writeUnits: 1,
});

/** Given what one action uses of a meter, what a million cost. */
export const dollarsFor = (meter, usage) => PRICES[meter] * (usage[meter] ?? 0);
export const dollars = (usage) => sum(METERS, (meter) => dollarsFor(meter, usage));
