// A network and how it learns: weighted rows are summed, then pass two rectified layers to give one value.
// A game first defines its TABLES of rows, WIDE, MOST_ROWS (in a position), LESSONS (in a round),
// how fast weights DECAY, and the SCATTER of the rows' first weights.

// One byte stands for each row, so that a row's number is its offset.
#define DECLARE(name, shape) char name shape;
static struct { TABLES(DECLARE) } layout;
enum { ROWS = sizeof layout, WHOLE = 16 };

typedef struct { int count; struct { uint16_t row, amount; } at[MOST_ROWS]; } Rows;
#define SOME(rows, name, how_much) ((rows)->at[(rows)->count].row = &layout.name - (char *)&layout, (rows)->at[(rows)->count].amount = (how_much), (rows)->count += !!(rows)->at[(rows)->count].amount)
#define ROW(rows, name) SOME(rows, name, WHOLE)

enum { NARROW = 32, BATCH = 512 };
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

typedef struct {
    float rows[ROWS][WIDE], second[WIDE][NARROW], second_bias[NARROW], third[NARROW], third_bias;
} __attribute__((aligned(64))) Weights;
typedef struct { float at[WIDE]; } __attribute__((aligned(64))) Sum;

static inline Sum plus(const Weights *w, const Sum *start, const Rows *rows) {
    Sum sum = *start;
    FOR(r, rows->count) {
        float amount = rows->at[r].amount / (float)WHOLE;
        FOR(i, WIDE / LANE) LANES(sum.at)[i] += amount * LANES(w->rows[rows->at[r].row])[i];
    }
    return sum;
}

static inline float finish(const Weights *w, const Sum *sum, float *narrow) {
    Lanes sums[4][NARROW / LANE] = {0};  // Several, so that each addition need not wait for the last.
    Sum wide;
    FOR(i, WIDE) wide.at[i] = fmaxf(sum->at[i], 0);
    for (int i = 0; i < WIDE; i += 4) FOR(k, 4) FOR(j, NARROW / LANE)
        sums[k][j] += wide.at[i + k] * LANES(w->second[i + k])[j];
    FOR(j, NARROW / LANE) LANES(narrow)[j] = LANES(w->second_bias)[j] + sums[0][j] + sums[1][j] + sums[2][j] + sums[3][j];
    float value = w->third_bias;
    FOR(j, NARROW) value += fmaxf(narrow[j], 0) * w->third[j];
    return value;
}

static const Sum ZERO;
static float value_of(const Weights *w, const Sum *start, const Rows *rows) {
    float narrow[NARROW] __attribute__((aligned(64)));
    Sum sum = plus(w, start, rows);
    return finish(w, &sum, narrow);
}

static float sigmoid(float x) { return 1 / (1 + expf(-x)); }

// The network should give a value at which sigmoid(base + slope * value) is the target.
typedef struct { Rows rows; float base, slope, target; } Lesson;
typedef struct { Weights weights, gradient, momentum, spread; int count; Lesson lessons[LESSONS + 1024]; } Pupil;

static float study(const Weights *w, Weights *gradient, const Lesson *lesson) {
    float narrow[NARROW] __attribute__((aligned(64))), narrow_blame[NARROW] __attribute__((aligned(64)));
    Sum sum = plus(w, &ZERO, &lesson->rows), blame;
    float miss = sigmoid(lesson->base + lesson->slope * finish(w, &sum, narrow)) - lesson->target;
    gradient->third_bias += miss;
    FOR(j, NARROW) {
        gradient->third[j] += miss * fmaxf(narrow[j], 0);
        gradient->second_bias[j] += narrow_blame[j] = (narrow[j] > 0) * miss * w->third[j];
    }
    FOR(i, WIDE) {
        float total = 0, level = fmaxf(sum.at[i], 0);
        FOR(j, NARROW) total += narrow_blame[j] * w->second[i][j];
        blame.at[i] = (level > 0) * total;
        FOR(j, NARROW / LANE) LANES(gradient->second[i])[j] += LANES(narrow_blame)[j] * level;
    }
    FOR(r, lesson->rows.count) {
        float amount = lesson->rows.at[r].amount / (float)WHOLE;
        FOR(i, WIDE / LANE) LANES(gradient->rows[lesson->rows.at[r].row])[i] += amount * LANES(blame.at)[i];
    }
    return miss * miss;
}

// Adam. The floor under the spread keeps rare weights from leaping, and the decay sends unused ones to zero.
#define ADJUST(p, rate, decay) adjust((float *)&(p)->weights, (float *)&(p)->gradient, (float *)&(p)->momentum, (float *)&(p)->spread, sizeof (p)->weights / sizeof(float), rate, decay)
static void adjust(float *restrict w, float *restrict g, float *restrict m, float *restrict s, int count, float rate, float decay) {
    FOR(i, count) {
        m[i] += 0.1f * (g[i] - m[i]);
        s[i] += 0.004f * (g[i] * g[i] - s[i]);
        w[i] -= rate * (m[i] / sqrtf(s[i] + 1e-4f) + decay * w[i]);
        g[i] = 0;
    }
}

static void enrol(Pupil *p) {
    FOR(r, ROWS) FOR(i, WIDE) p->weights.rows[r][i] = SCATTER * (uniform() - 0.5f);
    FOR(i, WIDE) FOR(j, NARROW) p->weights.second[i][j] = 0.4f * (uniform() - 0.5f);
    FOR(j, NARROW) p->weights.third[j] = uniform() - 0.5f, p->weights.second_bias[j] = 0.05f;
}

// Studies the lessons that have been gathered, in a random order. Returns the typical miss.
static float learn(Pupil *p, float rate) {
    float misses = 0;
    FOR(n, p->count) {
        const char *soon = (char *)&p->lessons[(uint64_t)(n + 2) * 1000003 % p->count];
        for (size_t line = 0; line < sizeof(Lesson); line += 64) __builtin_prefetch(soon + line);
        misses += study(&p->weights, &p->gradient, &p->lessons[(uint64_t)n * 1000003 % p->count]);
        if (n % BATCH == BATCH - 1) ADJUST(p, rate, DECAY);
    }
    misses = sqrtf(misses / MAX(p->count, 1));
    p->count = 0;
    return misses;
}
