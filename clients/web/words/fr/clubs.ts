import type { clubs as english } from '../en/clubs.ts';
import { n } from './numbers.ts';

export const clubs: typeof english = {
  title: 'Clubs',
  one: 'Club',
  pitch: 'Jouez avec les mêmes amis, et tenez les comptes de semaine en semaine.',
  mine: 'Mes clubs',
  none: 'Vous n’êtes encore dans aucun club. Postulez avec une invitation, ou fondez le vôtre.',
  newName: 'Nom d’un nouveau club',
  found: 'Fonder le club',
  backToAll: 'Retour à mes clubs',
  backToOne: 'Retour au club',
  roles: { owner: 'Propriétaire', manager: 'Gérant', member: 'Membre', applicant: 'Candidat' },
  tabs: { home: 'Accueil', standings: 'Classement', settings: 'Réglages' },
  memberCount: (count) => (count === 1 ? '1 membre' : `${n(count)} membres`),
  waiting: (count) => (count === 1 ? '1 candidat' : `${n(count)} candidats`),
  forMembers: 'Seuls les membres du club y auront accès.',

  applied: 'Votre candidature est envoyée',
  appliedHint: 'Le propriétaire ou un gérant doit l’accepter. Cette page s’ouvrira aussitôt.',
  withdraw: 'Retirer ma candidature',
  invite: 'Inviter',
  inviteHint: 'Ce lien permet de postuler. C’est toujours vous qui décidez qui entre.',
  newCode: 'Nouveau code',
  newCodeWarning:
    'Le lien et le code actuels cesseront de fonctionner. Rien ne change pour les membres et les candidats.',
  applicants: 'Candidats',
  applicantsHint:
    'Quiconque a le code peut postuler sous n’importe quel nom. Acceptez ceux que vous attendez.',
  noApplicants: 'Personne n’attend.',
  approve: 'Accepter',
  decline: 'Refuser',
  members: 'Membres',
  noMembers: 'Le club n’a aucun membre.',
  manage: 'Gérer',
  orders: {
    promote: 'Nommer gérant',
    demote: 'Repasser simple membre',
    handOver: 'Céder le club',
    expel: 'Exclure',
  },
  warnings: {
    handOver: (name) =>
      `Le club appartiendra à ${name}, et vous en serez gérant. Vous ne pourrez pas le reprendre sans son accord.`,
    expel: (name) =>
      `${name} quittera les tables du club avec ses jetons, mais terminera un tournoi déjà commencé. Ses résultats sont conservés.`,
  },

  nowAndNext: 'En cours et à venir',
  nothingOn: 'Rien n’est en cours ni prévu.',
  nothingOnHost: 'Rien n’est en cours ni prévu. Ouvrez une table, ou annoncez un tournoi.',
  seated: (players, seats) => `${players} ${players > 1 ? 'places prises' : 'place prise'} sur ${seats}`,
  past: 'Soirées passées',
  noPast: 'Les parties terminées figureront ici, avec leurs résultats.',
  notPlayed: 'Aucune main n’a été jouée.',
  playAgain: 'Rejouer',

  standingsHint:
    'Les points viennent des tournois d’au moins quatre entrées. Appuyez sur un nom pour voir ses chiffres.',
  columns: {
    rank: 'Nº',
    points: 'Points',
    tournaments: 'Tournois',
    wins: 'Victoires',
    hands: 'Mains de cash',
  },
  season: 'Saison',
  allTime: 'Depuis le début',
  counting: 'Les parties déjà jouées de cette saison sont encore en cours de décompte.',
  statsHidden: 'Ce club ne partage pas les statistiques de ses membres.',
  tableStats: 'Statistiques au club',
  seasons: 'Saisons',
  seasonsHint: 'Un résultat compte dans la saison où il a été acquis, même si vous l’ajoutez après coup.',
  seasonName: 'Nom d’une nouvelle saison',
  days: { first: 'Premier jour', last: 'Dernier jour' },
  addSeason: 'Ajouter la saison',
  remove: 'Supprimer',
  removeWarning: (name) =>
    `${name} ne sera plus proposée. Ses résultats comptent toujours dans le classement général.`,

  name: 'Nom du club',
  rename: 'Renommer',
  switches: {
    membersHost: 'Tout membre peut organiser une partie',
    sharesStats: 'Les membres voient les statistiques des autres',
  },
  yes: 'Oui',
  no: 'Non',
  leave: 'Quitter le club',
  handOverFirst: 'Cédez d’abord le club à un autre membre, avec Gérer dans la liste des membres.',
  leaveWarning:
    'Vous quitterez les tables du club avec vos jetons. Pour revenir, il faudra postuler de nouveau.',
  closeWarning: 'Vous en êtes le dernier membre\u00a0: le club fermera pour de bon, avec son classement.',
};
