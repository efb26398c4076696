- key: medkit
  type: gear
  icon: first-aid-kit
  name: { en: Medkit, fr: Trousse de soins }
  description:
    en: Dressings, staples and a painkiller, for oneself or for whoever is at hand. It gives back HP, and treats no wound.
    fr: Pansements, agrafes et antidouleur, pour soi ou pour qui est à portée de main. Elle rend des PV, sans soigner les blessures.
  suggested: true
  system:
    power: { kind: healing, amount: 2d6, range: 0, targets: 1 }

- key: stimulant
  type: gear
  icon: syringe
  name: { en: Stimulant, fr: Stimulant }
  description:
    en: One jab in the thigh, and the pain can wait.
    fr: Une piqûre dans la cuisse, et la douleur attendra.
  suggested: true
  system:
    power: { kind: healing, amount: 1d6+1, range: 0, targets: 0 }

- key: grenade
  type: gear
  icon: grenade
  name: { en: Grenade, fr: Grenade }
  description:
    en: Its fragments reach everyone near where it lands. The nimble throw themselves flat.
    fr: Ses éclats atteignent tous ceux qui sont près du point de chute. Les plus vifs se jettent à plat ventre.
  suggested: true
  system:
    power: { kind: harm, amount: 3d6, range: 15, targets: 4, check: agi, required: 12 }

- key: stun-grenade
  type: gear
  icon: flash-grenade
  name: { en: Stun grenade, fr: Grenade aveuglante }
  description:
    en: A white flash and a bang. It hardly hurts, and those who did not look away see nothing for a moment.
    fr: Un éclair blanc et une détonation. Elle blesse à peine, mais qui n’a pas détourné les yeux n’y voit plus rien un instant.
  suggested: true
  system:
    power:
      {
        kind: harm,
        amount: 1d4,
        range: 15,
        targets: 4,
        bleeds: false,
        check: spd,
        required: 12,
        condition: blind,
        turns: 1,
      }

- key: rope
  type: gear
  icon: rope-coil
  name: { en: Rope, fr: Corde }
  description:
    en: Fifteen metres, enough to bear a fighter in armour.
    fr: Quinze mètres, de quoi porter un combattant en armure.
  suggested: true

- key: torch
  type: gear
  icon: flashlight
  name: { en: Torch, fr: Lampe torche }
  description:
    en: It shows the way, and shows you to whatever waits there.
    fr: Elle montre le chemin, et vous montre à ce qui vous y attend.
  suggested: true

- key: ration
  type: gear
  icon: opened-food-can
  name: { en: Ration, fr: Ration }
  description:
    en: A day’s food for one.
    fr: De quoi nourrir une personne pendant un jour.
  suggested: true
