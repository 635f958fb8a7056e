const ENDINGS = ['th', 'st', 'nd', 'rd'];

export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ENDINGS[place % 10]) || 'th'}`;
}
