/** A keyword that is not given is drawn from these, since a class that finds the key should find a word. */
export const KEYWORDS: readonly string[] = `
  anchor badger bamboo beacon blanket breeze bridge cactus canyon castle cavern chimney clover cobweb comet compass
  crystal desert dolphin dragon drizzle eclipse falcon feather forest fountain galaxy garden glacier harvest hazel
  horizon island ivory jasmine jigsaw jungle kayak kingdom lantern lizard magnet marble meadow mystery nectar nutmeg
  orchard oyster parrot penguin pirate planet puzzle pyramid quartz quiver rainbow raven river rocket saddle shadow
  silver sphinx squirrel summit thunder tulip turtle unicorn valley velvet violin volcano voyage walnut whisper willow
  window winter wizard yacht zebra zenith`
  .trim()
  .split(/\s+/);
