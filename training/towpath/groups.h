// Cards, groups, and how far a hand is from an order: the answers of tenfold.rummy, found quickly.
#include "../common/basics.h"

#define EACH(card, cards) for (Cards left_##card = (cards), card; left_##card && (card = __builtin_ctzll(left_##card), 1); left_##card &= left_##card - 1)
#define COUNT __builtin_popcountll

// A card is ten times its goods plus its number less one. A set of cards has a bit for each.
typedef uint64_t Cards;
enum { DUCK = 50, SET = 0, LOAD, RUN, CHAIN, MOST = 8 };
#define BIT(card) (1ULL << (card))
#define NUMBER(n) (0x10040100401ULL << (n))
#define GOODS(g) (1023ULL << 10 * (g))

typedef struct { Cards once, twice; int ducks; } Hand;
static int size_of(Hand h) { return COUNT(h.once) + COUNT(h.twice) + h.ducks; }
static Cards kinds_in(Hand h) { return h.once | (Cards)(h.ducks > 0) << DUCK; }
static int among(Hand h, Cards cards) { return COUNT(h.once & cards) + COUNT(h.twice & cards) + (cards >> DUCK) * h.ducks; }
static Hand with(Hand h, int card) {
    if (card == DUCK) h.ducks++;
    else h.twice |= h.once & BIT(card), h.once |= BIT(card);
    return h;
}
static Hand without(Hand h, int card) {
    if (card == DUCK) h.ducks -= h.ducks > 0;
    else h.once &= h.twice | ~BIT(card), h.twice &= ~BIT(card);
    return h;
}

// One way to make a group, such as the chain of Fish from 3: what each of its places takes.
typedef struct { Cards place[MOST], any; int key, low, numbers; } Way;
typedef struct { int kind, size, count; Way ways[50]; double worth[MOST + 1]; } Group;
typedef struct { int count; const Group *groups[2]; } Order;
static Group GROUPS[2][4][MOST + 1];  // By whether runs wrap, kind and size.

static void make_groups(void) {
    static const double LIKELY[] = {0.37, 0.53, 0.41, 0.11};
    FOR(wrap, 2) FOR(kind, 4) for (int size = 2; size <= MOST; size++) {
        Group *g = &GROUPS[wrap][kind][size];
        g->kind = kind, g->size = size;
        FOR(have, size + 1) g->worth[have] = pow(LIKELY[kind], size - have);
        FOR(key, kind == SET ? 10 : kind == RUN ? 1 : 5) FOR(low, kind < RUN ? 1 : wrap ? 10 : 11 - size) {
            Way *way = &g->ways[g->count++];
            way->key = key, way->low = low;
            FOR(i, size) {
                int n = (low + i) % 10;
                way->numbers |= 1 << n;
                way->any |= way->place[i] = kind == SET ? NUMBER(key) : kind == LOAD ? GOODS(key) : kind == RUN ? NUMBER(n) : BIT(10 * key + n);
            }
        }
    }
}

static int numbers_in(Cards c) { return (c | c >> 10 | c >> 20 | c >> 30 | c >> 40) & 1023; }
static int filled(const Group *g, const Way *way, Hand h) {
    if (g->kind < RUN) return MIN(g->size, among(h, way->any));
    return g->kind == RUN ? COUNT(numbers_in(h.once) & way->numbers) : COUNT(h.once & way->any);
}
static Cards gaps(const Group *g, const Way *way, Hand h) {
    if (g->kind < RUN) return way->any;
    return g->kind == RUN ? NUMBER(0) * (way->numbers & ~numbers_in(h.once)) : way->any & ~h.once;
}

// Where two groups want the same cards, cards are matched to places.
typedef struct { int count, fits[16], holder[2 * MOST], tried; } Matching;
static bool seat_card(Matching *m, int card) {
    EACH(place, m->fits[card]) {
        if (m->tried >> place & 1) continue;
        m->tried |= 1 << place;
        if (m->holder[place] < 0 || seat_card(m, m->holder[place])) return m->holder[place] = card, true;
    }
    return false;
}
static bool offer(Matching *m, int fits) { return m->fits[m->count] = fits, m->tried = 0, seat_card(m, m->count++); }
static Cards still_wanted(const Matching *m, const Cards *place, int places) {
    int open = 0;
    Cards wanted = 0;
    for (int before = -1; before != open;) {
        before = open;
        FOR(p, places) if (m->holder[p] < 0 || m->fits[m->holder[p]] & open) open |= 1 << p;
    }
    EACH(p, open) wanted |= place[p];
    return wanted;
}

// How many cards are lacking, which would lower that, and a smooth measure of all the ways there.
typedef struct { int lacks; Cards helps; double promise; } Need;

static void note(Need *need, int lacks, Cards helps) {
    if (lacks < need->lacks) need->lacks = lacks, need->helps = 0;
    if (lacks == need->lacks) need->helps |= helps;
}

static int at_best(int a, int b, int first, int second, int ducks) {
    return first + second - a - b - MIN(ducks, (a < first) + (b < second));
}

static void try_pair(Need *need, Hand h, const Group *g, const Way *u, int a, const Group *k, const Way *v, int b) {
    int first = g->size, second = k->size, places = first + second;
    if (!(u->any & v->any & h.once)) {
        int lacks = at_best(a, b, first, second, h.ducks);
        Cards helps = (Cards)(at_best(a, b, first, second, h.ducks + 1) < lacks) << DUCK;
        if (a < first && at_best(a + 1, b, first, second, h.ducks) < lacks) helps |= gaps(g, u, h);
        if (b < second && at_best(a, b + 1, first, second, h.ducks) < lacks) helps |= gaps(k, v, h);
        return note(need, lacks, helps);
    }
    Cards place[2 * MOST];
    Matching m;
    int plain = 0;
    m.count = 0;
    FOR(p, places) place[p] = p < first ? u->place[p] : v->place[p - first], m.holder[p] = -1;
    EACH(card, h.once & (u->any | v->any)) {
        int fits = 0;
        FOR(p, places) fits |= (place[p] >> card & 1) << p;
        plain += offer(&m, fits);
        if (h.twice >> card & 1) plain += offer(&m, fits);
    }
    if (places - plain - MIN(h.ducks, 2) > need->lacks) return;
    Cards helps = still_wanted(&m, place, places);
    int ducked = plain + offer(&m, (1 << first) - 1);
    ducked += offer(&m, ((1 << second) - 1) << first);
    if (ducked > plain + h.ducks) helps |= BIT(DUCK);
    else helps = still_wanted(&m, place, places) & (ducked == plain + h.ducks ? helps : ~0ULL);
    note(need, places - MIN(ducked, plain + h.ducks), helps);
}

static Need need_of(Hand h, const Order *order) {
    static const Group NOTHING = {.count = 1, .worth = {1}};
    const Group *g[2] = {order->groups[0], order->count > 1 ? order->groups[1] : &NOTHING};
    int have[2][50], top[2] = {0};
    Need need = {99, 0, 1};
    FOR(i, 2) {
        double sum = 0;
        FOR(w, g[i]->count) {
            sum += g[i]->worth[have[i][w] = filled(g[i], &g[i]->ways[w], h)];
            if (have[i][w] > have[i][top[i]]) top[i] = w;
        }
        need.promise *= sum;
    }
    try_pair(&need, h, g[0], &g[0]->ways[top[0]], have[0][top[0]], g[1], &g[1]->ways[top[1]], have[1][top[1]]);
    FOR(u, g[0]->count) if (at_best(have[0][u], have[1][top[1]], g[0]->size, g[1]->size, h.ducks) <= need.lacks)
        FOR(v, g[1]->count)
            if (at_best(have[0][u], have[1][v], g[0]->size, g[1]->size, h.ducks) <= need.lacks && (u != top[0] || v != top[1]))
                try_pair(&need, h, g[0], &g[0]->ways[u], have[0][u], g[1], &g[1]->ways[v], have[1][v]);
    return need;
}
