/** How chips can be given away. A hand may be more than one. */
export const WAYS = ['calling', 'betting', 'folding', 'raising-and-folding'] as const;
export type Way = (typeof WAYS)[number];
