// The player that learns, and the plain ones that it practises against.
#include "endings.h"
#include "../common/learning.h"

// What the learner has worked out in this turn.
static struct { const Table *table; Reading reading; Rows rows; Sum sum; Cards takes; int8_t levels[DUCK]; } turn;

static void start_turn(const Table *t) {
    turn.table = t, turn.reading = read_next(t), turn.rows = turn.reading.rows;
    board_rows(t, &turn.rows);
    turn.sum = plus(&reader.weights, &ZERO, &turn.rows);
    memset(turn.levels, -1, sizeof turn.levels);
}

static int want(int card) {
    if (card == DUCK) return IS_DUCK;
    if (turn.table->seats[turn.reading.seat].delivered >= 0) return turn.takes >> card & 1 ? FITS : NO_FIT;
    if (turn.levels[card] < 0) {
        Rows rows = {0};
        want_rows(turn.table, &turn.reading, card, &rows);
        int level = floorf(2.5f * value_of(&reader.weights, &turn.sum, &rows)) + 10;
        turn.levels[card] = CLAMP(level, 0, WANTS - 1);
    }
    return turn.levels[card];
}

// A choice, with its log-odds of winning and the lesson that it would make.
typedef struct { float odds; Lesson lesson; Ending ending; } Choice;

static void weigh_hand(const Table *t, const Scene *s, const Sum *scene, Rows *rows, const Ending *e, int card, Choice *best) {
    Hand hand = t->seats[t->to_move].hand;
    Rows part;
    part.count = 0;
    Uses uses = hand_rows(t, s, card < 0 ? hand : without(hand, card), want, &part);
    Sum sum = plus(&judge.weights, scene, &part);
    FOR(w, card < 0 ? 1 : t->rules.wharves) {
        Rows wharves;
        wharves.count = 0;
        wharf_rows(t, s, &uses, want, card, card < 0 ? -1 : w, &wharves);
        float odds = s->standing.base + s->standing.slope * value_of(&judge.weights, &sum, &wharves);
        if (odds <= best->odds) continue;
        best->odds = odds, best->lesson = (Lesson){*rows, s->standing.base, s->standing.slope};
        Rows *all = &best->lesson.rows;
        FOR(i, part.count) all->at[all->count++] = part.at[i];
        FOR(i, wharves.count) all->at[all->count++] = wharves.at[i];
        if (e) best->ending = *e, best->ending.discard = card, best->ending.wharf = w;
    }
}

static void weigh(const Table *t, int moment, const Ending *e, Cards discards, Choice *best) {
    Rows rows;
    rows.count = 0;
    Scene s = scene_rows(t, &turn.reading, moment, &rows);
    Sum sum = plus(&judge.weights, &ZERO, &rows);
    turn.takes = s.takes;
    if (!discards) weigh_hand(t, &s, &sum, &rows, e, -1, best);
    EACH(card, discards) weigh_hand(t, &s, &sum, &rows, e, card, best);
}

static Choice best_ending(const Table *t, Cards discards) {
    Choice best = {-1e9};
    Endings endings;
    find_endings(t, &endings);
    FOR(i, endings.count) {
        Table after = *t;
        const Ending *e = &endings.at[i];
        unload(&after, e);
        weigh(&after, AFTER, e, kinds_in(e->hand) & (i || e->added ? ~0ULL : discards), &best);
    }
    return best;
}

static Cards helpful(const Table *t, int seat) {
    Cards cards = 0;
    if (t->seats[seat].delivered >= 0) return piles_take(&t->piles, t->rules.wrap);
    FOR(o, 3) if (is_open(t, o)) cards |= need_of(t->seats[seat].hand, &t->orders[o]).helps;
    return cards;
}

// A card that is no help is taken only to be moved onto another wharf.
static Choice best_take(const Table *t, int *wharf) {
    Choice best = {-1e9};
    Cards helps = helpful(t, t->to_move) | BIT(DUCK);
    FOR(w, t->rules.wharves) {
        Table after = *t;
        int card = pick_up(&after, w);
        Choice choice = best_ending(&after, helps & BIT(card) ? ~0ULL : BIT(card));
        if (choice.odds > best.odds) best = choice, *wharf = w;
    }
    return best;
}

// The plain players. One with a favourite order takes it to be nearer than it is, and waits for it.
enum { LEARNER = -4, GRABBER, COVERER, NORMAL };  // Or else the favourite order.

// How far the nearest order seems, and a little more for how far the others do.
static float distance(const Table *t, const Need *needs, int kind, Cards gained, int *nearest) {
    float least = 99, sum = 0;
    FOR(o, 3) if (is_open(t, o)) {
        float lacks = needs[o].lacks - !!(needs[o].helps & gained) - 1.5f * (o == kind);
        if (lacks <= least) least = lacks, *nearest = o;
        sum += lacks;
    }
    return 1000 * least - 100 * *nearest + sum;
}

static void find_needs(const Table *t, Hand hand, Need *needs) { FOR(o, 3) needs[o] = need_of(hand, &t->orders[o]); }

static int plain_take(const Table *t, int kind) {
    const Seat *me = &t->seats[t->to_move];
    if (me->delivered >= 0) {
        FOR(w, t->rules.wharves) if (piles_take(&t->piles, t->rules.wrap) & BIT(top(t, w, 0))) return w;
        return -1;
    }
    Need needs[3];
    int nearest = 0, best = -1;
    find_needs(t, me->hand, needs);
    // The grabber takes what helps any order, and the others what brings the nearest nearer.
    float least = distance(t, needs, kind, 0, &nearest) - (kind == GRABBER ? 0.5f : 250);
    FOR(w, t->rules.wharves) {
        float after = distance(t, needs, kind, BIT(top(t, w, 0)), &nearest);
        if (after < least) least = after, best = w;
    }
    return best;
}

static Ending plain_ending(const Table *t, int kind) {
    Endings endings;
    Need needs[3];
    find_endings(t, &endings);
    int chosen = endings.count - 1, nearest = 0;
    while (chosen > 1 && endings.at[chosen - 1].order == endings.at[chosen].order) chosen--;
    if (chosen && kind >= 0) {
        find_needs(t, t->seats[t->to_move].hand, needs), distance(t, needs, kind, 0, &nearest);
        if (needs[nearest].lacks) chosen = 0;
    }
    Ending e = endings.at[chosen];
    float least = 1e9;
    EACH(card, kinds_in(e.hand)) {
        float missed = uniform() + 1e5f * (card == DUCK);
        if (!chosen && t->seats[t->to_move].delivered < 0)
            find_needs(t, without(e.hand, card), needs), missed += distance(t, needs, kind, 0, &nearest);
        if (missed < least) least = missed, e.discard = card;
    }
    e.wharf = below(t->rules.wharves);
    if (kind != COVERER) return e;
    int most = -1;
    start_turn(t), turn.takes = piles_take(&e.piles, t->rules.wrap);
    FOR(w, t->rules.wharves) {
        int level = t->depth[w] ? want(top(t, w, 0)) % NO_FIT + 20 * (want(top(t, w, 0)) >= FITS) : 5;
        if (level > most) most = level, e.wharf = w;
    }
    return e;
}
