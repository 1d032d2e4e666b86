const RULES_BY_NAME: Map<string, string> = new Map(
  Object.entries({
    life: 'B3/S23',
    conway: 'B3/S23',
    conwaylife: 'B3/S23',
    conwayslife: 'B3/S23',
    highlife: 'B36/S23',
    seeds: 'B2/S',
    dayandnight: 'B3678/S34678',
    daynight: 'B3678/S34678',
    lifewithoutdeath: 'B3/S012345678',
    replicator: 'B1357/S1357',
    fredkin: 'B1357/S02468',
    '2x2': 'B36/S125',
    '34life': 'B34/S34',
    amoeba: 'B357/S1358',
    anneal: 'B4678/S35678',
    coral: 'B3/S45678',
    diamoeba: 'B35678/S5678',
    drylife: 'B37/S23',
    gnarl: 'B1/S1',
    livefreeordie: 'B2/S0',
    maze: 'B3/S12345',
    mazectric: 'B3/S1234',
    morley: 'B368/S245',
    move: 'B368/S245',
    pedestrianlife: 'B38/S23',
    serviettes: 'B234/S',
    justfriends: 'B2-a/S12',
    tlife: 'B3/S2-i34q',
    briansbrain: '/2/3',
    starwars: '345/2/4',
  }),
);

/** A name without its case, spaces and punctuation, none of which matter. */
export function simplifiedName(name: string): string {
  return name.toLowerCase().replace(/[\s'\u2019&_-]/g, '');
}

/** The rule that a common name stands for. */
export function ruleNamed(name: string): string | undefined {
  return RULES_BY_NAME.get(simplifiedName(name));
}
