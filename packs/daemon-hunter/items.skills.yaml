# Skills. Every actor gets all of them; the key is the id that the rules read.

- key: lightWeapons
  type: skill
  icon: stiletto
  name: { en: Light weapons, fr: Armes légères }
  description:
    en: >-
      Level 1 allows attacks with light weapons. From level 2, a cycle of seven: +1 to attack, pierce, damage, attack,
      pierce, damage, then an extra attack (levels 8, 15, 22…).
    fr: >-
      Le niveau 1 permet d’attaquer avec les armes légères. Dès le niveau 2, un cycle de sept : +1 pour toucher,
      percer, aux dégâts, toucher, percer, aux dégâts, puis une attaque de plus (niveaux 8, 15, 22…).
  system: { key: lightWeapons }

- key: heavyWeapons
  type: skill
  icon: battle-axe
  name: { en: Heavy weapons, fr: Armes lourdes }
  description:
    en: >-
      Needs a Strength score of 15. Level 1 allows attacks with heavy weapons. From level 2, a cycle of seven: +1 to
      attack, pierce, damage, attack, pierce, damage, then an extra attack (levels 8, 15, 22…).
    fr: >-
      Demande 15 en Force. Le niveau 1 permet d’attaquer avec les armes lourdes. Dès le niveau 2, un cycle de sept :
      +1 pour toucher, percer, aux dégâts, toucher, percer, aux dégâts, puis une attaque de plus (niveaux 8, 15, 22…).
  system: { key: heavyWeapons }

- key: energyWeapons
  type: skill
  icon: energy-sword
  name: { en: Energy weapons, fr: Armes énergétiques }
  description:
    en: >-
      Needs the lore of rays or crystals. Level 1 allows attacks with energy weapons. From level 2, a cycle of seven:
      +1 to attack, pierce, damage, attack, pierce, damage, then an extra attack (levels 8, 15, 22…).
    fr: >-
      Demande une connaissance des rayons ou des cristaux. Le niveau 1 permet d’attaquer avec les armes énergétiques.
      Dès le niveau 2, un cycle de sept : +1 pour toucher, percer, aux dégâts, toucher, percer, aux dégâts, puis une
      attaque de plus (niveaux 8, 15, 22…).
  system: { key: energyWeapons }

- key: energyLore
  type: skill
  icon: crystal-growth
  name: { en: Lore of rays or crystals, fr: Connaissance des rayons ou cristaux }
  description:
    en: One level is needed to wield energy weapons.
    fr: Il en faut un niveau pour manier les armes énergétiques.
  system: { key: energyLore }

- key: firearms
  type: skill
  icon: pistol-gun
  name: { en: Firearms, fr: Armes de tir }
  description:
    en: >-
      Shooting needs no level. From level 2, a cycle of seven: +1 to the shot, pierce, damage, the shot, pierce, damage,
      then nothing, since a firearm fires once a round. This skill is ours (rule 10.1).
    fr: >-
      Tirer ne demande aucun niveau. Dès le niveau 2, un cycle de sept : +1 pour toucher, percer, aux dégâts, toucher,
      percer, aux dégâts, puis rien, car une arme ne tire qu’une fois par round. Cette compétence est un arbitrage (règle
      10.1).
  system: { key: firearms }

- key: unarmed
  type: skill
  icon: fist
  name: { en: Unarmed, fr: Combat à mains nues }
  description:
    en: >-
      Level 1 gives bare strikes their bonuses, and level 2 gives holds theirs. Then +1 to attack and grip (3), pierce
      (4), damage (5) and guard (7), and an extra attack (8). From level 9, a cycle of seven: hold, attack and grip,
      pierce, damage, hold, guard, extra attack.
    fr: >-
      Le niveau 1 donne leurs bonus aux coups à mains nues, le niveau 2 aux prises. Puis +1 pour toucher et empoigner
      (3), percer (4), aux dégâts (5), à la garde (7), et une attaque de plus (8). Dès le niveau 9, un cycle de sept :
      prise, toucher et empoigner, percer, dégâts, prise, garde, attaque de plus.
  system: { key: unarmed }

- key: fighter
  type: skill
  icon: crossed-swords
  name: { en: Fighter, fr: Combattant }
  description:
    en: >-
      +1 to attack for each level.
    fr: >-
      +1 pour toucher par niveau.
  system: { key: fighter }

- key: armourBreaker
  type: skill
  icon: cracked-shield
  name: { en: Armour breaker, fr: Brise-armure }
  description:
    en: >-
      +1 to pierce for each level.
    fr: >-
      +1 pour percer par niveau.
  system: { key: armourBreaker }

- key: bruteForce
  type: skill
  icon: biceps
  name: { en: Brute force, fr: Force brute }
  description:
    en: >-
      +1 to damage for each level, up to 5 for every ten character levels begun.
    fr: >-
      +1 aux dégâts par niveau, jusqu’à 5 par dizaine de niveaux entamée du personnage.
  system: { key: bruteForce }

- key: parry
  type: skill
  icon: sword-clash
  name: { en: Parry, fr: Parade }
  description:
    en: >-
      +1 to parry for each level, and one more parry a round for every three.
    fr: >-
      +1 à la parade par niveau, et une parade de plus par round tous les trois niveaux.
  system: { key: parry }

- key: dodge
  type: skill
  icon: dodging
  name: { en: Dodge, fr: Esquive }
  description:
    en: >-
      +1 to dodge for each level, and one more dodge a round for every three.
    fr: >-
      +1 à l’esquive par niveau, et une esquive de plus par round tous les trois niveaux.
  system: { key: dodge }

- key: executioner
  type: skill
  icon: executioner-hood
  name: { en: Executioner, fr: Exécuteur }
  description:
    en: Each level lowers by 1 the die on which a blow threatens a critical. At most 3.
    fr: Chaque niveau abaisse de 1 le dé à partir duquel un coup peut être critique. Maximum 3.
  system: { key: executioner }

- key: whirlwind
  type: skill
  icon: sword-spin
  name: { en: Whirlwind, fr: Combat en moulinet }
  description:
    en: >-
      Level 1 adds the weapon skill’s attack bonus to a whirlwind, level 2 adds Fighter, and levels 3 to 5 add +2
      each.
    fr: >-
      Le niveau 1 ajoute au moulinet le bonus pour toucher de la compétence d’arme, le niveau 2 ajoute Combattant, et
      les niveaux 3 à 5 ajoutent +2 chacun.
  system: { key: whirlwind }

- key: stunningBlows
  type: skill
  icon: knockout
  name: { en: Stunning blows, fr: Coups assommants }
  description:
    en: >-
      +2 to the stun roll for each level. At most 3.
    fr: >-
      +2 par niveau au jet pour assommer. Maximum 3.
  system: { key: stunningBlows }

- key: fatalBlade
  type: skill
  icon: backstab
  name: { en: Fatal blade, fr: Lame fatale }
  description:
    en: >-
      +1 for each level to the stealth roll and the contests of a throat cut. At most 5.
    fr: >-
      +1 par niveau au jet de discrétion et aux duels de force d’un égorgement. Maximum 5.
  system: { key: fatalBlade }

- key: ambidexterity
  type: skill
  icon: daggers
  name: { en: Ambidexterity, fr: Ambidextrie }
  description:
    en: >-
      Levels 1 to 3 allow a weapon of that size in each hand; level 1 also gives two bare strikes a round. Level 4
      allows a rifle in one hand, with its shooting bonuses halved.
    fr: >-
      Les niveaux 1 à 3 permettent une arme de ce gabarit dans chaque main ; le niveau 1 donne aussi deux coups à
      mains nues par round. Le niveau 4 permet de tenir un fusil d’une main, ses bonus de tir étant divisés par deux.
  system: { key: ambidexterity }

- key: athletics
  type: skill
  icon: sprint
  name: { en: Athletics, fr: Athlétisme }
  description:
    en: >-
      +1 to run rolls and +5% to stamina checks for each level.
    fr: >-
      +1 aux jets de course et +5 % aux tests d’endurance par niveau.
  system: { key: athletics }

- key: acrobatics
  type: skill
  icon: acrobatic
  name: { en: Acrobatics, fr: Acrobatie }
  description:
    en: >-
      +1 for each level to the leap and the landing of a leaping attack.
    fr: >-
      +1 par niveau au saut et à la réception d’une attaque sautée.
  system: { key: acrobatics }

- key: lightningReflexes
  type: skill
  icon: lightning-trio
  name: { en: Lightning reflexes, fr: Vif comme l’éclair }
  description:
    en: >-
      +1 to initiative for each level.
    fr: >-
      +1 à l’initiative par niveau.
  system: { key: lightningReflexes }

- key: taunt
  type: skill
  icon: shouting
  name: { en: Taunt, fr: Provocation }
  description:
    en: >-
      +1 for each level to goad enemies into attacking.
    fr: >-
      +1 par niveau pour pousser des ennemis à attaquer.
  system: { key: taunt }

- key: stealth
  type: skill
  icon: hidden
  name: { en: Stealth, fr: Discrétion }
  description:
    en: >-
      +1 to stealth rolls for each level.
    fr: >-
      +1 aux jets de discrétion par niveau.
  system: { key: stealth }

- key: observation
  type: skill
  icon: eye-target
  name: { en: Observation, fr: Observation }
  description:
    en: >-
      +1 to observation rolls for each level, such as the one that notices a cut-throat.
    fr: >-
      +1 par niveau aux jets d’observation, comme celui qui repère un égorgeur.
  system: { key: observation }

- key: firstAid
  type: skill
  icon: first-aid-kit
  name: { en: First aid, fr: Premiers soins }
  description:
    en: At level 1, treats the wounds that call for first aid, with no roll.
    fr: Dès le niveau 1, soigne sans jet les blessures qui demandent des premiers soins.
  system: { key: firstAid }

- key: medicine
  type: skill
  icon: medicines
  name: { en: Medicine, fr: Médecine }
  description:
    en: At level 1, treats the wounds that call for medicine or first aid, with no roll.
    fr: Dès le niveau 1, soigne sans jet les blessures qui demandent de la médecine ou des premiers soins.
  system: { key: medicine }

- key: surgery
  type: skill
  icon: scalpel
  name: { en: Surgery, fr: Chirurgie }
  description:
    en: At level 1, treats any wound that can be treated, with no roll. It does not give back a lost limb.
    fr: Dès le niveau 1, soigne sans jet toute blessure qui peut l’être. Elle ne rend pas un membre perdu.
  system: { key: surgery }
