import type { evidence as english } from '../en/evidence.ts';
import { n } from './numbers.ts';

export const evidence: typeof english = {
  seals: {
    title: 'Sceaux',
    hint: 'La salle signe votre portefeuille et vos mains, et ce navigateur garde les dernières signatures. Si elle modifie un jour son registre, elles le montreront.',
    kept: (count) => (count < 2 ? `${count} sceau est gardé ici.` : `${n(count)} sceaux sont gardés ici.`),
    cannotCheck:
      'Ce navigateur ne peut pas vérifier les signatures ici\u00a0: il faut https et un navigateur récent. Les sceaux sont tout de même gardés et comparés. Téléchargez-les, et vérifiez-les avec «\u00a0tapis verify\u00a0».',
    download: 'Télécharger mes sceaux',
    checkAgain: 'Les vérifier à nouveau',
    allAgree: 'Aucun sceau ne contredit ce que dit la salle aujourd’hui.',
    forget: 'Repartir de zéro',
    forgetWarning:
      'Ce navigateur oublie ses sceaux et ses alertes, et fait confiance aux clés actuelles de la salle. Téléchargez d’abord vos sceaux.',
    unconfirmed: 'Ce navigateur ne peut pas savoir si les sceaux sont authentiques.',
    details: 'Détails, en anglais',
    see: 'Voir mes sceaux',
    alarms: {
      contradiction: {
        title: 'Cette salle a envoyé deux sceaux qui se contredisent.',
        meaning:
          'Son registre a été modifié, ou ramené à une ancienne sauvegarde. Téléchargez vos sceaux\u00a0: chacun peut les vérifier. Demandez ensuite à l’exploitant ce qui s’est passé.',
      },
      lost: {
        title: 'Cette salle n’a plus une chose qu’elle avait scellée pour vous.',
        meaning:
          'Une partie de son registre a été retirée, ou elle est revenue à une ancienne sauvegarde. Téléchargez vos sceaux, et demandez à l’exploitant un audit qui en tienne compte.',
      },
      forged: {
        title: 'Un sceau que vous avez reçu n’est pas authentique.',
        meaning:
          'Il ne correspond pas aux clés que la salle vous a d’abord montrées, ou à ce qu’il accompagnait. Cela ne prouve rien contre elle\u00a0: il a pu être modifié en chemin.',
      },
    },
    marks: {
      genuine: 'Le sceau de la salle est authentique',
      forged: 'Ce sceau n’est pas authentique',
      unchecked: 'Sceau non vérifié dans ce navigateur',
      unsealed: 'La salle n’a pas scellé cette main',
    },
  },
  reports: {
    report: (hand) => `Signaler la main ${hand}`,
    what: 'Qu’est-ce qui vous a paru anormal\u00a0?',
    hint: 'L’administrateur de la salle voit votre nom, votre message et cette main. Ils sont gardés 30 jours au plus.',
    send: 'Envoyer à l’administrateur',
    sent: 'Votre signalement a été envoyé.',
    none: 'Aucune main n’a été signalée.',
    handAt: (hand, table) => `Main ${hand} à la table ${table}`,
    dismiss: 'Classer',
  },
};
