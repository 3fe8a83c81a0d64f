// A position as rows of the network that values it, from what one seat may know. phase10/bots/scene.py is its twin.
#include "sight.h"

enum { DRAWS, THROWS_NUMBER, THROWS_WILD, PLAYS_SKIP, WASTES_SKIP, GOES_OUT };  // The moment.
enum { WANTS = 8, NO_FIT = WANTS, FITS };                                       // How much the next player wants a card.

#define TABLES(X) \
    X(players, [5]) X(stake, [3]) X(caution, [2][7]) X(skip_rule, [3]) X(turns, [2][12]) X(unseen_wilds, [9]) X(unseen, [11]) X(skips, [5][2][2][2]) \
    X(next_group, [5][10]) X(next_style, [32]) X(next_turns, [4][10]) X(next_holds, [4][5]) X(next_wilds, [4][3]) X(next_ready, [4]) X(next_near, [2][10]) \
    X(opened, [5][8]) X(next_spare, [5]) X(next_cards, [6][8]) X(rival, [3][5][5]) X(rival_worth, [2][5][14]) X(other, [4][4]) X(table_outs, [2][16]) \
    X(worth, [2][14]) X(group, [5][10]) X(effort, [12][5]) \
    X(lacking, [32][5]) X(wilds, [6][4]) X(outs, [5][16]) X(gap, [5][4][14]) X(held_rank, [4][5][8]) X(held_color, [8][7]) X(run_rank, [2][12]) \
    X(each_out, [5]) X(later_out, [5][4]) X(shown_out, [5]) X(offered_out, [5]) X(held_out, [5]) X(offered_later, [5]) \
    X(finish, [5][6][2]) X(finish_outs, [5][16]) X(each_finish, [5]) X(offered_finish, [5]) X(later_finish, [5]) X(double_finish, [5][9]) \
    X(spare_wilds, [3]) X(useful, [5][16]) X(spare, [4][3][5]) X(stuck, [2][5][4]) X(stuck_rank, [2][5][12]) X(stuck_sought, [2][5]) X(twin, [2][5]) \
    X(stuck_chance, [2][5]) X(safest, [2][2][4][8]) X(offered_fit, [2][5]) \
    X(stuck_total, [6][8]) X(stuck_outs, [2][4][16]) X(run_end, [2][2][4][8]) X(cost, [2][3]) X(held_skips, [2][3]) X(cards, [10]) \
    X(moment, [6][2][2][4]) X(gift, [10][5]) X(gift_turns, [8][3]) X(gift_chance, [4][4]) X(gift_gap, [3][5]) X(gift_sought, [5]) X(target, [2][2][5][5])
enum { WIDE = 96, MOST_ROWS = 141, LESSONS = 1 << 15 };
static const float DECAY = 0.02f, SCATTER = 0.01f, LAMBDA = 0.3f;
#include "../common/network.h"
#include "reading.h"

static Belief belief;
static int want(const Sight *s, int card) { return s->next->down ? NO_FIT : sqrtf(belief.helps[card] + 0.5f); }

// The next player while they are not down.
static void next_rows(const Sight *s, Rows *rows) {
    const Seat *next = s->next;
    const Phase *phase = phase_of(s->table, next);
    FOR(g, phase->count) ROW(rows, next_group[phase->groups[g].kind][MIN(phase->groups[g].size, 11) - 2]);
    ROW(rows, next_style[phase->style]), ROW(rows, next_spare[CLAMP(10 - phase->size, 0, 4)]);
    ROW(rows, next_turns[phase->effort / 3][MIN(next->turns, 9)]);
    ROW(rows, next_holds[phase->effort / 3][MIN(count_of(next->holds.cards), 4)]);
    FOR(i, 2) ROW(rows, next_near[i][belief.near[i]]);
    ROW(rows, next_wilds[phase->effort / 3][MIN(next->holds.wilds, 2)]);
}

// All that does not depend on how the turn is played.
static void turn_rows(const Sight *s, Rows *rows) {
    const Table *t = s->table;
    bool someone_waits = false;
    FOR(r, s->count) {
        const Seat *rival = s->rivals[r];
        someone_waits |= rival->waiting;
        ROW(rows, rival[rival->waiting ? 2 : r > 0][s->threats[r]][nearness(rival)]);
        ROW(rows, rival_worth[rival->down][s->threats[r]][worth_level(t, rival)]);
        if (r && !rival->down) ROW(rows, other[phase_of(t, rival)->effort / 3][MIN(size_of(rival->holds), 3)]);
    }
    ROW(rows, players[s->count - 1]), ROW(rows, stake[s->stake]), ROW(rows, skip_rule[t->rules.skips]);
    ROW(rows, caution[s->count > 1][3 + caution_of(t, t->to_move)]);
    ROW(rows, turns[s->count > 1][MIN(s->next->turns, 11)]);
    ROW(rows, unseen_wilds[s->unseen_wilds]), ROW(rows, unseen[MIN(count_of(s->unseen) / 8, 10)]);
    ROW(rows, skips[s->unseen_skips][t->rules.skips == ONCE && s->me->immune][s->can_skip][someone_waits]);
    if (!s->next->down) next_rows(s, rows);
}

static void table_rows(const Sight *s, const Play *play, Cards fit, Rows *rows) {
    const Phase *phase = phase_of(s->table, s->me);
    int outs = coarse(count_of(fit & s->unseen));
    ROW(rows, worth[play->down][worth_level(s->table, s->me)]), ROW(rows, table_outs[s->next->down][outs]);
    if (s->next->down) ROW(rows, next_cards[MIN(size_of(s->next->hand), 6) - 1][outs / 2]);
    ROW(rows, next_ready[MIN(count_of(s->next->holds.cards & fit), 3)]);
    int opened = count_of(fit & ~piles_fit(&s->table->piles) & s->unseen);
    FOR(r, s->count) if (s->rivals[r]->down && opened) ROW(rows, opened[nearness(s->rivals[r])][coarse(opened) / 2]);
    if (!play->down) FOR(g, phase->count) ROW(rows, group[phase->groups[g].kind][MIN(phase->groups[g].size, 11) - 2]);
}

// The spare cards that would find no pile, when runs grow as they are hit.
static Cards stuck_rows(const Sight *s, Piles piles, Cards spare, bool down, Rows *rows) {
    Cards loose = 0;
    FOR(i, piles.count) {
        Pile *p = &piles.at[i];
        if (!is_run(p->kind)) { loose |= fits(*p); continue; }
        for (Cards held; p->low && (held = spare & PLACE[p->key][p->low - 1]); p->low--) spare ^= held & -held;
        for (Cards held; p->high < RANKS - 1 && (held = spare & PLACE[p->key][p->high + 1]); p->high++) spare ^= held & -held;
    }
    Cards stuck = spare & ~loose, ranks = 0;
    FOR(i, piles.count) if (is_run(piles.at[i].kind)) for (int step = -1; step < 2; step += 2) {
        Pile p = piles.at[i];
        int rank = step < 0 ? p.low - 1 : p.high + 1, beyond = 0;
        if (rank < 0 || rank >= RANKS) continue;
        FOR(gap, 2) {
            int further = rank + step * (gap + 1);
            beyond |= (further >= 0 && further < RANKS && stuck & PLACE[p.key][further]) << gap;
        }
        if (beyond) ROW(rows, run_end[down][p.kind == RUN][beyond][MIN(count_of(s->unseen & PLACE[p.key][rank]), 7)]);
    }
    int next = collecting(s->table, s->next), twins = 0;
    EACH(card, stuck) {
        ROW(rows, stuck[down][want(s, card) / 2][MIN(count_of(s->unseen & KIN[SET][card]) / 2, 3)]), ROW(rows, stuck_rank[down][next][card % RANKS]);
        twins += has(ranks, card), ranks |= KIN[SET][card];
    }
    SOME(rows, twin[down][next], 8 * twins);
    SOME(rows, stuck_sought[down][next], 8 * count_of(stuck & s->all_sought));
    if (!s->next->down) {
        int total = 0, least[2] = {WANTS, WANTS};
        EACH(card, stuck) total += belief.helps[card], least[1] = MIN(least[1], MAX(least[0], want(s, card))), least[0] = MIN(least[0], want(s, card));
        SOME(rows, stuck_chance[down][next], total / 2);
        FOR(i, 2) if (least[i] < WANTS) ROW(rows, safest[down][i][next][least[i]]);
    }
    SOME(rows, offered_fit[down][MIN(count_of(stuck), 4)], total_of(belief.offered, s->unseen & piles_fit(&piles)) / 4);
    ROW(rows, stuck_outs[down][MIN(count_of(stuck), 3)][coarse(count_of(s->unseen & piles_fit(&piles)))]);
    return stuck;
}

// Spare cards are hit on these piles, and spare Wilds bridge a gap of one. Returns the cards left.
// `fit` is what would then fit, and `doubles` what would let a second card follow it.
static Cards left_over(Piles *piles, int count, Cards spare, int wilds, Cards *fit, Cards *doubles) {
    Cards loose = 0, ends[8 * SEATS], beyond[8 * SEATS];
    int open = 0;
    FOR(i, count) if (!is_run(piles->at[i].kind)) loose |= fits(piles->at[i]);
    FOR(i, count) if (is_run(piles->at[i].kind)) for (int step = -1; step < 2; step += 2) {
        const Cards *places = PLACE[piles->at[i].key];
        for (int rank = (step < 0 ? piles->at[i].low : piles->at[i].high) + step; rank >= 0 && rank < RANKS; rank += step) {
            Cards held = spare & places[rank], after = rank + step >= 0 && rank + step < RANKS ? places[rank + step] : 0;
            if (held) spare ^= held & -held;
            else if (wilds > 0 && spare & ~loose & after) wilds--;
            else { ends[open] = places[rank], beyond[open++] = after; break; }
        }
    }
    spare &= ~loose, *fit = loose, *doubles = 0;
    FOR(i, open) *fit |= ends[i], *doubles |= spare & beyond[i] ? ends[i] : 0;
    return spare;
}

// How near the hand is to laying and going out in one turn, which leaves a rival no time to lay.
static void finish_rows(const Sight *s, const Ways *ways, Cards gone, Hand hand, int lacks, Rows *rows) {
    const Phase *phase = phase_of(s->table, s->me);
    Piles piles = s->table->piles;
    Cards helps[13] = {0}, doubles[13] = {0};
    int fewest = 11, nearest = 11;
    FOR(w, ways->count) if (!(ways->at[w].used & gone)) {
        const Way *way = &ways->at[w];
        FOR(g, phase->count) piles.at[piles.count + g] = ways->fills[g].at[way->fills[g]].pile;
        int gaps = phase->size - way->size - hand.wilds;
        Cards fit, twice, left = left_over(&piles, piles.count + phase->count, hand.cards & ~way->used, -gaps, &fit, &twice);
        int needs = MAX(count_of(left) + hand.skips, gaps);
        helps[needs] |= way->wants | (needs > gaps ? fit : 0), doubles[needs] |= twice, fewest = MIN(fewest, needs);
        if (way->size == ways->most) nearest = MIN(nearest, needs);
    }
    int far = CLAMP(fewest, 1, 5) - 1;
    Cards outs = helps[fewest] & s->unseen;
    ROW(rows, finish[lacks][MIN(fewest, 5)][nearest > fewest]), ROW(rows, finish_outs[far][coarse(count_of(outs))]);
    SOME(rows, each_finish[far], count_of(outs)), SOME(rows, offered_finish[far], total_of(belief.offered, outs) / 2);
    SOME(rows, later_finish[far], count_of(helps[fewest + 1] & ~outs & s->unseen)), ROW(rows, double_finish[far][MIN(count_of(doubles[fewest] & s->unseen), 8)]);
}

// A hand that is not down. `gone` is a card of `ways` that it no longer holds. Returns what it lacks.
static int building_rows(const Sight *s, const Ways *ways, Cards gone, Hand hand, Cards fit, Rows *rows, Needs *needs) {
    const Phase *phase = phase_of(s->table, s->me);
    Cards wants[2] = {0}, used[2] = {0}, before = 0, useful = 0;
    const Way *likeliest = NULL;
    int most = -1;
    FOR(w, ways->count) {
        const Way *way = &ways->at[w];
        if (way->used & gone) continue;
        int further = ways->most - way->size;
        wants[further] |= way->wants, used[further] |= way->used;
        if (further) continue;
        Cards takes = fit;
        FOR(g, phase->count) takes |= fits(ways->fills[g].at[way->fills[g]].pile);
        int promise = 4 * count_of(hand.cards & ~way->used & takes) + count_of(way->wants & s->unseen);
        if (promise > most) most = promise, likeliest = way, useful = takes;
    }
    int lacks = MIN(lacking(phase, ways, hand), 4), biggest_set = 0, longest_run = 0;
    Cards outs = wants[0] & s->unseen, shown = 0;
    *needs = (Needs){lacks ? wants[0] : 0, useful, lacks};
    Piles piles = s->table->piles;
    FOR(g, phase->count) {
        Group group = phase->groups[g];
        const Fill *fill = &ways->fills[g].at[likeliest->fills[g]];
        int gaps = group.size - count_of(fill->used & ~before), supply = count_of(s->unseen & (fill->wants | kin_of(group.kind, fill->used & before)));
        ROW(rows, gap[group.kind][MIN(gaps, 3)][supply < 9 ? supply : MIN(8 + supply / 6, 13)]);
        before |= fill->used, piles.at[piles.count++] = fill->pile;
        if (group.kind == SET) biggest_set = MAX(biggest_set, group.size);
        if (is_run(group.kind)) longest_run = MAX(longest_run, group.size);
        else shown |= kin_of(group.kind, s->me->holds.cards & hand.cards);
    }
    FOR(rank, RANKS) {
        int held = count_of(hand.cards & PLACE[4][rank]);
        if (held && biggest_set) ROW(rows, held_rank[MIN(biggest_set, 5) - 2][MIN(held, 5) - 1][MIN(count_of(s->unseen & PLACE[4][rank]), 7)]);
        if (held && longest_run) ROW(rows, run_rank[longest_run > 5][rank]);
    }
    if (phase->style & (1 << COLOR | 1 << COLOR_RUN)) FOR(color, 4) {
        Cards family = KIN[COLOR][RANKS * color];
        ROW(rows, held_color[MIN(count_of(hand.cards & family), 7)][CLAMP(count_of(s->unseen & family) / 2 - 4, 0, 6)]);
    }
    ROW(rows, lacking[phase->style][lacks]), ROW(rows, effort[phase->effort][lacks]), ROW(rows, wilds[lacks][MIN(hand.wilds, 3)]);
    ROW(rows, outs[lacks][coarse(count_of(outs))]), SOME(rows, each_out[lacks], count_of(outs));
    SOME(rows, later_out[lacks][MIN(count_of(outs) / 8, 3)], count_of(wants[1] & ~wants[0] & s->unseen));
    SOME(rows, shown_out[lacks], count_of(outs & shown)), SOME(rows, held_out[lacks], total_of(belief.held, outs) / 4);
    SOME(rows, offered_out[lacks], total_of(belief.offered, outs) / 2), SOME(rows, offered_later[lacks], total_of(belief.offered, wants[1] & ~wants[0] & s->unseen) / 4);
    finish_rows(s, ways, gone, hand, lacks, rows);
    Cards spare = hand.cards & ~likeliest->used, stuck = stuck_rows(s, piles, spare, false, rows);
    int roles[] = {count_of(spare & ~stuck), count_of(stuck & used[0]), count_of(stuck & used[1] & ~used[0]), count_of(stuck & ~used[0] & ~used[1])};
    FOR(role, 4) SOME(rows, spare[role][CLAMP(lacks, 1, 3) - 1][collecting(s->table, s->me)], 8 * roles[role]);
    ROW(rows, useful[MIN(count_of(stuck), 4)][coarse(count_of(s->unseen & (useful | wants[0])))]);
    if (!lacks) ROW(rows, spare_wilds[MIN(hand.wilds + ways->most - phase->size, 2)]);
    ROW(rows, stuck_total[lacks][MIN(count_of(stuck), 7)]);
    return lacks;
}

// Returns how far the hand is from laying or, once it is down, from going out.
static int hand_rows(const Sight *s, const Play *play, const Ways *ways, Cards gone, Hand hand, Cards fit, Rows *rows, Needs *needs) {
    ROW(rows, held_skips[play->down][MIN(hand.skips, 2)]), SOME(rows, cost[play->down][s->stake], points(hand) / 5);
    if (!play->down) return building_rows(s, ways, gone, hand, fit, rows, needs);
    int stuck = count_of(stuck_rows(s, play->piles, hand.cards, true, rows));
    ROW(rows, stuck_total[5][MIN(stuck, 7)]), ROW(rows, wilds[5][MIN(hand.wilds, 3)]), ROW(rows, cards[MIN(size_of(hand), 9)]);
    return stuck;
}

// A card thrown, at rival number `target` if it is a Skip that is played. NO_CARD is a draw to come.
static void moment_rows(const Sight *s, const Play *play, Cards fit, int distance, int card, int target, Rows *rows) {
    int moment = card == NO_CARD ? DRAWS : card < WILD ? THROWS_NUMBER : card == WILD ? THROWS_WILD : target >= 0 ? PLAYS_SKIP : WASTES_SKIP;
    ROW(rows, moment[moment][play->down][s->next->down][MIN(distance, 3)]);
    if (moment == PLAYS_SKIP) ROW(rows, target[play->down][target > 0][s->threats[target]][nearness(s->rivals[target])]);
    if (moment != THROWS_NUMBER) return;
    Cards nearly = 0;
    FOR(i, play->piles.count) if (is_run(play->piles.at[i].kind)) {
        Pile p = play->piles.at[i];
        nearly |= (p.low > 1 ? PLACE[p.key][p.low - 2] : 0) | (p.high < RANKS - 2 ? PLACE[p.key][p.high + 2] : 0);
    }
    int level = s->next->down ? NO_FIT + has(fit, card) : want(s, card);
    ROW(rows, gift[level][s->threats[0]]), ROW(rows, gift_gap[has(fit, card) ? 0 : has(nearly, card) ? 1 : 2][nearness(s->next)]);
    if (!s->next->down) SOME(rows, gift_chance[collecting(s->table, s->next)][belief.near[0] / 3], belief.helps[card]);
    if (!s->next->down) ROW(rows, gift_turns[level][MIN(s->next->turns / 3, 2)]);
    if (has(s->all_sought, card)) ROW(rows, gift_sought[collecting(s->table, s->next)]);
}
