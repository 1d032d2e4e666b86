/** A live cell gets the next shade when it has lived through so many generations. */
export const AGES: number[] = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
/** Nothing longer ago makes a difference. */
export const OLDEST: number = AGES[AGES.length - 1];
export const TRAIL_SHADES = 8;
/** A dead cell gets the next shade of its trail so many generations after the one in which it died. The last ends it. */
export const DEATHS: number[] = [0, 1, 2, 4, 7, 11, 16, 23, OLDEST];
