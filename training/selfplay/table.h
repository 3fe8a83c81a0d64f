// The standard ten phases, cut down to what training needs and built for speed. Nothing here ships, and no
// published figure comes from it: `tenfold arena` measures the result on the real rules.
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOR(i, n) for (int i = 0; i < (n); i++)
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

typedef uint64_t Chance;
static inline uint32_t below(Chance *chance, uint32_t limit) {  // SplitMix64
    uint64_t z = *chance += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 32) * limit >> 32;
}
static inline uint64_t new_seed(Chance *chance) {
    uint64_t high = below(chance, -1);
    return high << 32 | below(chance, -1);
}
static inline float uniform(Chance *chance) { return (below(chance, 1 << 23) + 0.5f) / (1 << 23); }

// A numbered card is 12 * colour + rank, where a rank is its number less one.
typedef uint8_t Card;
enum { RANKS = 12, WILD = 48, SKIP = 49, KINDS = 50, NO_CARD = 50, SEATS = 6, PHASES = 10, COLOR_PHASE = 7 };
static inline int rank_of(int card) { return card % RANKS; }
static inline int color_of(int card) { return card / RANKS; }
static inline int copies(int card) { return card == WILD ? 8 : card == SKIP ? 4 : 2; }
static inline int cost(int card) { return card == WILD ? 25 : card == SKIP ? 15 : rank_of(card) > 8 ? 10 : 5; }

typedef struct { uint8_t size; Card cards[11]; } Hand;
static inline void add(Hand *hand, int card) { hand->cards[hand->size++] = card; }
static inline int count(const Hand *hand, int card) {
    int found = 0;
    FOR(i, hand->size) found += hand->cards[i] == card;
    return found;
}
static inline bool drop(Hand *hand, int card) {
    FOR(i, hand->size) if (hand->cards[i] == card) {
        memmove(hand->cards + i, hand->cards + i + 1, --hand->size - i);
        hand->cards[hand->size] = 0;
        return true;
    }
    return false;
}
static int points(const Hand *hand) {
    int sum = 0;
    FOR(i, hand->size) sum += cost(hand->cards[i]);
    return sum;
}

// Everything on the table: a bit for each set's rank and each group's colour, and the ends of each run.
typedef struct { uint16_t sets; uint8_t colors, runs; int8_t low[SEATS], high[SEATS]; } Piles;
static int fitting_ranks(const Piles *piles) {
    int ranks = piles->sets;
    FOR(r, piles->runs) ranks |= 1 << piles->low[r] >> 1 | 2 << piles->high[r];
    return ranks & 0xfff;
}
static bool fits(const Piles *piles, int card) {
    return card < WILD && (fitting_ranks(piles) >> rank_of(card) | piles->colors >> color_of(card)) & 1;
}

// A plan is one set of piles that would make a phase. A hand and a plan are both tallies: bit
// 12 * k + family is set if there are more than k cards of that family (a rank, or in phase 8 a colour).
typedef unsigned __int128 Tally;
typedef struct { Tally tally; uint8_t need[RANKS]; Piles piles; } Plan;
static Plan plans[PHASES][RANKS * RANKS];
static int plan_count[PHASES];
// For vector instructions: how many cards of a family each plan lacks, by the number of them held.
enum { MOST_PLANS = 160, NO_PLAN = 20 };
static uint8_t lacks[PHASES][RANKS][12][MOST_PLANS];
static const struct { int set, second_set, run; } SHAPES[PHASES] = {
    {3, 3, 0}, {3, 0, 4}, {4, 0, 4}, {0, 0, 7}, {0, 0, 8}, {0, 0, 9}, {4, 4, 0}, {0, 0, 0}, {5, 2, 0}, {5, 3, 0},
};
static inline int bits(Tally tally) { return __builtin_popcountll(tally) + __builtin_popcountll(tally >> 64); }
static inline Tally mark(int level, int family) { return level < 8 ? (Tally)1 << (RANKS * level + family) : 0; }
static inline int family_of(int card, int phase) { return phase == COLOR_PHASE ? color_of(card) : rank_of(card); }

static void add_plan(int phase, Plan plan) {
    FOR(family, RANKS) FOR(level, plan.need[family]) plan.tally |= mark(level, family);
    FOR(p, plan_count[phase]) if (plans[phase][p].tally == plan.tally) return;
    FOR(family, RANKS) FOR(held, 12) lacks[phase][family][held][plan_count[phase]] = max(0, plan.need[family] - held);
    plans[phase][plan_count[phase]++] = plan;
}

static void make_plans(void) {
    memset(lacks, NO_PLAN, sizeof lacks);
    FOR(color, 4) {
        Plan plan = {.piles.colors = 1 << color};
        plan.need[color] = 7;
        add_plan(COLOR_PHASE, plan);
    }
    FOR(phase, PHASES) if (phase != COLOR_PHASE) FOR(first, RANKS) FOR(second, RANKS) {
        int set = SHAPES[phase].set, second_set = SHAPES[phase].second_set, run = SHAPES[phase].run;
        if (second + run > RANKS) continue;
        Plan plan = {.piles.sets = (set > 0) << first | (second_set > 0) << second};
        plan.need[first] += set;
        plan.need[second] += second_set;
        FOR(step, run) plan.need[second + step]++;
        if (run) plan.piles.runs = 1, plan.piles.low[0] = second, plan.piles.high[0] = second + run - 1;
        add_plan(phase, plan);
    }
}

static Piles joined(Piles piles, const Piles *more) {
    piles.sets |= more->sets;
    piles.colors |= more->colors;
    if (more->runs) piles.low[piles.runs] = more->low[0], piles.high[piles.runs++] = more->high[0];
    return piles;
}

// How near a hand is to its phase.
typedef struct {
    Tally tally;
    int counts[RANKS], gaps, lacking, nearest;
    uint8_t gaps_of[MOST_PLANS];
} Progress;

static Progress progress(const Hand *hand, int phase) {
    Progress found = {0};
    FOR(i, hand->size) if (hand->cards[i] < WILD) {
        int family = family_of(hand->cards[i], phase);
        found.tally |= mark(found.counts[family]++, family);
    }
    FOR(family, RANKS) FOR(p, MOST_PLANS) found.gaps_of[p] += lacks[phase][family][found.counts[family]][p];
    uint8_t fewest = 255, nearest = 0;
    FOR(p, MOST_PLANS) fewest = found.gaps_of[p] < fewest ? found.gaps_of[p] : fewest;
    FOR(p, MOST_PLANS) nearest += found.gaps_of[p] == fewest;
    found.gaps = fewest, found.nearest = nearest, found.lacking = max(0, fewest - count(hand, WILD));
    return found;
}

// 2 if one more card of this family helps a nearest plan, 1 if it helps a plan one card further off, else 0.
static inline int helps(const Progress *found, int phase, int family) {
    const uint8_t *lacked = lacks[phase][family][found->counts[family]];
    uint8_t fewest = 255;
    FOR(p, MOST_PLANS) {
        uint8_t gaps = found->gaps_of[p] | -!lacked[p];
        fewest = gaps < fewest ? gaps : fewest;
    }
    return max(0, 2 - (fewest - found->gaps));
}

typedef struct {
    Hand hand;
    int phase, score;
    // The rest is cleared at each deal.
    bool down, waiting, skipped;
    int turns;
    Hand holds;  // Taken from the discard pile and not seen to leave.
    uint8_t threw[WILD], passed[WILD];
    int last_threw[2], last_passed;
} Seat;

static void note_thrown(Seat *seat, int card) {
    seat->last_threw[1] = seat->last_threw[0];
    seat->threw[seat->last_threw[0] = card]++;
}

typedef struct {
    int players, turn, places, stock_size, discard_size;
    Seat seats[SEATS];
    Piles piles;
    Card stock[108], discards[108];
    uint8_t laid[KINDS];
    uint64_t seed;
} Game;

// Each turn of each seat has its own stream of chance, so that two players tried on one deal draw the same
// cards even after they have chosen differently. That takes much of the luck out of comparing them.
static int draw(Game *game, int seat, int turn) {
    if (!game->stock_size) {
        game->places = game->stock_size = game->discard_size - 1;
        memcpy(game->stock, game->discards, game->places);
        game->discards[0] = game->discards[game->places];
        game->discard_size = 1;
    }
    Chance chance = game->seed + ((uint64_t)(SEATS * turn + seat) << 40);
    int place, card;
    do card = game->stock[place = below(&chance, game->places)];
    while (card == NO_CARD);
    game->stock[place] = NO_CARD, game->stock_size--;
    return card;
}

static void deal(Game *game, int first, uint64_t seed) {
    game->seed = seed, game->stock_size = 0;
    FOR(card, KINDS) FOR(copy, copies(card)) game->stock[game->stock_size++] = card;
    game->places = game->stock_size;
    FOR(s, game->players) {
        Seat *seat = &game->seats[s];
        *seat = (Seat){.phase = seat->phase, .score = seat->score};
        seat->last_threw[0] = seat->last_threw[1] = seat->last_passed = NO_CARD;
        FOR(i, 10) add(&seat->hand, draw(game, s, -1 - i));
    }
    game->discards[0] = draw(game, 0, 0);
    game->discard_size = 1;
    game->piles = (Piles){0};
    memset(game->laid, 0, KINDS);
    game->turn = (first + (game->discards[0] == SKIP)) % game->players;
}
