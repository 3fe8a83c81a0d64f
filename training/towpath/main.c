// Self-play for Towpath's `hard`. Run through `python -m training.rebuild`.
#include "players.h"
#include "telling.h"

static Rules standard(int players) { return (Rules){players, 20, 20, 3, 6, 12, -1}; }

static Rules any_rules(void) {
    static const int PLAYERS[] = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6};
    Rules r = standard(PLAYERS[below(16)]);
    if (below(5) < 3) return r;
    r.hands = r.goal = 5 + below(26);
    if (!below(8)) r.hands = 1 + below(4);
    if (!below(4)) r.wharves = 2 + below(4);
    if (!below(4)) r.ducks = 3 * below(5);
    if (!below(4)) r.dusk = 3 + below(13);
    if (!below(5)) r.prized = below(5);
    r.claims = !below(5), r.wrap = !below(5), r.open = !below(5), r.own_orders = !below(5);
    return r;
}

// The reader is shown the next player's hand only as the answer.
static void teach_reader(const Table *t) {
    const Seat *next = &t->seats[turn.reading.seat];
    if (next->delivered >= 0 || reader.count >= LESSONS) return;
    Need needs[3];
    int card = below(DUCK);
    find_needs(t, next->hand, needs);
    Lesson *lesson = &reader.lessons[reader.count++];
    *lesson = (Lesson){turn.rows, 0, 1};
    if (below(2) && top(t, 0, 0) != DUCK) card = top(t, 0, 0);
    want_rows(t, &turn.reading, card, &lesson->rows);
    FOR(o, 3) if (needs[o].helps & BIT(card) && is_open(t, o))
        lesson->target = fmaxf(lesson->target, needs[o].lacks == 1 ? 0.6f + 0.2f * o : needs[o].lacks == 2 ? 0.3f + 0.1f * o : 0.15f);
}

static float foreseen[2];  // The log-odds of the last draw, and of the last turn's end.

static Ending learner_turn(Table *t, Trail *trail, int *wharf) {
    start_turn(t);
    if (learning) teach_reader(t);
    Choice draw = {-1e9}, take = best_take(t, wharf);
    weigh(t, DRAW, NULL, 0, &draw);
    foreseen[0] = draw.odds;
    bool explores = uniform() < exploring, draws = (draw.odds > take.odds) != explores;
    float best = fmaxf(draw.odds, take.odds);
    if (!draws) return foreseen[1] = take.odds, pick_up(t, *wharf), follow(trail, &take.lesson, take.odds, best, explores), take.ending;
    follow(trail, &draw.lesson, draw.odds, best, explores), pick_up(t, *wharf = -1);
    Choice choice = best_ending(t, ~0ULL);
    foreseen[1] = choice.odds, follow(trail, &choice.lesson, choice.odds, choice.odds, false);
    return choice.ending;
}

static void play_hand(Table *t, const int *kinds) {
    static Trail trails[SEATS];
    choose_orders(t), shuffle_deck(t);
    if (telling) tell_deal(t);
    deal(t);
    for (bool goes_on = true; goes_on;) {
        int kind = kinds[t->to_move], wharf;
        Ending e;
        if (kind == LEARNER) e = learner_turn(t, &trails[t->to_move], &wharf);
        else pick_up(t, wharf = plain_take(t, kind)), e = plain_ending(t, kind);
        if (telling) tell_turn(t, wharf, &e, foreseen);
        goes_on = end_turn(t, &e);
    }
    FOR(s, t->rules.players) credit(&trails[s], sigmoid(standing(t, s, 0, true).base));
    if (!learning) judge.count = 0;
}

static double win_rate(Rules rules, int games) {
    double wins = 0;
    FOR(game, games) {
        Table t = {rules};
        int kinds[SEATS], me = game % rules.players, winners = 0;
        FOR(s, SEATS) kinds[s] = s == me ? LEARNER : NORMAL;
        do play_hand(&t, kinds); while (!is_over(&t));
        FOR(s, rules.players) winners += t.seats[s].miles == furthest(&t);
        wins += (t.seats[me].miles == furthest(&t)) / (double)winners;
    }
    return 100 * wins / games;
}

static void practise(void) {
    while (judge.count < LESSONS) {
        Table t = {any_rules()};
        int kinds[SEATS], field = below(10), me = below(t.rules.players);
        FOR(s, SEATS) kinds[s] = s == me || field < 4 ? LEARNER : field < 7 ? NORMAL : field < 8 ? COVERER : below(7) + LEARNER;
        if (!below(20)) t.seats[below(t.rules.players)].miles = below(t.rules.goal / 2);
        do play_hand(&t, kinds); while (!is_over(&t) && judge.count < LESSONS);
    }
}

static void report(int games) { printf("wins %.1f%%\n", win_rate(standard(2), games)); }

static void tell_game(void) {
    Table t = {any_rules()};
    tell_rules(&t.rules);
    do play_hand(&t, (int[]){[0 ... SEATS - 1] = LEARNER}), tell_miles(&t); while (!is_over(&t));
}

int main(int count, char **words) { return make_groups(), run(count, words); }
