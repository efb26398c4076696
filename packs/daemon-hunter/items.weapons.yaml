# Light weapons

- key: combat-knife
  type: weapon
  icon: bowie-knife
  name: { en: Combat knife, fr: Couteau de combat }
  description:
    en: Quick, easy to hide, and the tool for cutting a throat.
    fr: >-
      Rapide, facile à cacher : c’est l’outil de l’égorgement.
  suggested: true
  system: { class: light, form: knife, hands: 1, size: 1, damage: 1d4+1, modifiers: { attack: 1, parry: -1 } }

- key: stiletto
  type: weapon
  icon: stiletto
  name: { en: Stiletto, fr: Stylet }
  description:
    en: A needle of steel that finds the joints in armour.
    fr: Une aiguille d’acier qui trouve les défauts de l’armure.
  suggested: true
  system:
    {
      class: light,
      form: knife,
      hands: 1,
      size: 1,
      damage: 1d4,
      critical: 19,
      modifiers: { attack: 1, pierce: 5, parry: -1 },
    }

- key: machete
  type: weapon
  icon: machete
  name: { en: Machete, fr: Machette }
  description:
    en: Made for brush; better against flesh than against plate.
    fr: Faite pour les broussailles, elle entame mieux la chair que le blindage.
  suggested: true
  system: { class: light, form: sword, hands: 1, size: 2, damage: 1d6+1, modifiers: { pierce: -1 } }

- key: short-sword
  type: weapon
  icon: gladius
  name: { en: Short sword, fr: Épée courte }
  description:
    en: Handy in a corridor, and small enough to pair with Ambidexterity 2.
    fr: Maniable dans un couloir, et assez petite pour aller par paire avec Ambidextrie 2.
  suggested: true
  system: { class: light, form: sword, hands: 1, size: 2, damage: 1d6, modifiers: { attack: 1, parry: 1 } }

- key: long-sword
  type: weapon
  icon: broadsword
  name: { en: Long sword, fr: Épée longue }
  description:
    en: The all-round blade. It is long enough for a whirlwind through two enemies.
    fr: La lame à tout faire, assez longue pour un moulinet contre deux ennemis.
  suggested: true
  system: { class: light, form: sword, hands: 1, size: 3, damage: 1d8, modifiers: { parry: 1 } }

- key: hatchet
  type: weapon
  icon: hatchet
  name: { en: Hatchet, fr: Hachette }
  description:
    en: It bites deep for its size, and parries badly.
    fr: Elle mord profondément pour sa taille, mais pare mal.
  suggested: true
  system: { class: light, form: axe, hands: 1, size: 2, damage: 1d6+1, modifiers: { pierce: 1, parry: -1 } }

- key: crowbar
  type: weapon
  icon: crowbar
  name: { en: Crowbar, fr: Pied-de-biche }
  description:
    en: Opens doors, crates and breastplates.
    fr: Ouvre les portes, les caisses et les cuirasses.
  suggested: true
  system: { class: light, form: blunt, hands: 1, size: 2, damage: 1d6, modifiers: { pierce: 2 } }

- key: baseball-bat
  type: weapon
  icon: baseball-bat
  name: { en: Baseball bat, fr: Batte de base-ball }
  description:
    en: Its maximum of 9, which the original gives, goes to the stun roll.
    fr: Son maximum de 9, que donne le jeu d’origine, s’ajoute au jet pour assommer.
  suggested: true
  system: { class: light, form: blunt, hands: 1, size: 3, damage: 1d8+1, modifiers: { pierce: -2, parry: -1 } }

- key: claws
  type: weapon
  icon: claws
  name: { en: Claws, fr: Griffes }
  description:
    en: >-
      A creature’s own weapon: it cannot be dropped or taken. Each one in hand gives a blow and a parry.
    fr: >-
      L’arme naturelle d’une créature : on ne peut ni la lâcher ni la lui prendre. Chacune donne un coup et une parade.
  suggested: true
  system: { class: light, form: claws, hands: 1, size: 1, damage: 1d4+1 }

- key: fangs
  type: weapon
  icon: bestial-fangs
  name: { en: Fangs, fr: Crocs }
  description:
    en: Jaws that close on a limb. They cannot be dropped or taken.
    fr: Des mâchoires qui se referment sur un membre. On ne peut ni les lâcher ni les prendre.
  suggested: true
  system: { class: light, form: claws, hands: 1, size: 1, damage: 1d8, modifiers: { parry: -4 } }

# Heavy weapons

- key: greatsword
  type: weapon
  icon: two-handed-sword
  name: { en: Greatsword, fr: Lame à deux mains }
  description:
    en: Its whirlwind reaches five enemies.
    fr: Son moulinet atteint cinq ennemis.
  suggested: true
  system: { class: heavy, form: sword, hands: 2, size: 3, damage: 2d6 }

- key: war-axe
  type: weapon
  icon: battle-axe
  name: { en: War axe, fr: Hache de guerre }
  description:
    en: All its weight is in the head, which leaves little to parry with.
    fr: Tout son poids est dans le fer, ce qui ne laisse pas grand-chose pour parer.
  suggested: true
  system: { class: heavy, form: axe, hands: 2, size: 3, damage: 1d12, modifiers: { pierce: 1, parry: -2 } }

- key: sledgehammer
  type: weapon
  icon: warhammer
  name: { en: Sledgehammer, fr: Masse de guerre }
  description:
    en: Slow, but no helmet is proof against it.
    fr: Elle est lente, mais aucun casque n’y résiste.
  suggested: true
  system:
    { class: heavy, form: blunt, hands: 2, size: 3, damage: 2d6+1, modifiers: { attack: -1, pierce: 2, parry: -1 } }

- key: spear
  type: weapon
  icon: barbed-spear
  name: { en: Spear, fr: Lance }
  description:
    en: Its whirlwind also reaches a second rank.
    fr: Son moulinet atteint aussi un second rang.
  suggested: true
  system: { class: heavy, form: polearm, hands: 2, size: 3, damage: 1d10, modifiers: { attack: 1, parry: 1 } }

- key: scythe
  type: weapon
  icon: scythe
  name: { en: War scythe, fr: Faux de guerre }
  description:
    en: Awkward, and terrible when it strikes true.
    fr: Malcommode, et terrible quand elle frappe juste.
  suggested: true
  system:
    { class: heavy, form: polearm, hands: 2, size: 3, damage: 2d6, critical: 19, modifiers: { attack: -1, parry: -2 } }

- key: chainsaw
  type: weapon
  icon: chainsaw
  name: { en: Chainsaw, fr: Tronçonneuse }
  description:
    en: Hard to land and harder to parry with. It counts as a sword for wounds.
    fr: Difficile à placer, plus encore pour parer. Elle compte comme une épée pour les blessures.
  suggested: true
  system: { class: heavy, form: sword, hands: 2, size: 3, damage: 3d6, modifiers: { attack: -2, parry: -4 } }

- key: rending-talons
  type: weapon
  icon: triple-claws
  name: { en: Rending talons, fr: Serres d’équarrisseur }
  description:
    en: Bone hooks as long as a forearm. They cannot be dropped or taken.
    fr: Des crochets d’os longs comme l’avant-bras. On ne peut ni les lâcher ni les prendre.
  suggested: true
  system: { class: heavy, form: claws, hands: 1, size: 2, damage: 1d10 }

# Energy weapons

- key: crystal-dagger
  type: weapon
  icon: sacrificial-dagger
  name: { en: Crystal dagger, fr: Dague à cristal }
  description:
    en: A charged shard that slides through a gorget.
    fr: Un éclat chargé d’énergie qui traverse un gorgerin.
  suggested: true
  system: { class: energy, form: knife, hands: 1, size: 1, damage: 1d6, modifiers: { pierce: 4, parry: -1 } }

- key: laser-sabre
  type: weapon
  icon: energy-sword
  name: { en: Laser sabre, fr: Sabre laser }
  description:
    en: Little armour stops it, and bare hands parry it at −12.
    fr: Peu d’armures l’arrêtent, et on le pare à mains nues à −12.
  suggested: true
  system: { class: energy, form: sword, hands: 1, size: 3, damage: 1d10, modifiers: { pierce: 4 } }

- key: energy-lance
  type: weapon
  icon: sun-spear
  name: { en: Energy lance, fr: Lance énergétique }
  description:
    en: A ray at the end of a shaft, with the reach of a polearm.
    fr: Un rayon au bout d’une hampe, avec l’allonge d’une arme d’hast.
  suggested: true
  system: { class: energy, form: polearm, hands: 2, size: 3, damage: 2d6, modifiers: { pierce: 4 } }

- key: energy-gauntlet
  type: weapon
  icon: thor-fist
  name: { en: Energy gauntlet, fr: Gantelet énergétique }
  description:
    en: It discharges on impact. It is wielded as a weapon, not worn as armour.
    fr: Il se décharge à l’impact. Il se manie comme une arme et ne compte pas comme armure.
  suggested: true
  system: { class: energy, form: blunt, hands: 1, size: 1, damage: 1d8, modifiers: { pierce: 2, parry: -1 } }

# Firearms

- key: pistol
  type: weapon
  icon: pistol-gun
  name: { en: Pistol, fr: Pistolet }
  description:
    en: A sidearm, whose butt can stun.
    fr: Une arme de poing, dont la crosse peut assommer.
  suggested: true
  system: { class: firearm, form: blunt, hands: 1, size: 1, damage: 1d8, range: 30, magazine: 12, shot: 1d20+2 }

- key: revolver
  type: weapon
  icon: revolver
  name: { en: Revolver, fr: Revolver }
  description:
    en: It hits harder than a pistol, six times, and then needs reloading.
    fr: Il frappe plus fort qu’un pistolet, six fois, puis il faut le recharger.
  suggested: true
  system:
    { class: firearm, form: blunt, hands: 1, size: 1, damage: 1d10, range: 30, magazine: 6, robust: true, shot: 1d20+1 }

- key: submachine-gun
  type: weapon
  icon: mp5
  name: { en: Sub-machine gun, fr: Pistolet-mitrailleur }
  description:
    en: Compact, and too delicate to parry with often. Its magazine counts bursts.
    fr: Compact, et trop fragile pour parer souvent. Son chargeur se compte en rafales.
  suggested: true
  system:
    {
      class: firearm,
      form: blunt,
      hands: 1,
      size: 2,
      damage: 2d4+1,
      range: 50,
      magazine: 10,
      modifiers: { attack: 1, pierce: -1 },
      shot: 1d20+1,
    }

- key: assault-rifle
  type: weapon
  icon: ak47
  name: { en: Assault rifle with bayonet, fr: Fusil d’assaut à baïonnette }
  description:
    en: A bayonet thrust that lands can be followed by a point-blank shot.
    fr: Un coup de baïonnette qui touche peut être suivi d’un tir à bout portant.
  suggested: true
  system:
    {
      class: firearm,
      form: blunt,
      hands: 2,
      size: 3,
      damage: 2d6,
      range: 150,
      magazine: 20,
      bayonet: 1d6,
      shot: 1d20+3,
    }

- key: shotgun
  type: weapon
  icon: sawed-off-shotgun
  name: { en: Pump-action shotgun, fr: Fusil à pompe }
  description:
    en: >-
      Robust: it seldom breaks when used as a club.
    fr: >-
      Robuste : il casse rarement quand il sert de gourdin.
  suggested: true
  system:
    {
      class: firearm,
      form: blunt,
      hands: 2,
      size: 3,
      damage: 3d4+1,
      range: 15,
      magazine: 5,
      modifiers: { attack: 2, pierce: -4 },
      robust: true,
      shot: 1d20+1,
    }

- key: sniper-rifle
  type: weapon
  icon: lee-enfield
  name: { en: Sniper rifle, fr: Fusil de précision }
  description:
    en: It reaches across any battlefield, and through most armour.
    fr: Il porte d’un bout à l’autre du champ de bataille, et traverse presque toutes les armures.
  suggested: true
  system:
    {
      class: firearm,
      form: blunt,
      hands: 2,
      size: 3,
      damage: 1d12,
      critical: 19,
      range: 500,
      magazine: 3,
      modifiers: { attack: 1, pierce: 3 },
      shot: 1d20+4,
    }
