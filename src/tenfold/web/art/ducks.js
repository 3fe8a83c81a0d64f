// The six Ducks. Each faces left and lies within about 24 of the origin.

const BODY = `
  orange M-12-13q-4 3-11 2 0 6 12 5z
  white M-14-12a9 9 0 1 1 13 9C5 0 13-1 21-8c3 15-3 26-20 26-16 0-20-12-12-21q-4-4-3-9z
  shade M21-8c3 15-3 26-20 26q-11 0-15-7C2 18 19 10 21-8z
  cream M-3 4Q6 5 15 1 13 13 0 11q-4-2-3-7z
  tan!/1 M-3 5c0 9 16 8 18-4M5 8l5-2
  rose? o -4.5 -8 2.4 1.7
  coal o -8 -12.5 1.6`;

const OUTFITS = [
  // A bowler hat and a bow tie.
  `coal M-13-19c-1-12 15-13 15-1l3 .2q1 2-2 2.5l-17 1q-3 0-2-2.5z
   red M-13-21l15-1v2.2l-15 1z
   red! M-9-1l-6-3.5v7zl6-3.5v7z`,
  // A sou'wester.
  `yellow M-13-19c0-11 16-11 17 0l6 9q-6 1-10-5-7-3-18 0z
   orange!/1 M-13-19q8-3 17 0M-1-15q0 8-6 11
   sky M13-24q4 6 0 6t0-6zM19-18q4 6 0 6t0-6z`,
  // A bobble hat and a scarf.
  `white o -2 -28 3.4
   red! M-13-18c0-12 17-11 17 2z
   cream M-14-20 5-18l-.5 3.5-19-2z
   red M-13-5q7 3 14-1l1 4 4 12-5 2-3-11q-5 1-10-2z
   cream!/1.3 M0 4l3.5-1M1 7.5l3.5-1M-8-3v2.5`,
  // A straw hat with a rose.
  `tan M-12-20c0-9 14-9 15 0q7 1 8 4-16-3-31-1 2-3 8-3z
   plum! M-12-22q8-1 14.5 0l.5 2.5q-7-1-15 0z
   green M2-22q4-5 8-3-2 5-8 3z
   red o 0 -22 3.4
   rose!/.9 M-1.5-22a1.5 1.5 0 1 1 1.5 1.5`,
  // A captain's cap and a lifebelt.
  `white M-14-20l-2-6q10-4 21 1l-2 6z
   navy M-14-21l17 1v3l-14-.5-9 1z
   yellow! o -8 -24 1.5
   red M-16-3q10 4 20-2 4 4 1 7-11 5-21 2-3-4 0-7z
   white M-9-1.5l5-.3.5 6.5-5.5.3z`,
  // Spectacles and beads.
  `coal/1.2 o -8.5 -12.5 4.4
   coal/1.1 M-4-13l6-1M-6-21q-2-5 2-6M-4-21q1-4 5-3
   plum!/3 M-12-1h.1M-9 1h.1M-5.5 1.2h.1M-2 0h.1M.5-2h.1
   yellow o -7.5 4.5 2.2`,
];

/** @param {number} outfit From 0 to 5. */
export function duck(outfit) {
  return `${BODY}\n${OUTFITS[outfit % OUTFITS.length]}`;
}
