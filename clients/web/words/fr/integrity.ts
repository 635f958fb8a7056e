import type { integrity as english } from '../en/integrity.ts';
import { n } from './numbers.ts';

const counted = (count: number, noun: string) => `${n(count)} ${noun}${count < 2 ? '' : 's'}`;
const bigBlinds = (count: number) => `${n(count)} ${count < 2 ? 'grosse blinde' : 'grosses blindes'}`;
const about = (expected: number) => (expected < 1 ? 'moins de 1' : `environ ${n(Math.round(expected))}`);

export const integrity: typeof english = {
  howTo:
    'Un rapport cherche les transferts de jetons et le jeu complaisant. Il lui faut toutes les cartes, c’est donc un auditeur qui le produit\u00a0:',
  staysHere: 'Ouvrez ensuite le fichier ici. Il reste dans cet onglet et n’est envoyé nulle part.',
  open: 'Ouvrir un rapport',
  close: 'Fermer le rapport',
  back: 'Retour au rapport',
  tooLarge: (megabytes) => `Ce fichier dépasse ${n(megabytes)}\u00a0Mo, ce qui est trop pour un rapport.`,
  faults: {
    unreadable: 'Ce fichier n’a pas pu être lu.',
    notJson: 'Ce fichier n’est pas du JSON, ou il est tronqué. Produisez le rapport avec --json.',
    failed:
      'Ce fichier contient une erreur et aucun rapport\u00a0: la commande a échoué. Relancez-la pour savoir pourquoi.',
    notReport: 'Ce fichier est du JSON, mais pas un rapport de tapis integrity.',
  },
  noHands: 'Il n’y avait aucune main à juger.',
  summary: (findings, hands, pairs) =>
    `${findings === 0 ? 'Aucun constat' : counted(findings, 'constat')} sur ${counted(hands, 'main')}, parmi ${counted(pairs, 'paire')} de joueurs.`,
  leftOut: (hands) => `Hors rapport\u00a0: ${counted(hands, 'main')}.`,
  drawHands: (hands) =>
    `Dans ${counted(hands, 'main')} de jeux à tirage, les cartes ne sont jugées qu’après le dernier tirage.`,
  noProof:
    'Un constat invite à regarder ses mains, et ne prouve rien. Les cartes cachées et les tables privées ne s’affichent que si votre clé est aussi celle d’un auditeur.',
  flows: 'Qui a perdu des jetons contre qui',
  flowsHint:
    'Les plus grosses pertes nettes, en grosses blindes, de gauche à droite. Les traits rouges sont des constats de transfert. Une perte seule n’est pas un indice.',
  asList: 'En liste',
  lostTo: (loser, winner, blinds) => `${loser} a perdu ${bigBlinds(blinds)} contre ${winner}.`,
  inAll: 'Sur toutes leurs mains,',
  kinds: { 'chip-dumping': 'Transfert de jetons', 'soft-play': 'Jeu complaisant' },
  heading: (kind, one, other) => `${kind}\u00a0: ${one} et ${other}`,
  ways: {
    calling: (blinds) => `en payant ${bigBlinds(blinds)} ou plus avec des cartes faibles`,
    betting: (blinds) => `en misant ${bigBlinds(blinds)} ou plus avec des cartes faibles`,
    folding: (blinds) =>
      `en se couchant malgré une bonne cote, avec ${bigBlinds(blinds)} ou plus dans le pot`,
    'raising-and-folding': (blinds) => `en relançant à ${bigBlinds(blinds)} ou plus avant de se coucher`,
    any: (blinds) => `en payant, misant ou se couchant à tort pour ${bigBlinds(blinds)} ou plus`,
  },
  dumping: (giver, taker, times, way, expected) =>
    `${giver} a cédé des jetons à ${taker} dans ${n(times)} mains, ${way}, là où leur jeu habituel en donnerait ${about(expected)}.`,
  softPlay: (one, other, times, chances, expected) =>
    `${one} et ${other} ont misé ou relancé l’un contre l’autre ${n(times)} fois sur ${n(chances)} avec de bonnes cartes, alors que face aux autres ils le feraient ${about(expected)} fois.`,
  atTable: (tag) => `Mains de la table ${tag}`,
  inFile: (file) => `Mains du fichier ${file}`,
  hand: (number) => `Main ${number}`,
  fileOf: (name) => `Voir ${name}`,
};
