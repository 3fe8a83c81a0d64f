// SHA-256 (FIPS 180-4), for checking a fingerprint. Browsers keep their own from pages on plain HTTP, which
// is how a server on the home network is reached.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @type {(root: number) => number} The first 32 bits after the point. */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
/** @type {(word: number, by: number) => number} */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/**
 * @param {string} text Hashed as UTF-8.
 * @returns {string} In hexadecimal.
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let hash = START;
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, place) => message.getInt32(block + 4 * place));
    hash = compress(hash, words);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * @param {number[]} hash
 * @param {number[]} words One block's 16, which this extends to 64.
 */
function compress(hash, words) {
  for (let at = 16; at < 64; at++) {
    const [x, y] = [words[at - 15], words[at - 2]];
    const spread = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
    words[at] = (words[at - 16] + words[at - 7] + spread) | 0;
  }
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, at) => {
    const one = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[at] + word;
    const two = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
  }, hash);
  return hash.map((word, place) => (word + mixed[place]) | 0);
}
