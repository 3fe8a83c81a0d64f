// What every simulator starts from: loops, limits and seeded chance.
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOR(i, n) for (int i = 0; i < (int)(n); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(x, low, high) MIN(MAX(x, low), high)

static uint64_t chance_state = 1;
static uint64_t next_chance(void) {
    uint64_t z = chance_state += 0x9E3779B97F4A7C15ULL;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL, z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
    return z ^ z >> 31;
}
static int below(int limit) { return (next_chance() >> 32) * limit >> 32; }
static float uniform(void) { return below(1 << 24) / (float)(1 << 24); }
