- key: soldier
  type: character
  icon: swordman
  name: { en: Soldier, fr: Soldat }
  description:
    en: Holds the line with a long sword, and parries twice a round.
    fr: Tient la ligne à l’épée longue, et pare deux fois par round.
  suggested: true
  system:
    scores: { str: 15, agi: 12, spd: 12, end: 15, cha: 10, int: 10, pre: 15 }
    hp: { value: 34, max: 34 }
    level: 3
    naturalAc: 10
    nature: mortal
  items:
    - { key: long-sword, place: hand }
    - { key: pistol, place: carried }
    - { key: combat-knife, place: carried }
    - { key: combat-helmet, place: worn }
    - { key: ballistic-vest, place: worn }
    - { key: combat-boots, place: worn }
  skills: { lightWeapons: 4, firearms: 3, fighter: 2, parry: 3, unarmed: 1, athletics: 1, bruteForce: 1 }

- key: breaker
  type: character
  icon: battle-gear
  name: { en: Breaker, fr: Briseur }
  description:
    en: Wades in under heavy plate and clears the ground with a whirlwind.
    fr: Avance sous un lourd blindage et fait le vide d’un moulinet.
  suggested: true
  system:
    scores: { str: 20, agi: 10, spd: 10, end: 15, cha: 10, int: 8 }
    hp: { value: 38, max: 38 }
    level: 3
    naturalAc: 10
    nature: mortal
  items:
    - { key: war-axe, place: hand }
    - { key: shotgun, place: carried }
    - { key: combat-helmet, place: worn }
    - { key: assault-cuirass, place: worn }
  skills: { heavyWeapons: 3, fighter: 2, parry: 1, armourBreaker: 1, whirlwind: 2, bruteForce: 1, taunt: 2 }

- key: scout
  type: character
  icon: hooded-assassin
  name: { en: Scout, fr: Éclaireuse }
  description:
    en: Two knives, two dodges a round, and a talent for reaching a sentry unheard.
    fr: Deux couteaux, deux esquives par round, et l’art d’approcher une sentinelle sans bruit.
  suggested: true
  system:
    scores: { str: 10, agi: 18, spd: 16, end: 10, cha: 10, int: 12, pre: 18 }
    hp: { value: 28, max: 28 }
    level: 3
    naturalAc: 10
    nature: mortal
  items:
    - { key: combat-knife, place: hand }
    - { key: stiletto, place: hand }
    - { key: pistol, place: carried }
    - { key: scout-suit, place: worn }
    - { key: vambraces, place: worn }
    - { key: combat-boots, place: worn }
  skills:
    {
      lightWeapons: 4,
      firearms: 2,
      fighter: 2,
      dodge: 3,
      ambidexterity: 1,
      executioner: 1,
      bruteForce: 1,
      stealth: 3,
      fatalBlade: 2,
      acrobatics: 2,
      observation: 2,
    }

- key: medic
  type: character
  icon: medical-pack
  name: { en: Field medic, fr: Médecin de terrain }
  description:
    en: Treats every wound, and knows enough about rays to carry a laser sabre.
    fr: Soigne toutes les blessures, et connaît assez les rayons pour porter un sabre laser.
  suggested: true
  system:
    scores: { str: 12, agi: 15, spd: 15, end: 12, cha: 12, int: 18 }
    hp: { value: 30, max: 30 }
    level: 3
    naturalAc: 10
    nature: mortal
  items:
    - { key: laser-sabre, place: hand }
    - { key: submachine-gun, place: carried }
    - { key: combat-helmet, place: worn }
    - { key: leather-jacket, place: worn }
    - { key: combat-gloves, place: worn }
  skills:
    {
      energyWeapons: 5,
      energyLore: 1,
      fighter: 3,
      dodge: 4,
      bruteForce: 2,
      firstAid: 2,
      medicine: 2,
      surgery: 1,
      observation: 1,
    }
