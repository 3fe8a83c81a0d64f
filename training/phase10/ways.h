// Cards, phases, and the ways in which a hand is near to one. phase10/bots/ways.py is its twin.
#include "../common/basics.h"

// A numbered card is twelve times its colour plus its rank, which is its number less one.
// A set of cards has that bit for a first copy, and the bit 64 higher for a second.
typedef unsigned __int128 Cards;
enum { RANKS = 12, WILD = 48, SKIP, NO_CARD };
enum { SET, RUN, COLOR, COLOR_RUN, PARITY, KINDS };
#define BOTH(bits) ((Cards)(bits) << 64 | (bits))
#define ALL BOTH(0xFFFFFFFFFFFFULL)
#define DEAR BOTH(0xE00E00E00E00ULL)
#define EACH(card, cards) for (Cards left_##card = (cards); left_##card; left_##card &= left_##card - 1) for (int card = lowest(left_##card), once = 1; once; once = 0)

static inline int count_of(Cards cards) { return __builtin_popcountll(cards) + __builtin_popcountll(cards >> 64); }
static inline int lowest(Cards cards) { return __builtin_ctzll((uint64_t)cards ? cards : cards >> 64); }
static inline uint64_t folded(Cards cards) { return cards | cards >> 64; }
static inline bool has(Cards cards, int card) { return folded(cards) >> card & 1; }
static inline bool is_run(int kind) { return kind == RUN || kind == COLOR_RUN; }

// By kind and card: the cards that could take its place in a group. By suit (a colour, or 4 for any) and rank: a run's place.
static Cards KIN[KINDS][WILD], PLACE[5][RANKS];
static void make_kin(void) {
    FOR(card, WILD) FOR(other, WILD) {
        bool rank = card % RANKS == other % RANKS, color = card / RANKS == other / RANKS;
        bool alike[KINDS] = {rank, rank, color, rank && color, card % 2 == other % 2};
        FOR(kind, KINDS) if (alike[kind]) KIN[kind][card] |= BOTH(1ULL << other);
    }
    FOR(card, WILD) PLACE[card / RANKS][card % RANKS] = KIN[COLOR_RUN][card], PLACE[4][card % RANKS] = KIN[RUN][card];
}
static Cards kin_of(int kind, Cards cards) {
    Cards kin = 0;
    EACH(card, cards) kin |= KIN[kind][card];
    return kin;
}

typedef struct { Cards cards; int wilds, skips; } Hand;
static inline int size_of(Hand h) { return count_of(h.cards) + h.wilds + h.skips; }
static inline int points(Hand h) { return 5 * count_of(h.cards) + 5 * count_of(h.cards & DEAR) + 25 * h.wilds + 15 * h.skips; }
static inline Cards merged(Cards a, Cards b) { return a | b | (a & b) << 64; }
static inline Cards last_copy(Cards cards, int card) { return (Cards)1 << (card + 64 * (int)(cards >> (card + 64) & 1)); }
static inline Hand with(Hand h, int card) {
    if (card < WILD) h.cards = merged(h.cards, 1ULL << card);
    return h.wilds += card == WILD, h.skips += card == SKIP, h;
}
// The hand is unchanged if it has no such card.
static inline Hand without(Hand h, int card) {
    if (card < WILD) h.cards &= ~last_copy(h.cards, card);
    return h.wilds -= card == WILD && h.wilds, h.skips -= card == SKIP && h.skips, h;
}

typedef struct { int kind, size; } Group;
typedef struct { int count; Group groups[4]; int size, style, effort; } Phase;  // A style has a bit for each kind.

// A run's key is its suit. Any other pile's key is a card that belongs on it.
typedef struct { int8_t kind, key, low, high; } Pile;
static inline Cards fits(Pile p) {
    if (!is_run(p.kind)) return KIN[p.kind][p.key];
    return (p.low ? PLACE[p.key][p.low - 1] : 0) | (p.high < RANKS - 1 ? PLACE[p.key][p.high + 1] : 0);
}

// A pile that a group could become, and how many of its places the cards fill.
typedef struct { Pile pile; int filled; } Target;
typedef struct { int count, most; Target at[44]; } Targets;
static void find_targets(Group group, Cards cards, Targets *found) {
    int count = 0, most = 0;
    uint64_t held = folded(cards);
    if (is_run(group.kind)) for (int suit = group.kind == RUN ? 4 : 0; suit < (group.kind == RUN ? 5 : 4); suit++) {
        int ranks = (suit == 4 ? held | held >> 12 | held >> 24 | held >> 36 : held >> RANKS * suit) & 0xFFF;
        FOR(low, RANKS - group.size + 1)
            found->at[count++] = (Target){{group.kind, suit, low, low + group.size - 1}, __builtin_popcount(ranks >> low & ((1 << group.size) - 1))};
    } else FOR(family, group.kind == SET ? RANKS : group.kind == COLOR ? 4 : 2) {
        int key = group.kind == COLOR ? RANKS * family : family, alike = count_of(cards & KIN[group.kind][key]);
        found->at[count++] = (Target){{group.kind, key}, MIN(alike, group.size)};
    }
    FOR(i, count) most = MAX(most, found->at[i].filled);
    found->count = count, found->most = most;
}

// A target, filled as far as the cards allow in one of the possible ways.
typedef struct { Cards used, wants; Pile pile; } Fill;
enum { MOST_FILLS = 600 };
typedef struct { int count, limit; Fill at[MOST_FILLS]; } Fills;

static void choose(Fills *fills, Fill fill, Cards among, int count) {
    if (!count) fills->at[fills->count++] = fill;
    else for (; count_of(among) >= count && fills->count < fills->limit; among &= among - 1)
        choose(fills, (Fill){fill.used | (among & -among), fill.wants, fill.pile}, among & (among - 1), count - 1);
}

static void fill_run(Fills *fills, Fill fill, Cards cards, int rank) {
    for (; rank <= fill.pile.high; rank++) {
        Cards held = cards & PLACE[fill.pile.key][rank];
        if (!held) fill.wants |= PLACE[fill.pile.key][rank];
        for (; held & (held - 1); held &= held - 1) fill_run(fills, (Fill){fill.used | (held & -held), fill.wants, fill.pile}, cards, rank + 1);
        fill.used |= held;
    }
    if (fills->count < fills->limit) fills->at[fills->count++] = fill;
}

static void fill_target(Fills *fills, Group group, Target target, Cards cards) {
    if (is_run(group.kind)) return fill_run(fills, (Fill){0, 0, target.pile}, cards, target.pile.low);
    Cards family = fits(target.pile), held = cards & family;
    if (count_of(held) > group.size) choose(fills, (Fill){0, 0, target.pile}, held, group.size);
    else if (fills->count < fills->limit) fills->at[fills->count++] = (Fill){held, target.filled < group.size ? family : 0, target.pile};
}

// The cards that count towards a phase together, the cards that would add to them, and each group's fill.
typedef struct { Cards used, wants; int16_t fills[4]; int size; } Way;
enum { MOST_WAYS = 2048 };
typedef struct { int count, most; Fills fills[4]; Way at[MOST_WAYS]; } Ways;

// The ways that use the most cards, and those that use up to `slack` fewer.
static void find_ways(const Phase *phase, Cards cards, int slack, Ways *ways) {
    Targets targets[4], rest;
    int possible = 0;
    Cards left = cards;
    // A first-come choice shows what can be reached, which rules out most other choices early.
    FOR(g, phase->count) {
        find_targets(phase->groups[g], cards, &targets[g]), possible += targets[g].most;
        const Targets *open = g ? (find_targets(phase->groups[g], left, &rest), &rest) : targets;
        int best = 0;
        while (open->at[best].filled < open->most) best++;
        ways->fills[g].count = 0, ways->fills[g].limit = 1;
        fill_target(&ways->fills[g], phase->groups[g], open->at[best], left), left &= ~ways->fills[g].at[0].used;
    }
    int needed = count_of(cards & ~left) - slack, loss = possible - needed, count = 1;
    static Way stages[2][MOST_WAYS];
    static struct { uint32_t stamp, way; } seen[4096];
    static uint32_t stamp;
    stages[0][0] = (Way){0};
    FOR(g, phase->count) {
        Fills *fills = &ways->fills[g];
        fills->count = 0, fills->limit = MOST_FILLS, possible -= targets[g].most, stamp++;
        int least = MAX(targets[g].most - loss, cards != 0), made = 0;
        FOR(i, targets[g].count) if (targets[g].at[i].filled >= least) fill_target(fills, phase->groups[g], targets[g].at[i], cards);
        Way *earlier = stages[g % 2], *later = stages[!(g % 2)];
        FOR(w, count) FOR(f, fills->count) {
            const Fill *fill = &fills->at[f];
            Cards used = earlier[w].used | fill->used, shared = earlier[w].used & fill->used;
            int size = count_of(used);
            if (size + possible < needed) continue;
            Cards wants = earlier[w].wants | fill->wants;
            if (shared) {
                wants |= kin_of(phase->groups[g].kind, shared);
                FOR(e, g) wants |= kin_of(phase->groups[e].kind, shared & ways->fills[e].at[earlier[w].fills[e]].used);
            }
            int slot = ((uint64_t)used + 3 * (uint64_t)(used >> 59)) * 0x9E3779B97F4A7C15ULL >> 52;
            while (seen[slot].stamp == stamp && later[seen[slot].way].used != used) slot = (slot + 1) % 4096;
            if (seen[slot].stamp == stamp) { later[seen[slot].way].wants |= wants; continue; }
            seen[slot].stamp = stamp, seen[slot].way = made;
            later[made] = earlier[w], later[made].used = used, later[made].wants = wants, later[made].size = size, later[made++].fills[g] = f;
        }
        count = made;
    }
    const Way *found = stages[phase->count % 2];
    ways->most = ways->count = 0;
    FOR(w, count) ways->most = MAX(ways->most, found[w].size);
    FOR(w, count) if (found[w].size >= ways->most - slack) ways->at[ways->count++] = found[w];
}

static inline int lacking(const Phase *phase, const Ways *ways, Hand hand) { return MAX(0, phase->size - ways->most - hand.wilds); }

// The different cards that one of the nearest ways can do without.
static uint64_t spare_cards(const Ways *ways, Cards cards) {
    Cards needed = cards;
    FOR(w, ways->count) if (ways->at[w].size == ways->most) needed &= ways->at[w].used;
    return folded(cards & ~needed);
}
