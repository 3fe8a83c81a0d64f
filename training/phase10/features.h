// A position as rows of the networks, from what one seat may know. phase10/bots/scene.py and wants.py are its twins.
#include "plays.h"

enum { DRAWS, THROWS_NUMBER, THROWS_WILD, PLAYS_SKIP, WASTES_SKIP, GOES_OUT };  // The moment.
enum { WANTS = 12, NO_FIT = WANTS, FITS };                                      // How much the next player wants a card.
enum { HARDEST = 11, LAST_PHASE, NO_WORTH };                                    // What a phase is worth.
enum { RACE, CLOSE_FINISH, POINTS_ONLY };                                       // What points are worth.
enum { ON_SETS, ON_RUNS, ON_FAMILIES, ON_COLOR_RUNS, IS_DOWN };                 // What a player collects.

#define TABLES(X) \
    X(players, [5]) X(stake, [3]) X(caution, [2][7]) X(skip_rule, [3]) X(turns, [2][12]) X(unseen_wilds, [9]) X(unseen, [11]) X(skips, [5][2][2][2]) \
    X(next_group, [5][10]) X(next_style, [32]) X(next_turns, [4][10]) X(next_holds, [4][5]) X(next_wilds, [4][3]) X(next_ready, [4]) \
    X(next_supply, [4][16]) X(next_cheap, [4][2][3]) X(opened, [5][8]) X(next_spare, [5]) X(next_cards, [6][8]) X(rival, [3][5][5]) X(rival_worth, [2][5][14]) X(other, [4][4]) X(table_outs, [2][16]) \
    X(worth, [2][14]) X(group, [5][10]) X(effort, [12][5]) \
    X(lacking, [32][5]) X(wilds, [6][4]) X(outs, [5][16]) X(gap, [5][4][14]) X(held_rank, [4][5][8]) X(held_color, [8][7]) X(run_rank, [2][12]) \
    X(each_out, [5]) X(later_out, [5][4]) X(dear_out, [5][2]) X(spurned_out, [5][5]) X(sought_out, [5][5]) X(shown_out, [5]) \
    X(spare_wilds, [3]) X(useful, [5][16]) X(any_fit, [5]) X(spare, [4][3][5]) X(stuck, [2][5][4]) X(stuck_rank, [2][5][12]) X(stuck_sought, [2][5]) X(stuck_spurned, [2][5]) X(twin, [2][5]) \
    X(stuck_total, [6][8]) X(stuck_outs, [2][4][16]) X(run_end, [2][2][4][8]) X(cost, [2][3]) X(held_skips, [2][3]) X(cards, [10]) \
    X(moment, [6][2][2][4]) X(gift, [14][5]) X(gift_turns, [12][3]) X(gift_gap, [3][5]) X(gift_sought, [5]) X(target, [2][2][5][5]) \
    X(signs, [5][4][3][3]) X(lately, [5][2][2][2]) X(supply, [5][9]) X(number, [5][12]) X(near, [5][3][4]) X(others, [5][4][4]) X(dear, [5][2][3]) \
    X(ages, [5][5][5]) X(between, [5][3][3])
enum { WIDE = 64, MOST_ROWS = 125, LESSONS = 1 << 15 };
static const float DECAY = 0.04f, SCATTER = 0.01f, LAMBDA = 0.3f;
#include "../common/network.h"

// What an attentive player knows in their turn.
typedef struct {
    const Table *table;
    const Seat *me, *rivals[SEATS - 1], *next, *previous;  // Rivals about to lose a turn come last.
    int count, stake, threats[SEATS - 1], unseen_wilds, unseen_skips;
    Cards unseen, sought, spurned, all_sought, next_spurned;
    bool colors_matter, can_skip;
} Sight;

static int phases_left(const Table *t, const Seat *seat) { return t->rules.count - seat->done; }
static int worth_level(const Table *t, const Seat *seat) { return t->rules.hands ? NO_WORTH : phases_left(t, seat) == 1 ? LAST_PHASE : phase_of(t, seat)->effort; }
static int nearness(const Seat *seat) { return seat->down ? MIN(size_of(seat->hand), 4) : 0; }
static int threw_cheap(const Seat *seat) { return seat->last_threw[0] != NO_CARD && !has(DEAR, seat->last_threw[0]); }
static int coarse(int outs) { return outs < 20 ? outs / 2 : MIN(6 + outs / 5, 15); }

static int collecting(const Table *t, const Seat *seat) {
    int style = phase_of(t, seat)->style;
    return seat->down ? IS_DOWN : style & (1 << COLOR | 1 << PARITY) ? ON_FAMILIES : style >> COLOR_RUN & 1 ? ON_COLOR_RUNS : style >> RUN & 1;
}

// Cards like those that a player has taken, and cards like those that they have refused.
static Cards sought_by(const Table *t, const Seat *seat) {
    if (seat->down) return piles_fit(&t->piles);
    Cards cards = 0;
    FOR(kind, KINDS) if (phase_of(t, seat)->style >> kind & 1 && kind != RUN) cards |= kin_of(kind == COLOR_RUN ? COLOR : kind, seat->holds.cards);
    return cards;
}
static Cards spurned_by(const Table *t, const Seat *seat) {
    Cards cards = ALL;
    FOR(kind, KINDS) if (phase_of(t, seat)->style >> kind & 1) cards &= kin_of(kind, seat->threw | seat->passed);
    return cards & ~sought_by(t, seat);
}

// Each rival's weight as a danger to this seat's game, and the total.
static int dangers(const Table *t, int seat, int *weights) {
    int places[SEATS], best = 1 << 30, total = 0;
    FOR(s, t->rules.players) places[s] = t->rules.hands ? t->seats[s].score / 40 : phases_left(t, &t->seats[s]);
    FOR(s, t->rules.players) if (s != seat) best = MIN(best, places[s]);
    FOR(s, t->rules.players) total += weights[s] = s == seat ? 0 : 8 >> MIN(places[s] - best, 3);
    return total;
}

static int stake_of(const Table *t, int seat) {
    if (t->rules.hands) return POINTS_ONLY;
    FOR(s, t->rules.players) if (s != seat && MAX(phases_left(t, &t->seats[s]), phases_left(t, &t->seats[seat])) <= 2) return CLOSE_FINISH;
    return RACE;
}

// From -3 to 3. With a lead, making one's own phase matters more than stopping the others. From behind, less.
static int caution_of(const Table *t, int seat) {
    if (t->rules.hands) return 0;
    const Seat *me = &t->seats[seat];
    int lead = 1 << 30, left = phases_left(t, me), duel = t->rules.players == 2;
    FOR(s, t->rules.players) if (s != seat) {
        const Seat *rival = &t->seats[s];
        lead = MIN(lead, 100 * (phases_left(t, rival) - phases_left(t, me)) + CLAMP(rival->score - me->score, -60, 60));
        left = MIN(left, phases_left(t, rival));
    }
    int level = floor(duel ? (lead + 19.0 * left) / (16 * left) : (lead + 16.0 * left) / (32 * left));
    return CLAMP(level, -3, 3);
}

static Sight look(const Table *t) {
    int players = t->rules.players, weights[SEATS], total = dangers(t, t->to_move, weights);
    Sight s = {t, &t->seats[t->to_move], .previous = &t->seats[(t->to_move + players - 1) % players], .stake = stake_of(t, t->to_move)};
    Cards seen = merged(t->face_up.cards, s.me->hand.cards);
    s.unseen_wilds = 8 - t->face_up.wilds - s.me->hand.wilds, s.unseen_skips = 4 - t->face_up.skips - s.me->hand.skips;
    FOR(waiting, 2) for (int step = 1; step < players; step++) {
        int seat = (t->to_move + step) % players;
        const Seat *rival = &t->seats[seat];
        if (rival->waiting != waiting) continue;
        seen = merged(seen, rival->holds.cards), s.unseen_wilds -= rival->holds.wilds;
        s.all_sought |= sought_by(t, rival), s.can_skip |= can_skip(t, seat);
        s.threats[s.count] = 4 * weights[seat] / total, s.rivals[s.count++] = rival;
    }
    FOR(seat, players) s.colors_matter |= phase_of(t, &t->seats[seat])->style & (1 << COLOR | 1 << COLOR_RUN);
    s.next = s.rivals[0], s.unseen = ALL & ~seen, s.sought = sought_by(t, s.previous), s.spurned = spurned_by(t, s.previous);
    s.next_spurned = s.next == s.previous ? s.spurned : spurned_by(t, s.next);
    return s;
}

// The next player while they are not down, for both networks.
static void next_rows(const Sight *s, Rows *rows) {
    const Seat *next = s->next;
    const Phase *phase = phase_of(s->table, next);
    FOR(g, phase->count) ROW(rows, next_group[phase->groups[g].kind][MIN(phase->groups[g].size, 11) - 2]);
    ROW(rows, next_style[phase->style]), ROW(rows, next_spare[CLAMP(10 - phase->size, 0, 4)]);
    ROW(rows, next_turns[phase->effort / 3][MIN(next->turns, 9)]);
    ROW(rows, next_holds[phase->effort / 3][MIN(count_of(next->holds.cards), 4)]);
    ROW(rows, next_supply[collecting(s->table, next)][coarse(count_of(s->unseen & sought_by(s->table, next)))]);
    ROW(rows, next_cheap[collecting(s->table, next)][threw_cheap(next)][MIN(next->turns / 2, 2)]);
    ROW(rows, next_wilds[phase->effort / 3][MIN(next->holds.wilds, 2)]);
}

static int age_of(const int *latest, Cards kin) {
    int age = 0;
    while (age < RECALLED && !has(kin, latest[age])) age++;
    return age;
}

static void want_rows(const Sight *s, int card, Rows *rows) {
    const Seat *next = s->next;
    int rank = card % RANKS, last = next->last_threw[0] == NO_CARD ? 2 : threw_cheap(next);
    FOR(kind, KINDS) if (phase_of(s->table, next)->style >> kind & 1) {
        Cards kin = KIN[kind][card], near = 0, held = next->holds.cards, refused = merged(next->threw, next->passed);
        Cards suit = kind == COLOR_RUN ? KIN[COLOR][card] : ALL;
        for (int r = MAX(rank - 2, 0); r < MIN(rank + 3, RANKS); r++) if (r != rank) near |= PLACE[4][r] & suit;
        ROW(rows, signs[kind][MIN(count_of(held & kin), 3)][MIN(count_of(next->threw & kin), 2)][MIN(count_of(next->passed & kin), 2)]);
        ROW(rows, lately[kind][has(kin, next->last_threw[0])][has(kin, next->last_threw[1])][has(kin, next->last_passed[0])]);
        ROW(rows, ages[kind][age_of(next->last_threw, kin)][age_of(next->last_passed, kin)]);
        Cards lower = 0, higher = 0;
        FOR(r, RANKS) if (r != rank) *(r < rank ? &lower : &higher) |= PLACE[4][r] & suit;
        ROW(rows, between[kind][MIN(count_of(held & lower), 2)][MIN(count_of(held & higher), 2)]);
        ROW(rows, supply[kind][8 * count_of(s->unseen & kin) / count_of(kin)]);
        ROW(rows, number[kind][rank]);
        ROW(rows, near[kind][MIN(count_of(held & near), 2)][MIN(count_of(refused & near), 3)]);
        Cards others = ~(kind == COLOR_RUN ? suit : kin);
        ROW(rows, others[kind][MIN(count_of(held & others), 3)][MIN(count_of(refused & others) / 2, 3)]);
        ROW(rows, dear[kind][has(DEAR, card)][last]);
    }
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

typedef int Want(int card);

// The spare cards that would find no pile, when runs grow as they are hit.
static Cards stuck_rows(const Sight *s, Piles piles, Cards spare, bool down, Want *want, Rows *rows) {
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
        ROW(rows, stuck[down][want(card) / 3][MIN(count_of(s->unseen & KIN[SET][card]) / 2, 3)]), ROW(rows, stuck_rank[down][next][card % RANKS]);
        twins += has(ranks, card), ranks |= KIN[SET][card];
    }
    SOME(rows, twin[down][next], 8 * twins);
    SOME(rows, stuck_sought[down][next], 8 * count_of(stuck & s->all_sought)), SOME(rows, stuck_spurned[down][next], 8 * count_of(stuck & s->next_spurned));
    ROW(rows, stuck_outs[down][MIN(count_of(stuck), 3)][coarse(count_of(s->unseen & piles_fit(&piles)))]);
    return stuck;
}

// A hand that is not down. `gone` is a card of `ways` that it no longer holds. Returns what it lacks.
static int building_rows(const Sight *s, const Ways *ways, Cards gone, Hand hand, Cards fit, Want *want, Rows *rows, Needs *needs) {
    const Phase *phase = phase_of(s->table, s->me);
    Cards wants[2] = {0}, used[2] = {0}, before = 0, any_fit = 0, useful = 0;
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
        any_fit |= takes;
    }
    int lacks = MIN(lacking(phase, ways, hand), 4), supplier = collecting(s->table, s->previous), biggest_set = 0, longest_run = 0;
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
    SOME(rows, dear_out[lacks][threw_cheap(s->previous)], 2 * count_of(outs & DEAR)), SOME(rows, shown_out[lacks], count_of(outs & shown));
    SOME(rows, spurned_out[lacks][supplier], 2 * count_of(outs & s->spurned)), SOME(rows, sought_out[lacks][supplier], 2 * count_of(outs & s->sought));
    Cards spare = hand.cards & ~likeliest->used, stuck = stuck_rows(s, piles, spare, false, want, rows);
    int roles[] = {count_of(spare & ~stuck), count_of(stuck & used[0]), count_of(stuck & used[1] & ~used[0]), count_of(stuck & ~used[0] & ~used[1])};
    FOR(role, 4) SOME(rows, spare[role][CLAMP(lacks, 1, 3) - 1][collecting(s->table, s->me)], 8 * roles[role]);
    ROW(rows, useful[MIN(count_of(stuck), 4)][coarse(count_of(s->unseen & (useful | wants[0])))]), SOME(rows, any_fit[lacks], count_of(s->unseen & any_fit & ~useful));
    if (!lacks) ROW(rows, spare_wilds[MIN(hand.wilds + ways->most - phase->size, 2)]);
    ROW(rows, stuck_total[lacks][MIN(count_of(stuck), 7)]);
    return lacks;
}

// Returns how far the hand is from laying or, once it is down, from going out.
static int hand_rows(const Sight *s, const Play *play, const Ways *ways, Cards gone, Hand hand, Cards fit, Want *want, Rows *rows, Needs *needs) {
    ROW(rows, held_skips[play->down][MIN(hand.skips, 2)]), SOME(rows, cost[play->down][s->stake], points(hand) / 5);
    if (!play->down) return building_rows(s, ways, gone, hand, fit, want, rows, needs);
    int stuck = count_of(stuck_rows(s, play->piles, hand.cards, true, want, rows));
    ROW(rows, stuck_total[5][MIN(stuck, 7)]), ROW(rows, wilds[5][MIN(hand.wilds, 3)]), ROW(rows, cards[MIN(size_of(hand), 9)]);
    return stuck;
}

// A card thrown, at rival number `target` if it is a Skip that is played. NO_CARD is a draw to come.
static void moment_rows(const Sight *s, const Play *play, Cards fit, int distance, int card, int target, Want *want, Rows *rows) {
    int moment = card == NO_CARD ? DRAWS : card < WILD ? THROWS_NUMBER : card == WILD ? THROWS_WILD : target >= 0 ? PLAYS_SKIP : WASTES_SKIP;
    ROW(rows, moment[moment][play->down][s->next->down][MIN(distance, 3)]);
    if (moment == PLAYS_SKIP) ROW(rows, target[play->down][target > 0][s->threats[target]][nearness(s->rivals[target])]);
    if (moment != THROWS_NUMBER) return;
    Cards nearly = 0;
    FOR(i, play->piles.count) if (is_run(play->piles.at[i].kind)) {
        Pile p = play->piles.at[i];
        nearly |= (p.low > 1 ? PLACE[p.key][p.low - 2] : 0) | (p.high < RANKS - 2 ? PLACE[p.key][p.high + 2] : 0);
    }
    int level = s->next->down ? NO_FIT + has(fit, card) : want(card);
    ROW(rows, gift[level][s->threats[0]]), ROW(rows, gift_gap[has(fit, card) ? 0 : has(nearly, card) ? 1 : 2][nearness(s->next)]);
    if (!s->next->down) ROW(rows, gift_turns[level][MIN(s->next->turns / 3, 2)]);
    if (has(s->all_sought, card)) ROW(rows, gift_sought[collecting(s->table, s->next)]);
}
