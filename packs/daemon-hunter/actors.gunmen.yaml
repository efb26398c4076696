# Enemies who start with a firearm in hand

- key: gunman
  type: enemy
  icon: gunshot
  name: { en: Gunman, fr: Porte-flingue }
  description:
    en: A raider who has found a revolver. He keeps a machete for when it comes to blows.
    fr: Un pillard qui a trouvé un revolver. Il garde une machette pour le corps à corps.
  suggested: true
  system:
    scores: { str: 10, agi: 10, spd: 10, end: 10, cha: 10, int: 8, pre: 10 }
    hp: { value: 16, max: 16 }
    level: 1
    naturalAc: 10
    nature: mortal
    orders: { aim: leg }
  items:
    - { key: revolver, place: hand }
    - { key: machete, place: carried }
    - { key: leather-jacket, place: worn }
  skills: { firearms: 1, lightWeapons: 1 }

- key: rifleman
  type: enemy
  icon: winchester-rifle
  name: { en: Rifleman, fr: Fusilier }
  description:
    en: Shoots until the enemy closes, and then has a bayonet.
    fr: Tire jusqu’à ce que l’ennemi soit sur lui, puis se sert de sa baïonnette.
  suggested: true
  system:
    scores: { str: 12, agi: 10, spd: 10, end: 12, cha: 10, int: 10, pre: 15 }
    hp: { value: 22, max: 22 }
    level: 2
    naturalAc: 10
    nature: mortal
    orders: { aim: arm }
  items:
    - { key: assault-rifle, place: hand }
    - { key: combat-helmet, place: worn }
    - { key: ballistic-vest, place: worn }
  skills: { firearms: 3, lightWeapons: 1, unarmed: 1, fighter: 1, observation: 2 }

- key: sniper
  type: enemy
  icon: crosshair
  name: { en: Sniper, fr: Tireur d’élite }
  description:
    en: Deadly from afar, and frail once reached. Give the party some cover.
    fr: Mortel de loin, fragile de près. Laissez au groupe de quoi se mettre à couvert.
  suggested: true
  system:
    scores: { str: 10, agi: 15, spd: 12, end: 10, cha: 8, int: 12, pre: 20 }
    hp: { value: 20, max: 20 }
    level: 4
    naturalAc: 10
    nature: mortal
    orders: { aim: head }
  items:
    - { key: sniper-rifle, place: hand }
    - { key: combat-knife, place: carried }
    - { key: scout-suit, place: worn }
  skills: { firearms: 5, lightWeapons: 1, dodge: 1, stealth: 4, observation: 4 }
