// The ways to play a turn's cards: each delivery, followed by adding all that fits.
#include "features.h"

enum { DELIVERIES = 16, ENDINGS = 1 + 3 * DELIVERIES };
typedef struct { int count; Ending at[ENDINGS]; } Endings;

static void add_card(Ending *e, int card, int pile, bool low) {
    e->hand = without(e->hand, card), e->piles.at[pile] = extended(e->piles.at[pile], low);
    e->adds[e->added].card = card, e->adds[e->added].pile = pile, e->adds[e->added++].low = low;
}

// Runs are extended first, since that can open a place for another card. A Duck bridges a gap if it can.
static void add_all(Ending *e, bool wrap) {
    for (;;) {
        int best = 0, card = 0, pile = 0, end = 0;
        FOR(p, e->piles.count) FOR(low, 2) {
            Pile at = e->piles.at[p];
            Cards fits = end_takes(at, low, wrap) & kinds_in(e->hand);
            bool in_a_row = at.kind >= RUN;
            int rank = !fits ? 0 : fits != BIT(DUCK) ? 4 + in_a_row : !in_a_row ? 2 : end_takes(extended(at, low), low, wrap) & e->hand.once ? 3 : 1;
            if (rank > best) best = rank, card = __builtin_ctzll(fits), pile = p, end = low;
        }
        if (!best) return;
        add_card(e, card, pile, end);
    }
}

static void lay(const Table *t, Ending *e, int group, const Way *way, int place, bool ducked, Endings *found, int limit) {
    const Order *order = &t->orders[e->order];
    if (found->count == limit) return;
    if (group == order->count) {
        Ending *done = &found->at[found->count++];
        int prized = 0;
        *done = *e;
        FOR(i, order->count) FOR(p, order->groups[i]->size) prized += e->laid[i][p] / 10 == t->rules.prized;
        done->miles += prized >= PRIZED_CARDS;
        return add_all(done, t->rules.wrap);
    }
    const Group *g = order->groups[group];
    if (!way) {
        FOR(w, g->count) if (filled(g, &g->ways[w], e->hand) + (e->hand.ducks > 0) >= g->size) {
            e->piles.at[e->piles.count++] = (Pile){g->kind, g->ways[w].key, g->ways[w].low, g->size, t->to_move, group};
            lay(t, e, group, &g->ways[w], 0, false, found, limit);
            e->piles.count--;
        }
        return;
    }
    if (place == g->size) return lay(t, e, group + 1, NULL, 0, false, found, limit);
    Hand before = e->hand;
    EACH(card, kinds_in(before) & (way->place[place] | (Cards)!ducked << DUCK)) {
        if (g->kind < RUN && place && (int)card < e->laid[group][place - 1]) continue;
        e->laid[group][place] = card, e->hand = without(before, card);
        lay(t, e, group, way, place + 1, ducked || card == DUCK, found, limit);
    }
    e->hand = before;
}

// The first delivers nothing, and the last is of the heaviest order that can be delivered.
static void find_endings(const Table *t, Endings *found) {
    const Seat *me = &t->seats[t->to_move];
    Ending plain = {me->hand, t->piles, .order = -1, .discard = -1};
    found->count = 1, found->at[0] = plain;
    if (me->delivered >= 0) return add_all(&found->at[0], t->rules.wrap);
    FOR(o, 3) if (is_open(t, o)) {
        plain.order = o, plain.miles = MILES[o];
        lay(t, &plain, 0, NULL, 0, false, found, found->count + DELIVERIES);
    }
}
