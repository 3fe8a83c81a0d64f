// Apart from lamp.js, so that Home loads the picture without the table's code.

import { part, picture } from "../art/paper.js";

const HANDLE = "M14 76V34Q14 14 30 14h20q16 0 16 20v42";

export function hurricaneLamp() {
  return picture(
    "lamp",
    "0 0 80 76",
    `umber/6 ${HANDLE}
     red/3.5 ${HANDLE}
     umber/2.5 M33 9q0-7 7-7t7 7
     cream M28 20h24q16 22 2 44H26Q12 42 28 20z`,
    part(
      "pea-flame",
      `orange! M40 24q15 18 10 29-3 6-10 6t-10-6q-5-11 10-29z
       yellow M40 39q8 10 5 16-2 3-5 3t-5-3q-3-6 5-16z`,
    ),
    `white/2.5 M29 30q-5 10-3 19
     red M23 22l8-14h18l8 14z
     yellow r 22 62 36 7 3
     red M6 77q2-9 14-9h40q12 0 14 9z`,
  );
}
