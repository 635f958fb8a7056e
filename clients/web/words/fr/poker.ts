import type { Rank, Suit } from '../../../../domain/cards/card.ts';
import type { Words } from '../en.ts';

const one: Record<Rank, string> = {
  2: 'deux',
  3: 'trois',
  4: 'quatre',
  5: 'cinq',
  6: 'six',
  7: 'sept',
  8: 'huit',
  9: 'neuf',
  T: 'dix',
  J: 'valet',
  Q: 'dame',
  K: 'roi',
  A: 'as',
};
const suits: Record<Suit, string> = { c: 'trèfle', d: 'carreau', h: 'cœur', s: 'pique' };
const many = (rank: Rank) => ('JQK'.includes(rank) ? `${one[rank]}s` : one[rank]);
const of = (rank: Rank) => (rank === 'A' ? 'd’as' : `de ${many(rank)}`);
const to = (rank: Rank) => (rank === 'A' ? 'à l’as' : rank === 'Q' ? 'à la dame' : `au ${one[rank]}`);

export const card: Words['card'] = (rank, suit) => `${one[rank]} de ${suits[suit]}`;

export const hands: Words['hands'] = {
  'high-card': ({ first }) => `Hauteur ${one[first]}`,
  pair: ({ first }) => `Paire ${of(first)}`,
  'two-pair': ({ first, second }) => `Double paire, ${many(first)} et ${many(second)}`,
  'three-of-a-kind': ({ first }) => `Brelan ${of(first)}`,
  straight: ({ first }) => `Quinte ${to(first)}`,
  flush: ({ first }) => `Couleur ${to(first)}`,
  'full-house': ({ first, second }) => `Full aux ${many(first)} par les ${many(second)}`,
  'four-of-a-kind': ({ first }) => `Carré ${of(first)}`,
  'straight-flush': ({ first }) => `Quinte flush ${to(first)}`,
  'royal-flush': () => 'Quinte flush royale',
  low: ({ all }) => `Main basse, ${all}`,
  'one-card': ({ all }) => `Une carte, ${all}`,
  'two-card': ({ all }) => `Deux cartes, ${all}`,
  'three-card': ({ all }) => `Trois cartes, ${all}`,
  badugi: ({ all }) => `Badugi, ${all}`,
};

export const games: Words['games'] = {
  holdem: 'Texas hold’em',
  omaha: 'Omaha',
  'five-card-draw': 'Poker fermé',
  stud: 'Stud à sept cartes',
  'omaha-hi-lo': 'Omaha hi-lo',
  'stud-hi-lo': 'Stud hi-lo',
  razz: 'Razz',
  'short-deck': 'Short deck',
  'deuce-seven-single-draw': '2-7 simple tirage',
  'deuce-seven-triple-draw': '2-7 triple tirage',
  badugi: 'Badugi',
  'five-card-omaha': 'Omaha à cinq cartes',
  'five-card-omaha-hi-lo': 'Omaha hi-lo à cinq cartes',
};

export const limits: Words['limits'] = {
  'no-limit': 'Sans limite',
  'pot-limit': 'Limite au pot',
  'fixed-limit': 'Limite fixe',
};

export const streets: Words['streets'] = {
  preflop: 'Préflop',
  flop: 'Flop',
  turn: 'Tournant',
  river: 'Rivière',
  third: 'Troisième carte',
  fourth: 'Quatrième carte',
  fifth: 'Cinquième carte',
  sixth: 'Sixième carte',
  seventh: 'Septième carte',
  predraw: 'Avant le tirage',
  draw: 'Le tirage',
  'first-draw': 'Premier tirage',
  'second-draw': 'Deuxième tirage',
  'third-draw': 'Troisième tirage',
};

export const preActions: Words['preActions'] = {
  checkFold: 'Parole/passer',
  fold: 'Passer',
  check: 'Parole',
  call: 'Suivre',
  callAny: 'Tout suivre',
  raise: 'Relancer à',
  raiseAny: 'Tout relancer',
  allIn: 'Tapis',
};

export const errors: Words['errors'] = {
  'invalid-message': 'La salle refuse cette saisie. Vérifiez sa longueur et ses caractères.',
  'invalid-settings': 'Impossible de jouer avec ces réglages.',
  unauthorized: 'Votre connexion a expiré. Veuillez entrer de nouveau.',
  forbidden: 'Accès refusé.',
  banned: 'L’accès à cette salle vous est interdit.',
  muted: 'Vous n’avez plus la parole à cette table.',
  'not-found': 'Il n’y a rien à cette adresse.',
  'unknown-table': 'Cette table n’existe pas.',
  'unknown-player': 'Ce joueur n’existe pas.',
  'unknown-report': 'Ce signalement n’existe plus.',
  'unknown-hand': 'Cette main n’existe pas.',
  'unknown-invitation': 'Cette invitation est erronée, ou n’est plus valable.',
  'unknown-code': 'Ce code est incorrect, déjà utilisé ou expiré.',
  'unknown-webhook': 'Ce webhook a déjà été supprimé.',
  'unknown-tournament': 'Ce tournoi n’existe pas.',
  'unknown-club': 'Ce club n’existe pas.',
  'unknown-season': 'Le club n’a pas cette saison.',
  'table-closed': 'Cette table est fermée.',
  'table-full': 'Cette table est complète.',
  'seat-taken': 'Cette place vient d’être prise.',
  'unknown-seat': 'Cette place n’existe pas.',
  'already-seated': 'Vous avez déjà une place à cette table.',
  'not-seated': 'Vous n’avez pas de place à cette table.',
  'buy-in-out-of-range': 'Cette table ne vous permet pas cette cave.',
  'insufficient-chips': 'Vous n’avez pas assez de jetons.',
  'stale-turn': 'Trop tard\u00a0: la main a continué.',
  'not-your-turn': 'Ce n’est pas à vous de parler.',
  'illegal-move': 'Ce coup n’est pas permis maintenant.',
  'not-available': 'C’est impossible pour le moment.',
  'cards-in-chat':
    'On n’annonce pas de cartes pendant une main. Votre message a été retenu\u00a0; au prochain, vous perdrez la parole jusqu’à la fin de la main.',
  'chips-remaining': 'La recharge est réservée à ceux qui n’ont plus de jetons.',
  'refill-cooldown': 'Il est trop tôt pour une nouvelle recharge.',
  'too-large': 'C’est trop long.',
  'id-reused': 'La salle a confondu cette demande avec une autre. Réessayez.',
  'rate-limited': 'Pas si vite. Réessayez dans un instant.',
  'limit-reached': 'Vous avez atteint une limite de la salle.',
  'internal-error': 'La salle a rencontré une erreur. Réessayez.',
  unavailable: 'La salle est occupée. Réessayez dans un instant.',
  unreachable: 'La salle est injoignable.',
  closed: 'La connexion est fermée.',
  'bad-response': 'La réponse de la salle est illisible.',
  'unfair-hand': 'Une main a échoué à la vérification du mélange.',
  'unchecked-hand': 'Le mélange d’une main n’a pas pu être vérifié.',
  'sign-in-failed': 'La connexion a échoué. Réessayez.',
  'not-operator': 'Ce n’est pas une clé admin ou backend de cette salle, ou elle a expiré ou été révoquée.',
  thatField: 'Ce champ',
  unknown: 'Une erreur est survenue.',
};
