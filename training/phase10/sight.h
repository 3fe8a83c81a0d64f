// What one seat may know, and what the hand is played for. phase10/bots/sight.py and stakes.py are its twins.
#include "plays.h"

enum { HARDEST = 11, LAST_PHASE, NO_WORTH };                                    // What a phase is worth.
enum { RACE, CLOSE_FINISH, POINTS_ONLY };                                       // What points are worth.
enum { ON_SETS, ON_RUNS, ON_FAMILIES, ON_COLOR_RUNS, IS_DOWN };                 // What a player collects.

// What an attentive player knows in their turn.
typedef struct {
    const Table *table;
    const Seat *me, *rivals[SEATS - 1], *next, *previous;  // Rivals about to lose a turn come last.
    int count, stake, threats[SEATS - 1], unseen_wilds, unseen_skips;
    Cards unseen, all_sought;
    bool colors_matter, can_skip;
} Sight;

static int phases_left(const Table *t, const Seat *seat) { return t->rules.count - seat->done; }
static int worth_level(const Table *t, const Seat *seat) { return t->rules.hands ? NO_WORTH : phases_left(t, seat) == 1 ? LAST_PHASE : phase_of(t, seat)->effort; }
static int nearness(const Seat *seat) { return seat->down ? MIN(size_of(seat->hand), 4) : 0; }
static int coarse(int outs) { return outs < 20 ? outs / 2 : MIN(6 + outs / 5, 15); }

static int collecting(const Table *t, const Seat *seat) {
    int style = phase_of(t, seat)->style;
    return seat->down ? IS_DOWN : style & (1 << COLOR | 1 << PARITY) ? ON_FAMILIES : style >> COLOR_RUN & 1 ? ON_COLOR_RUNS : style >> RUN & 1;
}

// Cards like those that a player has taken.
static Cards sought_by(const Table *t, const Seat *seat) {
    if (seat->down) return piles_fit(&t->piles);
    Cards cards = 0;
    FOR(kind, KINDS) if (phase_of(t, seat)->style >> kind & 1 && kind != RUN) cards |= kin_of(kind == COLOR_RUN ? COLOR : kind, seat->holds.cards);
    return cards;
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
    s.next = s.rivals[0], s.unseen = ALL & ~seen;
    return s;
}
