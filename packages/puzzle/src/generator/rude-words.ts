/**
 * What no grid may spell by chance: English swearing, sexual terms and slurs. A word that contains one of these needs
 * no entry of its own.
 */
export const RUDE_WORDS: readonly string[] = `
  anal anus arse ass bastard bitch blowjob bollock boner boob bugger bum butt chink clit cock coon crap cum cunt
  dago damn dick dildo dyke erotic fag fanny fart fck fuck fuk gook handjob hell homo horny jizz kike kkk milf
  minge nazi negro nigga nigger nipple nude orgasm orgy paki pedo penis pimp piss poof poop porn prick pube pussy
  queer rape rapist retard scrotum semen sex shag shit skank slag slut sperm spic spunk stfu tit tosser tranny
  turd twat vagina vulva wank whore wog wop wtf
`
  .trim()
  .split(/\s+/);
