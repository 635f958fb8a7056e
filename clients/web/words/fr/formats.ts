import type { formats as english } from '../en/formats.ts';
import { n } from './numbers.ts';

const hands = (count: number) => (count === 1 ? '1 main' : `${n(count)} mains`);

export const formats: typeof english = {
  rules: {
    holdem: 'Deux cartes chacun, cinq au tableau. Les cinq meilleures des sept gagnent.',
    'short-deck': 'Un hold’em sans carte sous le six. La couleur bat le full.',
    omaha: 'Quatre cartes chacun. Jouez-en exactement deux, avec trois du tableau.',
    'omaha-hi-lo': 'Jouez exactement deux de vos quatre cartes. Le haut partage avec le bas, huit ou moins.',
    'five-card-omaha': 'Cinq cartes chacun. Jouez-en exactement deux, avec trois du tableau.',
    'five-card-omaha-hi-lo':
      'Jouez exactement deux de vos cinq cartes. Le haut partage avec le bas, huit ou moins.',
    stud: 'Sept cartes chacun, dont quatre visibles, sans tableau. Les cinq meilleures gagnent.',
    'stud-hi-lo': 'Sept cartes chacun, dont quatre visibles. Le haut partage avec le bas, huit ou moins.',
    razz: 'Sept cartes chacun. Les cinq plus basses gagnent\u00a0: l’as est bas, quintes et couleurs sont ignorées.',
    'five-card-draw': 'Cinq cartes chacun et un tirage. La main la plus haute gagne.',
    'deuce-seven-single-draw':
      'Un tirage. La main la plus basse gagne\u00a0: l’as est haut, quintes et couleurs pénalisent.',
    'deuce-seven-triple-draw':
      'Trois tirages. La main la plus basse gagne\u00a0: l’as est haut, quintes et couleurs pénalisent.',
    badugi: 'Trois tirages. Les quatre cartes les plus basses gagnent, de rangs et de couleurs différents.',
  },
  mixes: { horse: 'HORSE', 'eight-game': 'Huit jeux', custom: 'Jeux mixtes' },
  ownMix: 'Mes propres jeux',
  mixedLimits: 'Limites variées',
  names: { twoBoards: 'Deux tableaux', bombPots: 'Bomb pots', runItTwice: 'Tirer deux fois' },
  filter: 'Seulement les tables avec',
  noneMatch: 'Aucune de ces tables ne le propose.',

  fields: {
    handsEach: 'Mains par jeu',
    everyHands: 'Intervalle, en mains',
    bombAnte: 'Ante du bomb pot',
  },
  switches: {
    twoBoards: 'Deux tableaux à chaque main',
    bombPots: 'Bomb pots',
    bombBoards: 'Deux tableaux aux bomb pots',
    runItTwice: 'Les joueurs peuvent tirer deux fois',
  },
  game: (place) => `Jeu ${place}`,
  limitOf: (place) => `Limite du jeu ${place}`,
  addGame: 'Ajouter un jeu',
  removeGame: (place) => `Retirer le jeu ${place}`,
  onePerPlayer: 'Une par joueur',
  bombPotHint: 'Tous posent la même ante, sans blindes, et les enchères commencent au flop.',
  seatsCut: (seats) => `Le paquet suffit pour ${seats} joueurs au plus.`,
  changes: {
    byRound: 'Le jeu change après une main par joueur.',
    byHands: (count) => `Le jeu change après ${hands(count)}.`,
    byLevel: 'Le jeu change à chaque niveau.',
  },
  bombPotsEvery: (count, ante) =>
    `${count === 1 ? 'Chaque main' : `1 main sur ${n(count)}`}, ante ${n(ante)}`,

  present: 'Le jeu de cette main',
  newGame: (game) => `Nouveau jeu\u00a0: ${game}`,
  bombPot: 'Bomb pot',
  bombPotRule: (ante) => `Chacun pose ${n(ante)}, et les enchères commencent au flop.`,
  twoBoardsRule: 'Chaque tableau vaut la moitié du pot.',
  nextHand: 'Prochaine main',
  next: (what) => `Ensuite\u00a0: ${what}`,
  after: (what, count) => `${what} après ${hands(count)}`,
  nextLevel: (game) => `Niveau suivant\u00a0: ${game}`,

  runsItTwice: 'Tire deux fois',
  runTwiceHint: 'Si tous les joueurs d’un tapis l’ont coché, la fin du tableau est tirée deux fois.',
  secondRunAgreed: 'Les joueurs tirent deux fois',
  board: (number) => `Tableau ${number}`,
  run: (number) => `Tirage ${number}`,
  about: (part, line) => `${part}\u00a0: ${line}`,
  chance: 'Part attendue du pot',
  chances: 'Chances',
};
