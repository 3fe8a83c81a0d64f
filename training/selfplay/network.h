// The value network and how it learns: summed rows, two rectified layers, one value; Adam on squared error.
#include "features.h"

enum { WIDE = 64, NARROW = 32, BATCH = 1024 };

typedef struct {
    float rows[ROWS][WIDE], second[WIDE][NARROW], second_bias[NARROW], third[NARROW], third_bias[1];
} __attribute__((aligned(64))) Network;
static Network network, gradient;

typedef struct { float wide[WIDE], narrow[NARROW]; } __attribute__((aligned(64))) Layers;
// Left to itself, the compiler adds rows one float at a time. A vector wider than the processor's is as slow.
#if defined __AVX512F__
enum { LANE = 16 };
#elif defined __AVX__
enum { LANE = 8 };
#else
enum { LANE = 4 };
#endif
typedef float Lanes __attribute__((vector_size(LANE * sizeof(float))));
#define LANES(floats) ((Lanes *)(floats))

static inline void add_rows(Layers *layers, const Rows *picked) {
    Lanes sum[WIDE / LANE];
    memcpy(sum, layers->wide, sizeof sum);
    FOR(r, picked->size) FOR(i, WIDE / LANE) sum[i] += LANES(network.rows[picked->rows[r]])[i];
    memcpy(layers->wide, sum, sizeof sum);
}

static inline float finish(Layers *layers) {
    Lanes sums[2][NARROW / LANE] = {0};  // Two sums, so that each addition need not wait for the last.
    FOR(i, WIDE) layers->wide[i] = fmaxf(layers->wide[i], 0);
    for (int i = 0; i < WIDE; i += 2) FOR(k, 2) FOR(j, NARROW / LANE)
        sums[k][j] += layers->wide[i + k] * LANES(network.second[i + k])[j];
    FOR(j, NARROW / LANE)
        LANES(layers->narrow)[j] = LANES(network.second_bias)[j] + sums[0][j] + sums[1][j];
    float value = network.third_bias[0];
    FOR(j, NARROW) value += fmaxf(layers->narrow[j], 0) * network.third[j];
    return value;
}

typedef struct { Rows picked; float target; } Lesson;
static bool occurs[ROWS];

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
        FOR(j, NARROW / LANE) LANES(gradient.second[i])[j] += LANES(blame.narrow)[j] * layers.wide[i];
    }
    FOR(r, lesson->picked.size)
        FOR(i, WIDE / LANE) LANES(gradient.rows[lesson->picked.rows[r]])[i] += LANES(blame.wide)[i];
    FOR(r, lesson->picked.size) occurs[lesson->picked.rows[r]] = true;
    return error * error;
}

// While learning, a row is the sum of a part of its own and parts that it shares with the rows that differ
// from it in one index only. So a rare row starts from what its common neighbours have learned.
enum { MOST_INDICES = 4, LAYERS = (WIDE + 2) * NARROW + 1 };
typedef struct { float weight[WIDE], gradient[WIDE], momentum[WIDE], spread[WIDE]; } __attribute__((aligned(64))) Part;
static Part parts[3 * ROWS];
static int part_count = ROWS, shared[ROWS][MOST_INDICES + 1];  // Each list ends with 0.

static void share(int first_row, const char *shape) {
    int sizes[MOST_INDICES], rows = 1;
    int indices = sscanf(shape, "[%d][%d][%d][%d]", sizes, sizes + 1, sizes + 2, sizes + 3);
    FOR(i, indices) rows *= sizes[i];
    for (int i = 0, stride = rows; i < indices; i++) {
        stride /= sizes[i];
        FOR(r, rows) shared[first_row + r][i] = part_count + r / (stride * sizes[i]) * stride + r % stride;
        part_count += rows / sizes[i];
    }
}

static void start_learning(Chance *chance) {
#define SHARE(name, shape) share((char *)&layout.name - (char *)&layout, #shape);
    TABLES(SHARE)
    FOR(p, part_count) FOR(i, WIDE) parts[p].weight[i] = 0.01f * (uniform(chance) - 0.5f);
    FOR(i, WIDE) FOR(j, NARROW) network.second[i][j] = 0.5f * (uniform(chance) - 0.5f);
    FOR(j, NARROW) network.third[j] = 0.5f * (uniform(chance) - 0.5f), network.second_bias[j] = 0.05f;
}

// The floor under the spread keeps rare weights from leaping, and the decay sends unused ones to zero.
static inline void adam(int size, float *restrict w, float *restrict g, float *restrict m, float *restrict s,
                        float rate, float decay) {
    FOR(i, size) {
        m[i] += 0.1f * (g[i] - m[i]);
        s[i] += 0.004f * (g[i] * g[i] - s[i]);
        w[i] -= rate * (m[i] / sqrtf(s[i] + 3e-3f) + decay * w[i]);
        g[i] = 0;
    }
}

static void adjust(float rate) {
    static float momentum[LAYERS], spread[LAYERS];
    adam(LAYERS, (float *)network.second, (float *)gradient.second, momentum, spread, rate, 0.02f);
    FOR(r, ROWS) for (int *p = shared[r]; *p; p++)
        FOR(i, WIDE / LANE) LANES(parts[*p].gradient)[i] += LANES(gradient.rows[r])[i];
    for (int p = part_count - 1; p >= 0; p--) {
        Part *part = &parts[p];
        adam(WIDE, part->weight, p < ROWS ? gradient.rows[p] : part->gradient, part->momentum, part->spread,
            rate / 2, 0.06f);
        if (p >= ROWS || !occurs[p]) continue;  // A row that never occurs stays zero, and packs small.
        memcpy(network.rows[p], part->weight, sizeof part->weight);
        for (int *q = shared[p]; *q; q++) FOR(i, WIDE / LANE) LANES(network.rows[p])[i] += LANES(parts[*q].weight)[i];
    }
}
