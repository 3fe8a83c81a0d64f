// What a rival's choices say of their hidden hand. phase10/bots/reading.py is its twin.
// This network has one rectified layer, and an output for each guess.

// For each card: that it would help them, that they will discard it next, and that they hold it.
// Then, that they lack one card at most, and two at most.
enum { HELPS = 0, OFFERED = WILD, HELD = 2 * WILD, NEAR = 3 * WILD, GUESSES = 160, BROAD = 128 };
enum { TOOK, THREW, PASSED = 4 };  // Later choices are told from earlier ones.

#define SIGNS(X) \
    X(group, [5][10]) X(style, [32]) X(room, [5]) X(turns, [5][10]) X(wilds, [3]) X(cards, [6]) X(takes, [5]) X(seen, [48]) \
    X(on_sets, [6][12]) X(on_runs, [3][6][12]) X(on_colors, [6][4][2]) X(on_color_runs, [6][48]) X(on_parity, [6][2][2]) X(when_down, [6][12])
static struct { SIGNS(DECLARE) } signs;
#define SIGN(name) (found->at[found->count++] = &signs.name - (char *)&signs)

// The rows, and for a lesson the answers. A negative one is not known.
typedef struct { int count; uint16_t at[224]; Cards unseen, held, helps; int offered, lacks; } Signs;
typedef struct { float rows[sizeof signs][BROAD], second[BROAD][GUESSES], bias[GUESSES]; } __attribute__((aligned(64))) Reading;
static struct { Reading weights, gradient, momentum, spread; int count; Signs lessons[LESSONS]; } reader;

static void choice_signs(const Table *t, const Seat *rival, int choice, int card, Signs *found) {
    const Phase *phase = phase_of(t, rival);
    int rank = card % RANKS, dear = has(DEAR, card), longest = 0;
    if (rival->down) return (void)SIGN(when_down[choice][rank]);
    FOR(g, phase->count) if (phase->groups[g].kind == RUN) longest = MAX(longest, phase->groups[g].size);
    if (phase->style >> SET & 1) SIGN(on_sets[choice][rank]);
    if (longest) SIGN(on_runs[(longest > 4) + (longest > 6)][choice][rank]);
    if (phase->style >> COLOR & 1) SIGN(on_colors[choice][card / RANKS][dear]);
    if (phase->style >> COLOR_RUN & 1) SIGN(on_color_runs[choice][card]);
    if (phase->style >> PARITY & 1) SIGN(on_parity[choice][rank % 2][dear]);
}

static void find_signs(const Sight *s, const Seat *rival, Signs *found) {
    const Table *t = s->table;
    const Phase *phase = phase_of(t, rival);
    found->count = 0, found->unseen = s->unseen;
    SIGN(turns[collecting(t, rival)][MIN(rival->turns, 9)]);
    if (rival->down) SIGN(cards[MIN(size_of(rival->hand), 6) - 1]);
    else {
        FOR(g, phase->count) SIGN(group[phase->groups[g].kind][MIN(phase->groups[g].size, 11) - 2]);
        SIGN(style[phase->style]), SIGN(room[CLAMP(10 - phase->size, 0, 4)]);
        SIGN(wilds[MIN(rival->holds.wilds, 2)]), SIGN(takes[MIN(count_of(rival->holds.cards), 4)]);
        EACH(card, ALL & ~s->unseen) SIGN(seen[card]);
    }
    EACH(card, rival->holds.cards) choice_signs(t, rival, TOOK, card, found);
    FOR(age, RECALLED) {
        if (rival->threw[age] != NO_CARD) choice_signs(t, rival, THREW + MIN(age, 2), rival->threw[age], found);
        if (rival->passed[age] != NO_CARD && !rival->down) choice_signs(t, rival, PASSED + (age > 1), rival->passed[age], found);
    }
}

typedef struct { float hidden[BROAD], chance[GUESSES]; int count; uint16_t lit[BROAD]; } __attribute__((aligned(64))) Guess;

static void guess(const Signs *found, Guess *g) {
    const Reading *w = &reader.weights;
    for (int part = 0; part < BROAD / LANE; part += 8) {
        Lanes sum[8] = {0};
        FOR(r, found->count) FOR(i, 8) sum[i] += LANES(w->rows[found->at[r]])[part + i];
        FOR(i, 8) LANES(g->hidden)[part + i] = sum[i];
    }
    g->count = 0;
    FOR(i, BROAD) g->lit[g->count] = i, g->count += g->hidden[i] > 0;
    for (int part = 0; part < GUESSES / LANE; part += 10) {
        Lanes sum[10];
        FOR(j, 10) sum[j] = LANES(w->bias)[part + j];
        FOR(k, g->count) FOR(j, 10) sum[j] += g->hidden[g->lit[k]] * LANES(w->second[g->lit[k]])[part + j];
        FOR(j, 10) LANES(g->chance)[part + j] = sum[j];
    }
    FOR(j, GUESSES) g->chance[j] = sigmoid(g->chance[j]);
}

static void enrol_reader(void) {
    FOR(r, sizeof signs) FOR(i, BROAD) reader.weights.rows[r][i] = 0.1f * (uniform() - 0.5f);
    FOR(i, BROAD) FOR(j, NEAR + 2) reader.weights.second[i][j] = 0.1f * (uniform() - 0.5f);
    FOR(j, NEAR) reader.weights.bias[j] = j >= OFFERED && j < HELD ? -4.4f : -1.5f;
}

// Returns the typical miss in whether a card helps.
static float learn_reader(float rate) {
    Reading *w = &reader.weights, *gradient = &reader.gradient;
    float misses = 0, asked = 0;
    FOR(n, reader.count) {
        const Signs *lesson = &reader.lessons[(uint64_t)n * 1000003 % reader.count];
        float miss[GUESSES] __attribute__((aligned(64))) = {0}, blame[BROAD] __attribute__((aligned(64))) = {0};
        Guess g;
        guess(lesson, &g);
        FOR(card, WILD) {
            int copies = count_of(lesson->unseen & KIN[COLOR_RUN][card]);
            if (lesson->lacks >= 0) miss[card] = g.chance[card] - has(lesson->helps, card), misses += miss[card] * miss[card], asked++;
            if (lesson->offered >= 0 && copies) miss[OFFERED + card] = copies * g.chance[OFFERED + card] - (lesson->offered == card);
            miss[HELD + card] = (copies * g.chance[HELD + card] - count_of(lesson->held & KIN[COLOR_RUN][card])) / 2;
        }
        if (lesson->lacks >= 0) FOR(i, 2) miss[NEAR + i] = g.chance[NEAR + i] - (lesson->lacks <= i + 1);
        FOR(j, GUESSES) gradient->bias[j] += miss[j];
        FOR(k, g.count) {
            int i = g.lit[k];
            float total = 0;
            FOR(j, GUESSES) total += miss[j] * w->second[i][j], gradient->second[i][j] += miss[j] * g.hidden[i];
            blame[i] = total;
        }
        FOR(r, lesson->count) FOR(i, BROAD / LANE) LANES(gradient->rows[lesson->at[r]])[i] += LANES(blame)[i];
        if (n % BATCH == BATCH - 1) ADJUST(&reader, 2 * rate, DECAY / 2);
    }
    reader.count = 0;
    return sqrtf(misses / asked);
}

// The guesses as whole numbers. For sums over many cards, each binary digit of a number is a set of cards.
enum { DIGITS = 4 };
typedef struct { uint8_t helps[WILD]; Cards offered[DIGITS], held[DIGITS]; int near[2]; } Belief;

static void spell(Cards *digits, const float *chances, int parts) {
    FOR(card, WILD) FOR(i, DIGITS) digits[i] |= BOTH((uint64_t)(MIN(15, (int)(parts * chances[card] + 0.5f)) >> i & 1) << card);
}

static inline int total_of(const Cards *digits, Cards cards) {
    int total = 0;
    FOR(i, DIGITS) total += count_of(cards & digits[i]) << i;
    return total;
}

static Belief believe(const Sight *s) {
    Belief b = {0};
    Signs found;
    Guess g;
    find_signs(s, s->next, &found), guess(&found, &g);
    FOR(card, WILD) b.helps[card] = MIN(63, (int)(64 * g.chance[HELPS + card]));
    FOR(i, 2) b.near[i] = MIN(9, (int)(10 * g.chance[NEAR + i]));
    if (s->previous != s->next) find_signs(s, s->previous, &found), guess(&found, &g);
    spell(b.offered, g.chance + OFFERED, 256), spell(b.held, g.chance + HELD, 16);
    return b;
}
