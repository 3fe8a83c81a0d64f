// A position as rows of the network's first layer. tenfold/phase10/bots/learned.py explains each table
// and picks the same rows; a test holds the two together.
#include "plays.h"

#define TABLES(T)                                                                                         \
    T(players, [5][12]) T(unseen_wilds, [9]) T(unseen, [12]) T(skips, [5][2][2][2])                       \
    T(rival_turns, [11][12]) T(rival_holds, [11][5]) T(rival_wilds, [3]) T(rival_cards, [8])              \
    T(other_rival, [11][4]) T(table_outs, [2][16]) T(rival_ready, [4])                                    \
    T(wilds, [11][5]) T(held_skips, [2][3]) T(dear, [2][7]) T(cards, [11]) T(held_color, [2][12])         \
    T(lacking, [10][7]) T(outs, [4][5][16]) T(plans, [4][7]) T(family, [10][8][3][8])                     \
    T(supply, [2][5][12]) T(run_rank, [10][12][3]) T(stuck_later, [10][4][8]) T(stuck_outs, [2][6][12])   \
    T(run_end, [2][8][8]) T(run_room, [2][8][5]) T(stuck, [2][5][12][4]) T(stuck_rank, [2][11][12])       \
    T(stuck_twins, [2][5]) T(stuck_wanted, [2]) T(ending, [6][2][2][4])                                   \
    T(gift, [10][12][8]) T(gift_rank, [4][12][3]) T(gift_neighbours, [4][3][4]) T(gift_gap, [4][5]) \
    T(gift_threat, [4][2][2]) T(threat, [3][4][4]) T(skip_target, [2][2][4][4]) T(shown, [4][3]) \
    T(made, [10]) T(rival_made, [4][10])

// One byte stands for each row, so that a row's number is its offset.
#define DECLARE(name, shape) char name shape;
static struct { TABLES(DECLARE) } layout;
enum { ROWS = sizeof layout, MOST_ROWS = 124 };
typedef struct { int size; uint16_t rows[MOST_ROWS]; } Rows;
#define PICK(row) (picked->rows[picked->size++] = &layout.row - (char *)&layout)

enum { DRAWING, THROWS_NUMBER, THROWS_WILD, PLAYS_SKIP, WASTES_SKIP, GOES_OUT };
enum { SKIPS = NO_CARD + 1 };  // Thrown in place of a card, SKIPS + r is a Skip against rival r.
enum { SETS, MIXED, RUN, COLOR, DOWN };
static const int STYLES[PHASES + 1] = {SETS, MIXED, MIXED, RUN, RUN, RUN, SETS, COLOR, SETS, SETS, DOWN};
static inline int stage(const Seat *seat) { return seat->down ? PHASES : seat->phase; }

// What a player has shown of each rank and colour: 4 * cards held + how firmly it was refused.
typedef struct { int ranks[RANKS], colors[4]; } Signs;
static Signs read_signs(const Seat *seat) {
    Signs signs = {0};
    int held[RANKS] = {0}, held_colors[4] = {0};
    FOR(color, 4) FOR(rank, RANKS) {
        int card = RANKS * color + rank;
        signs.ranks[rank] = max(signs.ranks[rank], seat->threw[card] ? 2 : seat->passed[card] > 0);
        signs.colors[color] += seat->threw[card] + seat->passed[card];
    }
    int lately[] = {seat->last_threw[0], seat->last_threw[1], seat->last_passed};
    FOR(i, 3) if (lately[i] != NO_CARD) signs.ranks[rank_of(lately[i])] = 3;
    FOR(i, seat->holds.size) if (seat->holds.cards[i] < WILD)
        held[rank_of(seat->holds.cards[i])]++, held_colors[color_of(seat->holds.cards[i])]++;
    FOR(rank, RANKS) signs.ranks[rank] += 4 * min(held[rank], 2);
    FOR(color, 4) signs.colors[color] = 4 * min(held_colors[color], 2) + min(signs.colors[color], 3);
    return signs;
}

typedef struct {
    int players, target;  // The rival whom a rule of thumb would skip, or -1.
    int threats[SEATS - 1];
    const Seat *me, *rivals[SEATS - 1];
    int unseen[KINDS], unseen_ranks[RANKS], unseen_colors[4], unseen_total, wanted_by_others;
    Signs next, previous;
    Hand shown;
    bool colors_matter;
} Sight;

static void set_unseen(Sight *sight, int card, int change) {
    sight->unseen[card] += change;
    sight->unseen_total += change;
    if (card < WILD) sight->unseen_ranks[rank_of(card)] += change, sight->unseen_colors[color_of(card)] += change;
}

// What making each phase, and each point, does for the chance of winning. An average phase is 1.
static const float WORTH[PHASES] = {0.5f, 0.3f, 0.65f, 0.55f, 0.7f, 0.8f, 1.85f, 1, 1.55f, 2.1f}, POINT = 0.0085f;

// Each rival's share of the danger to this seat's game. A lead counts for more as the end nears.
static void threats(float shares[SEATS], const Game *game, int seat) {
    int left = PHASES;
    FOR(s, game->players) left = min(left, PHASES - game->seats[s].phase);
    float sum = 0;
    FOR(s, game->players) {
        float lead = -POINT * game->seats[s].score;
        FOR(phase, game->seats[s].phase) lead += WORTH[phase];
        sum += shares[s] = s == seat ? 0 : expf(0.85f / sqrtf(left) * lead);
    }
    FOR(s, game->players) shares[s] /= sum;
}

static inline int nearness(const Seat *seat) { return seat->down ? min(seat->hand.size, 3) : 0; }

static void look(Sight *sight, const Game *game) {
    *sight = (Sight){.players = game->players, .target = -1, .me = &game->seats[game->turn]};
    sight->shown = sight->me->holds;
    float shares[SEATS];
    threats(shares, game, game->turn);
    int rivals = 0, worst = -1e9, unseen[KINDS];
    FOR(card, KINDS) unseen[card] = copies(card) - game->laid[card];
    FOR(i, game->discard_size) unseen[game->discards[i]]--;
    FOR(i, sight->me->hand.size) unseen[sight->me->hand.cards[i]]--;
    FOR(waiting, 2) for (int step = 1; step < game->players; step++) {
        int s = (game->turn + step) % game->players;
        const Seat *rival = &game->seats[s];
        if (rival->waiting != waiting) continue;
        FOR(i, rival->holds.size) {
            int card = rival->holds.cards[i];
            unseen[card]--;
            if (rivals && card < WILD) sight->wanted_by_others |= 1 << rank_of(card);
        }
        int danger = 1000 * (rival->down && !sight->me->down) + 20 * rival->phase - rival->hand.size;
        if (!rival->skipped && danger > worst) worst = danger, sight->target = rivals;
        sight->threats[rivals] = min(4 * shares[s] + 0.1f, 3);
        sight->rivals[rivals++] = rival;
    }
    FOR(s, game->players) sight->colors_matter |= game->seats[s].phase == COLOR_PHASE;
    FOR(card, KINDS) set_unseen(sight, card, unseen[card]);
    sight->next = read_signs(sight->rivals[0]);
    sight->previous = rivals > 1 ? read_signs(sight->rivals[rivals - 1]) : sight->next;
}

static int outs(const Sight *sight, const Piles *piles) {
    int ranks = fitting_ranks(piles), sum = 0;
    FOR(rank, RANKS) {
        if (ranks >> rank & 1) sum += sight->unseen_ranks[rank];
        else if (piles->colors) FOR(color, 4)
            if (piles->colors >> color & 1) sum += sight->unseen[RANKS * color + rank];
    }
    return sum;
}

static void pick_table(Rows *picked, const Sight *sight, const Piles *piles) {
    const Seat *next = sight->rivals[0];
    bool someone_down = false, someone_waits = false;
    FOR(r, sight->players - 1) {
        const Seat *rival = sight->rivals[r];
        someone_down |= rival->down, someone_waits |= rival->waiting;
        PICK(threat[rival->waiting ? 2 : r > 0][sight->threats[r]][nearness(rival)]);
        if (rival->down) PICK(rival_made[sight->threats[r]][rival->phase]);
        if (r) PICK(other_rival[stage(rival)][min(rival->down ? rival->hand.size - 1 : rival->holds.size, 3)]);
    }
    PICK(players[sight->players - 2][min(next->turns, 11)]);
    PICK(unseen_wilds[sight->unseen[WILD]]);
    PICK(unseen[min(sight->unseen_total / 8, 11)]);
    PICK(skips[sight->unseen[SKIP]][sight->me->skipped][sight->target >= 0][someone_waits]);
    PICK(rival_turns[stage(next)][min(next->turns, 11)]);
    PICK(rival_holds[stage(next)][min(next->holds.size, 4)]);
    PICK(rival_wilds[min(count(&next->holds, WILD), 2)]);
    PICK(rival_cards[min(next->hand.size, 7)]);
    PICK(table_outs[someone_down][min(outs(sight, piles) / 2, 15)]);
    int ready = 0;
    FOR(i, next->holds.size) ready += fits(piles, next->holds.cards[i]);
    PICK(rival_ready[min(ready, 3)]);
}

// Of the nearest plans, the first that leaves the most spare cards with a pile to go on.
static const Plan *likeliest(const Progress *held, int phase, const Piles *piles) {
    const Plan *best = NULL;
    int most = -1, table = phase == COLOR_PHASE ? 0 : fitting_ranks(piles);
    FOR(p, plan_count[phase]) {
        const Plan *plan = &plans[phase][p];
        if (held->gaps_of[p] != held->gaps) continue;
        Tally takes = table | fitting_ranks(&plan->piles);
        takes |= takes << RANKS, takes |= takes << 2 * RANKS, takes |= takes << 4 * RANKS;
        int ready = bits(held->tally & ~plan->tally & takes);
        if (ready > most) most = ready, best = plan;
    }
    return best;
}

static void pick_progress(Rows *picked, const Sight *sight, const Progress *held) {
    int phase = sight->me->phase, style = STYLES[phase], helpful = 0;
    int supplier = STYLES[stage(sight->rivals[sight->players - 2])];
    bool colors = style == COLOR;
    FOR(f, colors ? 4 : RANKS) {
        int have = held->counts[f], unseen = colors ? sight->unseen_colors[f] : sight->unseen_ranks[f];
        int help = helps(held, phase, f);
        if (have || help) PICK(family[phase][min(have, 7)][help][min(colors ? unseen / 3 : unseen, 7)]);
        if (have && (style == MIXED || style == RUN)) PICK(run_rank[phase][f][min(have - 1, 2)]);
        if (help == 2) {
            int shown = 0;
            FOR(i, sight->shown.size)
                shown += sight->shown.cards[i] < WILD && family_of(sight->shown.cards[i], phase) == f;
            if (sight->shown.size) PICK(shown[style][min(shown, 2)]);
            helpful += unseen;
            PICK(supply[colors][supplier][colors ? sight->previous.colors[f] : sight->previous.ranks[f]]);
        }
    }
    PICK(lacking[phase][min(held->lacking, 6)]);
    PICK(outs[style][min(held->lacking, 4)][min(helpful / 2, 15)]);
    PICK(plans[style][min(held->nearest, 6)]);
}

// Count by rank the cards that would find no pile once `plan`, if any, is laid. Runs grow as they are hit.
static int find_stuck(int stuck[RANKS], const Hand *hand, Piles *piles, const Plan *plan) {
    int spare[RANKS] = {0}, total = 0, laid_colors = plan ? plan->piles.colors : 0;
    if (plan) *piles = joined(*piles, &plan->piles);
    memset(stuck, 0, RANKS * sizeof(int));
    FOR(i, hand->size) if (hand->cards[i] < WILD) {
        int card = hand->cards[i];
        spare[rank_of(card)] += !(laid_colors >> color_of(card) & 1);
        stuck[rank_of(card)] += !(piles->colors >> color_of(card) & 1);
    }
    if (plan && !laid_colors) FOR(rank, RANKS) spare[rank] = max(0, spare[rank] - plan->need[rank]);
    FOR(r, piles->runs) {
        while (piles->low[r] > 0 && spare[piles->low[r] - 1]) spare[--piles->low[r]]--;
        while (piles->high[r] < RANKS - 1 && spare[piles->high[r] + 1]) spare[++piles->high[r]]--;
    }
    FOR(rank, RANKS) total += stuck[rank] = piles->sets >> rank & 1 ? 0 : min(stuck[rank], spare[rank]);
    return total;
}

static int pick_stuck(Rows *picked, const Sight *sight, const Play *play, const Plan *plan) {
    Piles piles = play->piles;
    int stuck[RANKS], total = find_stuck(stuck, &play->hand, &piles, plan);
    int down = play->down, next = stage(sight->rivals[0]);
    PICK(stuck_outs[down][min(total, 5)][min(outs(sight, &piles) / 3, 11)]);
    FOR(r, piles.runs) FOR(high, 2) {
        int step = high ? 1 : -1, edge = high ? piles.high[r] : piles.low[r];
        int room = high ? RANKS - 1 - edge : edge, beyond = 0;
        if (!room) continue;
        for (int gap = 1; gap < min(room, 4); gap++) beyond |= (stuck[edge + step * (gap + 1)] > 0) << (gap - 1);
        PICK(run_end[down][beyond][min(sight->unseen_ranks[edge + step], 7)]);
        PICK(run_room[down][beyond][min(room, 5) - 1]);
    }
    FOR(rank, RANKS) if (stuck[rank]) {
        PICK(stuck[down][STYLES[next]][sight->next.ranks[rank]][min(sight->unseen_ranks[rank] / 2, 3)]);
        PICK(stuck_rank[down][next][rank]);
        if (stuck[rank] > 1) PICK(stuck_twins[down][STYLES[next]]);
        if (sight->wanted_by_others >> rank & 1) PICK(stuck_wanted[down]);
    }
    return total;
}

static void pick_gift(Rows *picked, const Sight *sight, const Piles *piles, int card) {
    const Seat *next = sight->rivals[0];
    int rank = rank_of(card), gap = fits(piles, card) ? 0 : 3;
    FOR(r, piles->runs) {
        int away = max(piles->low[r] - rank, rank - piles->high[r]);
        if (away > 0) gap = min(gap, away - 1);
    }
    PICK(gift_gap[gap][next->down ? min(next->hand.size, 4) : 0]);
    PICK(gift_threat[sight->threats[0]][next->down][next->down ? !gap : sight->next.ranks[rank] >= 4]);
    if (next->down) return;
    int style = STYLES[next->phase], last = next->last_threw[0], held = 0, refused = 0;
    if (style == COLOR)
        PICK(gift[next->phase][sight->next.colors[color_of(card)]][min(sight->unseen_colors[color_of(card)] / 3, 7)]);
    else PICK(gift[next->phase][sight->next.ranks[rank]][min(sight->unseen_ranks[rank], 7)]);
    PICK(gift_rank[style][rank][last == NO_CARD ? 0 : cost(last) / 5]);
    for (int other = max(0, rank - 2); other < min(RANKS, rank + 3); other++)
        if (other != rank) held += sight->next.ranks[other] >= 4, refused += sight->next.ranks[other] % 4 > 0;
    PICK(gift_neighbours[style][min(held, 2)][min(refused, 3)]);
}

// The rows for a hand that has thrown this card, or is about to draw if it is NO_CARD.
static void pick_hand(Rows *picked, const Sight *sight, const Play *play, int thrown) {
    const Seat *next = sight->rivals[0];
    const Hand *hand = &play->hand;
    int phase = sight->me->phase, down = play->down, dear = 0, distance;
    if (down) PICK(made[phase]);
    if (!hand->size) {
        PICK(ending[GOES_OUT][1][next->down][0]);
        return;
    }
    FOR(i, hand->size) if (hand->cards[i] < WILD) {
        dear += cost(hand->cards[i]) == 10;
        if (stage(next) == COLOR_PHASE) PICK(held_color[down][sight->next.colors[color_of(hand->cards[i])]]);
    }
    PICK(wilds[down ? PHASES : phase][min(count(hand, WILD), 4)]);
    PICK(held_skips[down][min(count(hand, SKIP), 2)]);
    PICK(dear[down][min(dear, 6)]);
    PICK(cards[hand->size]);
    if (down) distance = pick_stuck(picked, sight, play, NULL);
    else {
        Progress held = progress(hand, phase);
        pick_progress(picked, sight, &held);
        int stuck = pick_stuck(picked, sight, play, likeliest(&held, phase, &play->piles));
        PICK(stuck_later[phase][min(held.lacking, 3)][min(stuck, 7)]);
        distance = held.lacking;
    }
    int how = thrown == NO_CARD ? DRAWING
            : thrown >= SKIPS   ? PLAYS_SKIP
            : thrown == SKIP    ? WASTES_SKIP
            : thrown == WILD    ? THROWS_WILD
                                : THROWS_NUMBER;
    PICK(ending[how][down][next->down][min(distance, 3)]);
    if (how == THROWS_NUMBER) pick_gift(picked, sight, &play->piles, thrown);
    if (how == PLAYS_SKIP) {
        int r = thrown - SKIPS;
        PICK(skip_target[down][r > 0][sight->threats[r]][nearness(sight->rivals[r])]);
    }
}
