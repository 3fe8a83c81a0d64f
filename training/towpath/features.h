// A position as rows of the networks, from what one seat may know. towpath/bots/scene.py and wants.py are its twins.
#include "table.h"

enum { AFTER, DRAW };                                      // The moment: a turn's end, or before a draw.
enum { WANTS = 12, NO_FIT = WANTS, FITS, IS_DUCK };  // How much the next player wants a card.
enum { ADDS = 11, USES };                                  // What a card would do for me.

#define TABLES(X) \
    X(clock, [2][13]) X(calling, [2][3]) X(players, [5]) X(wharves, [4]) X(ducks, [5]) X(twists, [4]) \
    X(my_way, [16]) X(their_way, [16]) X(lead, [21]) X(hands_left, [3]) X(slope, [1]) \
    X(group, [3][4][7]) X(order_size, [3][5]) X(closed, [3]) \
    X(rival, [2][10]) X(next_turns, [8]) X(next_left, [4]) X(next_lacks, [2][3][8]) X(threat, [6]) X(piles, [6]) \
    X(ducks_held, [4]) X(need, [3][6][10]) X(outs, [3][6]) X(promise, [3][6]) X(any_outs, [6]) X(spare, [4]) X(prized, [6]) \
    X(left, [5]) X(left_outs, [5]) X(left_card, [5][2][5]) \
    X(top, [2][15][12]) X(under, [2][2][4][3]) X(fresh, [1]) X(most_wanted, [2][15]) \
    X(number, [5]) X(itself, [4]) X(same_goods, [4][4]) X(same_number, [4][4]) X(beside, [4][3]) X(near, [4][3]) \
    X(helps_known, [2][3][8])
enum { WIDE = 96, MOST_ROWS = 72, LESSONS = 1 << 17 };
static const float DECAY = 0.01f, SCATTER = 0.05f, LAMBDA = 0.4f;
#include "../common/network.h"

// What the score alone says: the log-odds of winning, and what a mile adds to them.
typedef struct { float base, slope; } Standing;
static Standing standing(const Table *t, int seat, int bonus, bool hand_over) {
    int mine = t->seats[seat].miles + bonus, best = 0, hands = t->rules.hands - t->round + !hand_over;
    FOR(s, t->rules.players) if (s != seat) best = MAX(best, t->seats[s].miles);
    int way = t->rules.goal - MAX(mine, best);
    if (hand_over && (way <= 0 || !hands)) return (Standing){mine == best ? 0 : mine > best ? 12 : -12, 0};
    float slope = 0.44f / sqrtf(CLAMP(way / 3.7f + 0.5f, 1, hands)), others = 0;
    FOR(s, t->rules.players) if (s != seat) others += expf(slope * (t->seats[s].miles - mine));
    return (Standing){-logf(others), slope};
}

// What stays the same through a turn: the next player, as the table has seen them play.
typedef struct { int seat; Need needs[3]; Rows rows; } Reading;

static void board_rows(const Table *t, Rows *rows) {
    FOR(o, 3) {
        int size = 0;
        if (!is_open(t, o)) { ROW(rows, closed[o]); continue; }
        FOR(i, t->orders[o].count) {
            const Group *g = t->orders[o].groups[i];
            ROW(rows, group[o][g->kind][g->size - 2]), size += g->size;
        }
        ROW(rows, order_size[o][CLAMP(size - 4, 0, 4)]);
    }
}

static Reading read_next(const Table *t) {
    Reading r = {(t->to_move + 1) % t->rules.players};
    const Seat *next = &t->seats[r.seat];
    if (next->delivered >= 0) return r;
    ROW(&r.rows, next_turns[MIN(next->turns, 7)]);
    FOR(o, 3) r.needs[o] = need_of(next->known, &t->orders[o]), ROW(&r.rows, next_lacks[t->rules.open][o][MIN(r.needs[o].lacks, 7)]);
    return r;
}

static Cards around(int card, int steps) {
    return (BIT(card) << steps | BIT(card) >> steps) & GOODS(card / 10);
}

// With the board and the reading, these tell how much the next player wants a card.
static void want_rows(const Table *t, const Reading *r, int card, Rows *rows) {
    const Seat *next = &t->seats[r->seat];
    const Cards signs[4] = {next->known.once, next->thrown, next->passed, next->just_passed};
    ROW(rows, number[MIN(card % 10, 9 - card % 10)]);
    FOR(i, 4) {
        Cards others = signs[i] & ~BIT(card);
        if (signs[i] & BIT(card)) ROW(rows, itself[i]);
        ROW(rows, same_goods[i][MIN(COUNT(others & GOODS(card / 10)), 3)]);
        ROW(rows, same_number[i][MIN(COUNT(others & NUMBER(card % 10)), 3)]);
        ROW(rows, beside[i][COUNT(others & around(card, 1))]), ROW(rows, near[i][COUNT(others & around(card, 2))]);
    }
    FOR(o, 3) if (r->needs[o].helps & BIT(card)) ROW(rows, helps_known[t->rules.open][o][MIN(r->needs[o].lacks, 7)]);
}

// The position but for my hand and the wharves.
typedef struct { int moment, my_turns, next_turns, unseen_size; Standing standing; Hand unseen; Cards takes, nearly; } Scene;

static int percent(const Scene *s, Cards cards) { return MIN(100 * among(s->unseen, cards) / s->unseen_size, 60); }

static Scene scene_rows(const Table *t, const Reading *r, int moment, Rows *rows) {
    const Rules *rules = &t->rules;
    const Seat *me = &t->seats[t->to_move], *next = &t->seats[r->seat];
    bool out = moment == AFTER && t->last_call < 0 && size_of(me->hand) <= 1, called = t->last_call >= 0;
    Scene s = {moment, .unseen = t->unshown, .takes = piles_take(&t->piles, rules->wrap)};
    s.my_turns = out || called ? moment == DRAW : rules->dusk - me->turns - (moment == AFTER);
    s.next_turns = MIN(rules->dusk - next->turns, r->seat == t->last_call ? 0 : out || called ? 1 : 3);
    s.standing = standing(t, t->to_move, out * OUT_MILES, moment == AFTER && !s.next_turns);
    if (moment == AFTER && !s.next_turns) s.standing.slope = 0;
    FOR(p, t->piles.count) FOR(low, 2) if (t->piles.at[p].kind >= RUN && end_takes(t->piles.at[p], low, rules->wrap))
        s.nearly |= end_takes(extended(t->piles.at[p], low), low, rules->wrap) & ~end_takes(t->piles.at[p], !low, rules->wrap);

    int mine = me->miles + out * OUT_MILES, best = 0, least = 5;
    FOR(i, rules->players) {
        const Seat *seat = &t->seats[i];
        Hand seen = seat == me ? me->hand : seat->known;
        EACH(card, kinds_in(seen)) FOR(n, among(seen, BIT(card))) s.unseen = without(s.unseen, card);
        if (seat == me) continue;
        int held = MIN(size_of(seat->hand), 4);
        best = MAX(best, seat->miles);
        if (seat->delivered >= 0) least = MIN(least, held);
        ROW(rows, rival[seat == next][seat->delivered >= 0 ? held : 5 + MIN(size_of(seen), 4)]);
    }
    s.unseen_size = MAX(size_of(s.unseen), 1);
    ROW(rows, clock[moment][MIN(s.my_turns, 12)]), ROW(rows, calling[moment][out ? 2 : called]);
    ROW(rows, next_left[s.next_turns]), ROW(rows, threat[least]), SOME(rows, piles[least], percent(&s, s.takes));
    ROW(rows, players[rules->players - 2]), ROW(rows, wharves[rules->wharves - 2]), ROW(rows, ducks[(rules->ducks + 1) / 3]);
    const int twists[] = {rules->prized >= 0, rules->claims, rules->wrap, rules->open};
    FOR(i, 4) if (twists[i]) ROW(rows, twists[i]);
    ROW(rows, my_way[CLAMP(rules->goal - mine, 0, 15)]), ROW(rows, their_way[CLAMP(rules->goal - best, 0, 15)]);
    ROW(rows, lead[CLAMP(mine - best, -10, 10) + 10]), ROW(rows, hands_left[MIN(rules->hands - t->round, 2)]);
    SOME(rows, slope[0], (int)(60 * s.standing.slope));
    board_rows(t, rows);
    FOR(i, r->rows.count) rows->at[rows->count++] = r->rows.at[i];
    return s;
}

// For each use, from the least, the cards that have it.
typedef struct { Cards cards[USES]; } Uses;
static int use_of(const Uses *uses, int card) {
    int use = USES - 1;
    while (use && !(uses->cards[use] & BIT(card))) use--;
    return use;
}

typedef int (*Want)(int card);
static int roughly(int level) { return level >= FITS ? 2 : level == NO_FIT ? 0 : level / 4; }

static Uses hand_rows(const Table *t, const Scene *s, Hand hand, Want want, Rows *rows) {
    Uses uses = {0};
    if (!s->my_turns) return uses;
    if (t->seats[t->to_move].delivered >= 0) {
        int size = MIN(size_of(hand), 4);
        ROW(rows, left[size]), SOME(rows, left_outs[size], percent(s, uses.cards[ADDS] = s->takes));
        EACH(card, hand.once) {
            int level = want(card);
            ROW(rows, left_card[size][s->nearly >> card & 1][s->takes >> card & 1 ? 4 : level >= NO_FIT ? 3 : roughly(level)]);
        }
        return uses;
    }
    int least = 5;
    Cards nearest = 0;
    FOR(o, 3) if (is_open(t, o)) {
        Need need = need_of(hand, &t->orders[o]);
        int lacks = MIN(need.lacks, 5), outs = percent(s, need.helps);
        ROW(rows, need[o][lacks][MIN(outs / 4, 9)]), SOME(rows, outs[o][lacks], outs);
        SOME(rows, promise[o][lacks], CLAMP((int)floor(4 * log2(need.promise)) + 32, 0, 60));
        uses.cards[lacks > 3 ? 1 : 11 - 3 * MAX(lacks, 1) + o] |= need.helps;
        if (lacks < least) least = lacks, nearest = 0;
        if (lacks == least) nearest |= need.helps;
    }
    SOME(rows, any_outs[least], percent(s, nearest)), ROW(rows, ducks_held[MIN(hand.ducks, 3)]);
    if (t->rules.prized >= 0) ROW(rows, prized[MIN(among(hand, GOODS(t->rules.prized)), 5)]);
    ROW(rows, spare[MIN(COUNT(hand.once & s->takes), 3)]);
    return uses;
}

// With this card discarded on that wharf, unless it is -1.
static void wharf_rows(const Table *t, const Scene *s, const Uses *uses, Want want, int card, int wharf, Rows *rows) {
    int most = 0;
    FOR(w, t->rules.wharves) {
        int upper = w == wharf ? card : top(t, w, 0), lower = top(t, w, w != wharf);
        if (upper < 0) { ROW(rows, fresh[0]); continue; }
        int level = want(upper), use = lower < 0 ? 0 : use_of(uses, lower);
        ROW(rows, top[s->moment][level][use_of(uses, upper)]), most = MAX(most, level);
        ROW(rows, under[s->moment][roughly(level) == 2][lower < 0 ? 3 : roughly(want(lower))][(use > 4) + (use > 7)]);
    }
    ROW(rows, most_wanted[s->moment][most]);
}
