# Mortals

- key: raider
  type: enemy
  icon: bandit
  name: { en: Raider, fr: Pillard }
  description:
    en: A scavenger of the war, brave only in numbers.
    fr: Un charognard de la guerre, qui n’a de courage qu’en bande.
  suggested: true
  system:
    scores: { str: 10, agi: 10, spd: 10, end: 10, cha: 10, int: 8 }
    hp: { value: 16, max: 16 }
    level: 1
    naturalAc: 10
    nature: mortal
    orders: { aim: arm }
  items:
    - { key: machete, place: hand }
    - { key: leather-jacket, place: worn }
  skills: { lightWeapons: 1, fighter: 1 }

- key: deserter
  type: enemy
  icon: brodie-helmet
  name: { en: Deserter, fr: Déserteur }
  description:
    en: Trained and well equipped, with a gorget against knives in the dark.
    fr: Entraîné et bien équipé, avec un gorgerin contre les couteaux dans le noir.
  suggested: true
  system:
    scores: { str: 15, agi: 10, spd: 10, end: 12, cha: 10, int: 10 }
    hp: { value: 24, max: 24 }
    level: 2
    naturalAc: 10
    nature: mortal
    orders: { aim: hand }
  items:
    - { key: short-sword, place: hand }
    - { key: assault-rifle, place: carried }
    - { key: combat-helmet, place: worn }
    - { key: ballistic-vest, place: worn }
    - { key: gorget, place: worn }
  skills: { lightWeapons: 3, firearms: 3, fighter: 2, parry: 2, unarmed: 1, observation: 2 }

- key: beastman
  type: enemy
  icon: minotaur
  name: { en: Beastfolk warrior, fr: Guerrier homme-bête }
  description:
    en: Opens with a charge, spear first.
    fr: Ouvre le combat par une charge, lance en avant.
  suggested: true
  system:
    scores: { str: 18, agi: 12, spd: 15, end: 15, cha: 8, int: 8 }
    hp: { value: 34, max: 34 }
    level: 3
    naturalAc: 11
    nature: mortal
    orders: { aim: belly }
  items:
    - { key: spear, place: hand }
    - { key: leather-jacket, place: worn }
  skills: { heavyWeapons: 3, fighter: 2, parry: 1, athletics: 3 }

- key: mindless
  type: enemy
  icon: shambling-zombie
  name: { en: Mindless one, fr: Décérébré }
  description:
    en: >-
      Slow, and all but endless in hit points: cut its throat instead. The original does not give its nature; we take
      it to be mortal.
    fr: >-
      Lent, mais ses points de vie n’en finissent pas : mieux vaut l’égorger. Le jeu d’origine ne précise pas sa
      nature ; nous en faisons un mortel.
  suggested: true
  system:
    scores: { str: 20, agi: 5, spd: 5, end: 15, cha: 2, int: 2 }
    hp: { value: 70, max: 70 }
    level: 3
    naturalAc: 10
    nature: mortal
    orders: { aim: head }
  items:
    - { key: crowbar, place: hand }
  skills: { lightWeapons: 1, fighter: 2, bruteForce: 1 }

# Androids

- key: sentry-android
  type: enemy
  icon: android-mask
  name: { en: Sentry android, fr: Androïde de garde }
  description:
    en: Built to stun intruders. It neither bleeds nor breathes.
    fr: Conçu pour assommer les intrus. Il ne saigne ni ne respire.
  suggested: true
  system:
    scores: { str: 15, agi: 10, spd: 10, end: 15, cha: 2, int: 10 }
    hp: { value: 22, max: 22 }
    level: 2
    naturalAc: 16
    nature: android
    orders: { aim: head }
  items:
    - { key: crowbar, place: hand }
    - { key: submachine-gun, place: carried }
    - { key: arc-discharge }
  skills: { lightWeapons: 2, firearms: 2, fighter: 2, parry: 1, stunningBlows: 2, observation: 4 }

- key: war-android
  type: enemy
  icon: robot-golem
  name: { en: War android, fr: Androïde de guerre }
  description:
    en: A walking bunker with no throat to cut. Bring something that pierces.
    fr: Un bunker sur jambes, sans gorge à trancher. Prévoyez de quoi percer.
  suggested: true
  system:
    scores: { str: 20, agi: 12, spd: 12, end: 20, cha: 2, int: 10 }
    hp: { value: 48, max: 48 }
    level: 6
    naturalAc: 21
    nature: android
    throatless: true
    orders: { aim: chest }
  items:
    - { key: energy-lance, place: hand }
    - { key: armoured-core }
  skills: { energyWeapons: 4, energyLore: 1, fighter: 3, parry: 3, whirlwind: 2 }

# Creatures of darkness

- key: shade
  type: enemy
  icon: spectre
  name: { en: Shade, fr: Ombre }
  description:
    en: The least of the creatures of darkness. Shades come in packs.
    fr: La moindre des créatures des ténèbres. Les ombres vont en bande.
  suggested: true
  system:
    scores: { str: 10, agi: 12, spd: 12, end: 5, cha: 5, int: 5 }
    hp: { value: 12, max: 12 }
    level: 1
    naturalAc: 10
    nature: darkling
    orders: { aim: head }
  items:
    - { key: claws, place: hand }
    - { key: night-sight }
  skills: { lightWeapons: 1, stealth: 3 }

- key: hound
  type: enemy
  icon: hound
  name: { en: Hound, fr: Molosse }
  description:
    en: Runs its prey down and bowls it over.
    fr: Rattrape sa proie et la renverse.
  suggested: true
  system:
    scores: { str: 15, agi: 12, spd: 18, end: 10, cha: 5, int: 4 }
    hp: { value: 22, max: 22 }
    level: 2
    naturalAc: 12
    nature: darkling
    orders: { aim: leg }
  items:
    - { key: fangs, place: hand }
    - { key: savage-bite }
  skills: { lightWeapons: 2, fighter: 1, dodge: 1, athletics: 4, observation: 3 }

- key: stalker
  type: enemy
  icon: evil-eyes
  name: { en: Stalker, fr: Traqueur }
  description:
    en: Strikes twice a round, and is seldom where the blade falls.
    fr: Frappe deux fois par round, et se trouve rarement là où tombe la lame.
  suggested: true
  system:
    scores: { str: 12, agi: 20, spd: 20, end: 10, cha: 5, int: 12 }
    hp: { value: 28, max: 28 }
    level: 4
    naturalAc: 13
    nature: darkling
    orders: { aim: leg }
  items:
    - { key: claws, place: hand }
    - { key: claws, place: hand }
    - { key: numbing-venom }
  skills: { lightWeapons: 4, fighter: 2, dodge: 3, ambidexterity: 1, stealth: 5, acrobatics: 3, lightningReflexes: 2 }

- key: knacker
  type: enemy
  icon: gooey-daemon
  name: { en: Knacker, fr: Équarrisseur }
  description:
    en: A mountain of hooks and hide that takes soldiers apart. Do not face it alone.
    fr: Une montagne de crochets et de cuir qui met les soldats en pièces. Ne l’affrontez pas sans renforts.
  suggested: true
  squares: 2
  system:
    scores: { str: 25, agi: 10, spd: 10, end: 20, cha: 5, int: 5 }
    hp: { value: 64, max: 64 }
    level: 7
    naturalAc: 16
    nature: darkling
    orders: { aim: arm }
  items:
    - { key: rending-talons, place: hand }
    - { key: rending-talons, place: hand }
    - { key: thick-hide }
  skills: { heavyWeapons: 4, fighter: 3, parry: 2, ambidexterity: 2, armourBreaker: 1 }

- key: greater-demon
  type: enemy
  icon: daemon-skull
  name: { en: Greater demon, fr: Démon majeur }
  description:
    en: The end of a campaign. It strikes twice a round, and no single wound kills it.
    fr: La fin d’une campagne. Il frappe deux fois par round, et aucune blessure ne le tue sur le coup.
  suggested: true
  squares: 2
  system:
    scores: { str: 25, agi: 14, spd: 15, end: 20, cha: 20, int: 15 }
    hp: { value: 64, max: 64 }
    level: 12
    naturalAc: 18
    nature: darkling
    immune: true
    orders: { aim: neck }
  items:
    - { key: greatsword, place: hand }
    - { key: dread }
  skills: { heavyWeapons: 8, fighter: 1, parry: 3, whirlwind: 4, taunt: 4 }

- key: ember-tyrant
  type: enemy
  icon: ifrit
  name: { en: Ember tyrant, fr: Tyran des braises }
  description:
    en: >-
      A furnace that walks. It opens with its breath, and heals as long as it stands: spread out, then bring it down
      fast.
    fr: >-
      Une fournaise qui marche. Il ouvre le combat de son souffle, et guérit tant qu’il tient debout : dispersez-vous,
      puis abattez-le vite.
  suggested: true
  squares: 2
  system:
    scores: { str: 22, agi: 12, spd: 12, end: 15, cha: 18, int: 12 }
    hp: { value: 60, max: 60 }
    level: 12
    naturalAc: 16
    nature: darkling
    immune: true
    orders: { aim: arm }
  items:
    - { key: claws, place: hand }
    - { key: claws, place: hand }
    - { key: fiery-breath }
    - { key: second-wind }
    - { key: regeneration }
    - { key: thick-hide }
    - { key: dread }
  skills: { lightWeapons: 4, fighter: 2, bruteForce: 1, parry: 2, taunt: 3 }

# Pariahs

- key: pariah
  type: enemy
  icon: warlock-hood
  name: { en: Pariah, fr: Paria }
  description:
    en: A mortal who has taken in the power of darkness. It survives a cut throat, but still has to breathe.
    fr: Un mortel qui a fait sien le pouvoir des ténèbres. Il survit à l’égorgement, mais doit toujours respirer.
  suggested: true
  system:
    scores: { str: 16, agi: 15, spd: 15, end: 16, cha: 12, int: 12 }
    hp: { value: 40, max: 40 }
    level: 5
    naturalAc: 11
    nature: pariah
    orders: { aim: belly }
  items:
    - { key: long-sword, place: hand }
    - { key: combat-knife, place: carried }
    - { key: leather-jacket, place: worn }
    - { key: vambraces, place: worn }
    - { key: shadow-bolt }
  skills: { lightWeapons: 5, fighter: 3, parry: 3, dodge: 1, bruteForce: 1, taunt: 2 }
