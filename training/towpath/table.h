// The rules of Towpath, with its house rules and twists. A test replays these games on the real engine.
#include "groups.h"

enum { SEATS = 6, WHARVES = 5, DECK = 112, OUT_MILES = 2, PRIZED_CARDS = 3 };
static const int MILES[3] = {2, 3, 5};
static const int STANDARD[3][6][4] = {
    {{LOAD, 5}, {LOAD, 4, SET, 3}, {LOAD, 5, SET, 2}, {CHAIN, 3, SET, 3}, {SET, 4, SET, 2}, {CHAIN, 3, RUN, 4}},
    {{LOAD, 6}, {SET, 4, RUN, 3}, {SET, 4, SET, 3}, {CHAIN, 3, CHAIN, 3}, {CHAIN, 4, SET, 2}, {CHAIN, 4, RUN, 3}},
    {{CHAIN, 5}, {SET, 5}, {CHAIN, 3, SET, 4}, {CHAIN, 4, SET, 3}, {CHAIN, 4, CHAIN, 3}, {CHAIN, 5, SET, 2}},
};

typedef struct { int players, goal, hands, wharves, ducks, dusk, prized, claims, wrap, open, own_orders; } Rules;
typedef struct { int8_t kind, key, low, size, seat, place; } Pile;
typedef struct { int count; Pile at[2 * SEATS]; } Piles;
typedef struct {
    Hand hand;
    int miles, turns, delivered;  // An order, or -1.
    Hand known;                   // Cards that everyone saw it take, and that it still holds.
    Cards thrown, passed, just_passed;
} Seat;
typedef struct {
    Rules rules;
    Seat seats[SEATS];
    Order orders[3];
    Piles piles;
    Hand unshown;  // The deck, less the wharves and the piles.
    int round, starter, to_move, last_call, stock_size, depth[WHARVES];
    int8_t stock[DECK], wharf[WHARVES][DECK];
} Table;

// How a turn ends: perhaps a delivery, then additions, then a discard unless the hand is empty.
typedef struct {
    Hand hand;
    Piles piles;
    int order, miles, added, discard, wharf;
    int8_t laid[2][MOST];
    struct { int8_t card, pile, low; } adds[10];
} Ending;

static void shuffle_stock(Table *t) {
    FOR(i, t->stock_size) {
        int j = below(i + 1), card = t->stock[i];
        t->stock[i] = t->stock[j], t->stock[j] = card;
    }
}

static int from_stock(Table *t) {
    if (!t->stock_size) {
        FOR(w, t->rules.wharves) if (t->depth[w] > 1) {
            FOR(i, t->depth[w] - 1) t->unshown = with(t->unshown, t->stock[t->stock_size++] = t->wharf[w][i]);
            t->wharf[w][0] = t->wharf[w][t->depth[w] - 1], t->depth[w] = 1;
        }
        shuffle_stock(t);
    }
    return t->stock[--t->stock_size];
}

static int top(const Table *t, int w, int under) { return t->depth[w] > under ? t->wharf[w][t->depth[w] - 1 - under] : -1; }

static void refill(Table *t) {
    FOR(w, t->rules.wharves) if (!t->depth[w]) {
        int card = from_stock(t);
        t->unshown = without(t->unshown, t->wharf[w][t->depth[w]++] = card);
    }
}

static Order make_order(const Table *t, const int *parts) {
    const Group(*groups)[MOST + 1] = GROUPS[t->rules.wrap];
    return (Order){1 + (parts[3] > 0), {&groups[parts[0]][parts[1]], &groups[parts[2]][parts[3]]}};
}

static void choose_orders(Table *t) {
    FOR(o, 3) {
        int kinds[2] = {below(4), below(4)}, first = 3 + below(kinds[0] == RUN || kinds[0] == LOAD ? 4 : 3);
        int second = first > 5 || !below(3) ? 0 : MIN(7 - first, 2 + (kinds[1] > SET) + below(2));
        int own[4] = {kinds[0], first, second < 3 ? SET : kinds[1], second};
        t->orders[o] = make_order(t, t->rules.own_orders ? own : STANDARD[o][below(6)]);
    }
}

static void shuffle_deck(Table *t) {
    t->stock_size = 100 + t->rules.ducks;
    FOR(i, t->stock_size) t->stock[i] = MIN(i / 2, DUCK);
    shuffle_stock(t);
}

static void deal(Table *t) {
    int players = t->rules.players, starter = t->round++ ? (t->starter + 1) % players : 0;
    if (t->round > 1) for (int i = 2; i <= players; i++) {
        int seat = (t->starter + i) % players;
        if (t->seats[seat].miles < t->seats[starter].miles) starter = seat;
    }
    t->to_move = t->starter = starter, t->last_call = -1, t->piles.count = 0;
    t->unshown = (Hand){BIT(DUCK) - 1, BIT(DUCK) - 1, t->rules.ducks};
    FOR(s, players) {
        Seat *seat = &t->seats[s];
        *seat = (Seat){.miles = seat->miles, .delivered = -1};
        FOR(i, 8) seat->hand = with(seat->hand, from_stock(t));
        if (t->rules.open) seat->known = seat->hand;
    }
    memset(t->depth, 0, sizeof t->depth);
    refill(t);
}

// From a wharf, or from the stock if that is -1.
static int pick_up(Table *t, int w) {
    Seat *me = &t->seats[t->to_move];
    int card = w < 0 ? from_stock(t) : t->wharf[w][--t->depth[w]];
    me->hand = with(me->hand, card), me->just_passed = 0;
    if (w >= 0) t->unshown = with(t->unshown, card);
    else FOR(i, t->rules.wharves) me->passed |= me->just_passed |= BIT(top(t, i, 0));
    if (w >= 0 || t->rules.open) me->known = with(me->known, card);
    return card;
}

static bool is_open(const Table *t, int order) {
    if (t->rules.claims) FOR(s, t->rules.players) if (s != t->to_move && t->seats[s].delivered == order) return false;
    return true;
}

// What a pile takes at one end, Ducks included.
static Cards end_takes(Pile p, bool low, bool wrap) {
    if (p.kind < RUN) return low ? 0 : BIT(DUCK) | (p.kind == SET ? NUMBER(p.key) : GOODS(p.key));
    int n = low ? p.low - 1 : p.low + p.size;
    if (p.size == 10 || (!wrap && (n < 0 || n > 9))) return 0;
    n = (n + 10) % 10;
    return BIT(DUCK) | (p.kind == RUN ? NUMBER(n) : BIT(10 * p.key + n));
}
static Pile extended(Pile p, bool low) { return (Pile){p.kind, p.key, (p.low + 10 - low) % 10, p.size + 1, p.seat, p.place}; }
static Cards piles_take(const Piles *piles, bool wrap) {
    Cards takes = 0;
    FOR(p, piles->count) FOR(low, 2) takes |= end_takes(piles->at[p], low, wrap);
    return takes;
}

static int turns_left(const Table *t, int seat, int to_move) {
    int players = t->rules.players, left = t->rules.dusk - t->seats[seat].turns;
    if (t->last_call < 0) return left;
    return MIN(left, (seat - to_move + players) % players < (t->last_call - to_move + players) % players);
}

// Everything about a turn but its discard.
static void unload(Table *t, const Ending *e) {
    Seat *me = &t->seats[t->to_move];
    EACH(card, kinds_in(me->hand)) FOR(i, among(me->hand, BIT(card)) - among(e->hand, BIT(card)))
        t->unshown = without(t->unshown, card), me->known = without(me->known, card);
    me->hand = e->hand, me->miles += e->miles, t->piles = e->piles;
    if (e->order >= 0) me->delivered = e->order;
    if (me->delivered >= 0 && !t->rules.open) me->known = (Hand){0};
}

// Returns whether the hand goes on.
static bool end_turn(Table *t, const Ending *e) {
    Seat *me = &t->seats[t->to_move];
    unload(t, e);
    if (e->discard >= 0) {
        t->wharf[e->wharf][t->depth[e->wharf]++] = e->discard, t->unshown = without(t->unshown, e->discard);
        me->hand = without(me->hand, e->discard), me->known = without(me->known, e->discard);
        me->thrown |= BIT(e->discard);
    }
    if (!size_of(me->hand) && t->last_call < 0) t->last_call = t->to_move, me->miles += OUT_MILES;
    me->turns++, t->to_move = (t->to_move + 1) % t->rules.players;
    if (!turns_left(t, t->to_move, t->to_move)) return false;
    refill(t);
    return true;
}

static int furthest(const Table *t) {
    int miles = 0;
    FOR(s, t->rules.players) miles = MAX(miles, t->seats[s].miles);
    return miles;
}
static bool is_over(const Table *t) { return furthest(t) >= t->rules.goal || t->round >= t->rules.hands; }
