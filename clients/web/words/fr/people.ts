import type { people as english } from '../en/people.ts';
import { n } from './numbers.ts';

const outOf = (times: number, chances: number) =>
  `${n(times)} ${times > 1 ? 'mains' : 'main'} sur ${n(chances)}`;

export const people: typeof english = {
  account: {
    title: 'Mon compte',
    id: (id) => `Identifiant\u00a0: ${id}`,
    yourName: 'Votre nom',
    renameHint: 'Le nouveau nom apparaît aussi dans vos mains passées.',
    rename: 'Renommer',
    renamed: (name) => `Vous vous appelez maintenant ${name}.`,
    otherDevice: 'Un autre appareil',
    deviceHint:
      'Scannez le code avec votre téléphone, ou ouvrez-y le lien. La première personne qui l’utilise joue à votre place.',
    makeLink: 'Connecter un appareil',
    anotherLink: 'Créer un autre lien',
    qrCode: 'Code QR du lien',
    deviceLink: 'Lien pour un autre appareil',
    orType: 'Ou saisissez',
    expiresIn: (time) => `expire dans ${time}`,
    linkExpired: 'Ce lien a expiré.',
    recovery: 'Code de secours',
    recoveryHint: 'Il vous rend votre nom et vos jetons si ce navigateur est effacé ou perdu.',
    hasCode: 'Vous avez un code de secours. En créer un nouveau annule l’ancien.',
    hasNoCode: 'Vous n’avez pas de code de secours.',
    makeCode: 'Créer un code de secours',
    replaceCode: 'Remplacer mon code',
    keepCode:
      'Gardez ce code en lieu sûr\u00a0: il ne sera plus affiché. Il sert une fois, et quiconque le détient peut jouer à votre place.',
    saveCode: 'Enregistrer',
    keptCode: 'Je l’ai gardé',
    codeFile: (url) => `Votre code de secours Tapis. Ouvrez ${url} et choisissez «\u00a0J’ai un code\u00a0».`,
    offer:
      'Si ce navigateur est effacé, il vous faudra un code de secours pour retrouver vos jetons et vos parties.',
    notNow: 'Plus tard',
    signOutEverywhere: 'Se déconnecter partout',
    signOutHint:
      'Tous vos autres appareils sont déconnectés, et vos liens et votre code de secours sont annulés. Celui-ci reste connecté.',
    signOutAccountHint: 'Tous vos appareils sont déconnectés, y compris celui-ci.',
    signedOutElsewhere: 'Vos autres appareils sont déconnectés.',
    erase: 'Effacer mon compte',
    eraseHint:
      'La salle oublie votre nom, vos codes, vos messages et vos signalements. Vos mains restent dans son registre, sans nom.',
    eraseWarning: (amount) =>
      `Vous quittez vos tables, et perdez ce nom et ses ${n(amount)} jetons. Personne ne pourra revenir en arrière.`,
    bannedUntil: (time) => `L’accès à cette salle vous est interdit jusqu’au ${time}.`,
  },
  records: {
    title: 'Mes parties',
    tabs: { tables: 'Tables', hands: 'Mains', stats: 'Statistiques' },
    noTables: 'Les tables où vous jouez, que vous créez ou où l’on vous invite figureront ici.',
    noHands: 'Aucune main n’a encore été jouée.',
    rates: {
      vpip: 'Mise volontaire (VPIP)',
      pfr: 'Relance au premier tour (PFR)',
      threeBet: 'Surrelance (3-bet)',
      wentToShowdown: 'Abattage atteint',
      wonAtShowdown: 'Abattage gagné',
    },
    short: { vpip: 'VPIP', pfr: 'PFR', threeBet: '3-bet' },
    sentences: {
      vpip: (times, chances) =>
        `A suivi ou relancé au premier tour dans ${outOf(times, chances)} avec la parole. Plus c’est haut, plus le jeu est large.`,
      pfr: (times, chances) =>
        `A relancé au premier tour dans ${outOf(times, chances)} où c’était permis. Plus c’est haut, plus le jeu est offensif.`,
      threeBet: (times, chances) =>
        `Face à une relance au premier tour, a relancé à son tour dans ${outOf(times, chances)}.`,
      wentToShowdown: (times, chances) =>
        `Encore en jeu après le premier tour, a joué jusqu’au bout dans ${outOf(times, chances)}.`,
      wonAtShowdown: (times, chances) =>
        `À l’abattage, a gagné tout ou partie d’un pot dans ${outOf(times, chances)}.`,
    },
    noChance: 'Le cas ne s’est pas encore présenté.',
    aggression: 'Agressivité',
    aggressionSentence: (raises, calls) =>
      `Après le premier tour, a misé ou relancé ${n(raises)} fois, et suivi ${n(calls)} fois.`,
    game: 'Jeu',
    style: 'Votre façon de jouer',
    overTime: 'Gains nets au fil du temps',
    overTimeHint:
      'Les jetons gagnés moins les jetons engagés, en cash game et en tournoi. Les périodes sans jeu sont omises.',
    chartSummary: (net, high, low) =>
      `Les gains nets sont de ${net}. Le plus haut a été ${high}, et le plus bas ${low}.`,
  },
  results: {
    title: 'Résultats',
    hint: 'Jusqu’à la dernière main terminée.',
    none: 'Personne ne s’est encore assis à cette table.',
    player: 'Joueur',
    hands: 'Mains',
    boughtIn: 'Cave',
    cashedOut: 'Sortie',
    stack: 'Tapis',
    net: 'Net',
    download: 'Télécharger en CSV',
  },
};
