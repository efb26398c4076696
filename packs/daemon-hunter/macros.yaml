- key: openMenu
  type: script
  icon: crossed-swords
  name: { en: Action menu, fr: Menu d’action }
  description:
    en: Opens the action menu of the selected token, against its targets.
    fr: Ouvre le menu d’action du jeton sélectionné, contre ses cibles.
  command: await game.system.api.openMenu();

- key: groupAttack
  type: script
  icon: minions
  name: { en: Group attack, fr: Attaque groupée }
  description:
    en: >-
      For the GM: the selected enemies attack the targeted token, on one card.
    fr: >-
      Pour le MJ : les ennemis sélectionnés attaquent le jeton ciblé, sur une seule carte.
  command: await game.system.api.groupAttack();

- key: careList
  type: script
  icon: first-aid-kit
  name: { en: Care list, fr: Liste des soins }
  description:
    en: Lists the party’s wounds and the care that each one needs.
    fr: Liste les blessures du groupe et les soins que chacune demande.
  command: await game.system.api.careList();

- key: rehearse
  type: script
  icon: histogram
  name: { en: Rehearse the fight, fr: Simuler le combat }
  description:
    en: >-
      For the GM: plays the present fight many times, changing nothing.
    fr: >-
      Pour le MJ : joue le combat en cours de nombreuses fois, sans rien modifier.
  command: await game.system.api.rehearse();

- key: passRound
  type: script
  icon: hourglass
  name: { en: Let a round pass, fr: Laisser passer un round }
  description:
    en: >-
      For the GM: outside a combat, runs one round of bleeding and durations.
    fr: >-
      Pour le MJ : hors combat, fait s’écouler un round d’hémorragies et de durées.
  command: await game.system.api.passRound();

- key: copyFight
  type: script
  icon: scroll-quill
  name: { en: Copy the fight for the forum, fr: Copier le combat pour le forum }
  description:
    en: Copies the cards of the fight as BBCode.
    fr: Copie les cartes du combat en BBCode.
  command: await game.system.api.copyFight();

- key: checkInstallation
  type: script
  icon: checklist
  name: { en: Check this installation, fr: Vérifier cette installation }
  description:
    en: >-
      For the GM: tries the system in this Foundry, and gives a report.
    fr: >-
      Pour le MJ : essaie le système dans ce Foundry et en donne un rapport.
  command: await game.system.api.checkInstallation();
