// The value network and how it learns: summed rows, two rectified layers, one value; Adam on squared error.
#include "features.h"

#ifndef WIDE
#define WIDE 64
#endif
enum { NARROW = 32, BATCH = 512 };

typedef struct {
    float rows[ROWS][WIDE], second[WIDE][NARROW], second_bias[NARROW], third[NARROW], third_bias[1];
} __attribute__((aligned(64))) Network;
enum { WEIGHTS = sizeof(Network) / sizeof(float) };
static Network network, gradient, momentum, spread;

typedef struct { float wide[WIDE], narrow[NARROW]; } __attribute__((aligned(64))) Layers;
// Sixteen floats at once. Left to itself, the compiler adds rows one float at a time.
typedef float Lanes __attribute__((vector_size(64)));
#define LANES(floats) ((Lanes *)(floats))

static inline void add_rows(Layers *layers, const Rows *picked) {
    Lanes sum[WIDE / 16];
    memcpy(sum, layers->wide, sizeof sum);
    FOR(r, picked->size) FOR(i, WIDE / 16) sum[i] += LANES(network.rows[picked->rows[r]])[i];
    memcpy(layers->wide, sum, sizeof sum);
}

static inline float finish(Layers *layers) {
    Lanes sums[4][NARROW / 16] = {0};  // Four sums, so that each addition need not wait for the last.
    FOR(i, WIDE) layers->wide[i] = fmaxf(layers->wide[i], 0);
    for (int i = 0; i < WIDE; i += 4) FOR(k, 4) FOR(j, NARROW / 16)
        sums[k][j] += layers->wide[i + k] * LANES(network.second[i + k])[j];
    FOR(j, NARROW / 16)
        LANES(layers->narrow)[j] = LANES(network.second_bias)[j] + sums[0][j] + sums[1][j] + sums[2][j] + sums[3][j];
    float value = network.third_bias[0];
    FOR(j, NARROW) value += fmaxf(layers->narrow[j], 0) * network.third[j];
    return value;
}

static void randomise(Chance *chance) {
    FOR(r, ROWS) FOR(i, WIDE) network.rows[r][i] = 0.02f * (uniform(chance) - 0.5f);
    FOR(i, WIDE) FOR(j, NARROW) network.second[i][j] = 0.5f * (uniform(chance) - 0.5f);
    FOR(j, NARROW) network.third[j] = 0.5f * (uniform(chance) - 0.5f), network.second_bias[j] = 0.05f;
}

typedef struct { Rows picked; float target; } Lesson;

static float study(const Lesson *lesson) {
    Layers layers = {0};
    add_rows(&layers, &lesson->picked);
    Layers blame;
    float error = finish(&layers) - lesson->target;
    gradient.third_bias[0] += error;
    FOR(j, NARROW) {
        gradient.third[j] += error * fmaxf(layers.narrow[j], 0);
        gradient.second_bias[j] += blame.narrow[j] = (layers.narrow[j] > 0) * error * network.third[j];
    }
    FOR(i, WIDE) {
        float sum = 0;
        FOR(j, NARROW) sum += blame.narrow[j] * network.second[i][j];
        blame.wide[i] = (layers.wide[i] > 0) * sum;
        FOR(j, NARROW / 16) LANES(gradient.second[i])[j] += LANES(blame.narrow)[j] * layers.wide[i];
    }
    FOR(r, lesson->picked.size) FOR(i, WIDE / 16) LANES(gradient.rows[lesson->picked.rows[r]])[i] += LANES(blame.wide)[i];
    return error * error;
}

// The floor under the spread keeps rare rows from leaping, and the decay sends unused ones to zero.
static void adjust(float rate) {
    float *w = (float *)&network, *g = (float *)&gradient, *m = (float *)&momentum, *s = (float *)&spread;
    FOR(i, WEIGHTS) {
        m[i] += 0.1f * (g[i] - m[i]);
        s[i] += 0.002f * (g[i] * g[i] - s[i]);
        w[i] -= rate * (m[i] / sqrtf(s[i] + 1e-3f) + 0.02f * w[i]);
        g[i] = 0;
    }
}
