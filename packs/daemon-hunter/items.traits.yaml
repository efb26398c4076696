# `changes` are added to the fighter's figures: each key is below `system.`.

- key: thick-hide
  type: trait
  icon: animal-hide
  name: { en: Thick hide, fr: Cuir épais }
  description:
    en: Blades sink into it and find nothing that matters.
    fr: Les lames s’y enfoncent sans rien trouver de vital.
  suggested: true
  changes: { modifiers.reduction: 1 }

- key: armoured-core
  type: trait
  icon: layered-armor
  name: { en: Armoured core, fr: Cœur blindé }
  description:
    en: Behind the first plate there is another.
    fr: Derrière la première plaque, il y en a une autre.
  suggested: true
  changes: { modifiers.reduction: 2 }

- key: regeneration
  type: trait
  icon: regeneration
  name: { en: Regeneration, fr: Régénération }
  description:
    en: Its flesh knits as you watch. It stops once the creature is down.
    fr: Sa chair se referme à vue d’œil. Cela cesse dès que la créature est hors de combat.
  suggested: true
  changes: { modifiers.regeneration: 2 }

- key: keen-senses
  type: trait
  icon: sniffing-dog
  name: { en: Keen senses, fr: Sens aiguisés }
  description:
    en: It has heard you, and it has smelt you.
    fr: La créature vous a entendu, et elle vous a senti.
  suggested: true
  changes: { modifiers.observation: 4, modifiers.initiative: 2 }

- key: night-sight
  type: trait
  icon: night-vision
  name: { en: Night sight, fr: Vision nocturne }
  description:
    en: It sees in the dark as others do at dusk. The GM gives it no penalty for darkness.
    fr: Elle voit dans le noir comme d’autres au crépuscule. Le MJ ne lui impose aucun malus d’obscurité.
  suggested: true

- key: savage-bite
  type: trait
  icon: wolf-howl
  name: { en: Savage bite, fr: Morsure féroce }
  description:
    en: Its jaws do not let go until the prey is on the ground.
    fr: Ses mâchoires ne lâchent qu’une fois la proie à terre.
  suggested: true
  system:
    affliction: { condition: prone, turns: 0, check: str, required: 10, natural: true }

- key: numbing-venom
  type: trait
  icon: poison-bottle
  name: { en: Numbing venom, fr: Venin engourdissant }
  description:
    en: A scratch is enough to turn the limbs to lead.
    fr: Une égratignure suffit à changer les membres en plomb.
  suggested: true
  system:
    affliction: { condition: shaken, turns: 1, check: end, required: 10, natural: true }

- key: dread
  type: trait
  icon: terror
  name: { en: Dread, fr: Effroi }
  description:
    en: Whoever it wounds glimpses what waits on the other side.
    fr: Qui reçoit ses coups entrevoit ce qui l’attend de l’autre côté.
  suggested: true
  system:
    affliction: { condition: shaken, turns: 0, check: cha, required: 10, natural: false }

- key: arc-discharge
  type: trait
  icon: lightning-arc
  name: { en: Arc discharge, fr: Arc électrique }
  description:
    en: It empties a capacitor into one intruder. Armour is no help.
    fr: Un condensateur se vide sur un intrus. L’armure n’y peut rien.
  suggested: true
  system:
    power:
      kind: harm
      amount: 1d6
      range: 6
      targets: 1
      uses: 1
      endurance: true
      bleeds: false
      pierce: false
      check: end
      required: 10
      condition: dazed
      turns: 1

- key: shadow-bolt
  type: trait
  icon: shadow-grasp
  name: { en: Shadow bolt, fr: Dard d’ombre }
  description:
    en: A splinter of night, thrown like a javelin.
    fr: Un éclat de nuit, lancé comme un javelot.
  suggested: true
  system:
    power:
      kind: harm
      amount: 2d6
      range: 15
      targets: 1
      uses: 2
      endurance: true
      bleeds: true
      pierce: true
      check: ""
      required: 10
      condition: ""
      turns: 0

- key: fiery-breath
  type: trait
  icon: dragon-breath
  name: { en: Fiery breath, fr: Souffle ardent }
  description:
    en: A sheet of flame rolls over everyone in front of it. The nimble throw themselves aside.
    fr: Une nappe de flammes roule sur tous ceux qui lui font face. Les plus vifs se jettent de côté.
  suggested: true
  system:
    power:
      kind: harm
      amount: 3d6
      range: 9
      targets: 4
      uses: 2
      endurance: true
      bleeds: false
      pierce: false
      check: agi
      required: 12
      condition: ""
      turns: 0

- key: second-wind
  type: trait
  icon: heart-plus
  name: { en: Second wind, fr: Second souffle }
  description:
    en: It should have fallen by now. It draws breath instead.
    fr: Elle devrait déjà être tombée. Elle reprend son souffle.
  suggested: true
  system:
    power: { kind: healing, amount: 2d6, range: 0, targets: 0, uses: 1 }

- key: healing-touch
  type: trait
  icon: healing
  name: { en: Healing touch, fr: Imposition des mains }
  description:
    en: It gives back strength, and brings round the fallen. Wounds still need care.
    fr: Rend des forces, et ranime ceux qui sont tombés. Les blessures restent à soigner.
  suggested: true
  system:
    power: { kind: healing, amount: 1d8+2, range: 0, targets: 1, uses: 2 }
