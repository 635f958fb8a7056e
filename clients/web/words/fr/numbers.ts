export const n = new Intl.NumberFormat('fr').format;
export const place = (rank: number) => (rank === 1 ? '1er' : `${rank}e`);
export const cards = (count: number) => (count === 1 ? '1 carte' : `${count} cartes`);
