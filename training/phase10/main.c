// Self-play for Ten Locks' `hard`. Run through `python -m training.rebuild`.
#include "players.h"
#include "telling.h"

enum { STANDARD, RANDOM, ODD };  // Lists of phases: the ten, those of `random_phases`, and a few of any shape.
enum { MOST_HANDS = 60 };

static Phase completed(Phase phase) {
    static const double EFFORT[KINDS] = {1.0, 0.5, 0.7, 1.35, 0.42};
    double total = 0;
    FOR(g, phase.count) {
        Group group = phase.groups[g];
        phase.size += group.size, phase.style |= 1 << group.kind, total += EFFORT[group.kind] * pow(group.size, 1.5);
    }
    return phase.effort = CLAMP((int)(total - 6.5), 0, HARDEST), phase;
}

static float hardness(const Phase *phase) {
    float total = 0;
    FOR(g, phase->count) total += (float[]){1.3f, 1, 1.1f, 1.7f, 0.85f}[phase->groups[g].kind] * phase->groups[g].size;
    return total;
}

static int easier(const void *a, const void *b) { return (hardness(a) > hardness(b)) - (hardness(a) < hardness(b)); }
static int larger(const void *a, const void *b) {
    const Group *one = a, *other = b;
    static const int BY_NAME[KINDS] = {4, 3, 0, 1, 2};
    return other->size - one->size ?: BY_NAME[one->kind] - BY_NAME[other->kind];
}

static Phase any_phase(int list) {
    for (;;) {
        int8_t kinds[] = {SET, RUN, COLOR, COLOR_RUN, PARITY, SET, RUN};
        Phase phase = {1 + below(list == RANDOM ? 3 : 4)};
        shuffle(kinds, 7);
        FOR(g, phase.count) {
            int kind = kinds[list == RANDOM ? g : below(7)];
            phase.groups[g] = (Group){kind, list == RANDOM ? (int[]){2, 3, 3, 3, 4}[kind] + below((int[]){4, 7, 5, 3, 6}[kind]) : 2 + below(1 + below(10))};
        }
        if (list == RANDOM) qsort(phase.groups, phase.count, sizeof(Group), larger);
        phase = completed(phase);
        if (list == RANDOM ? phase.size <= 9 && hardness(&phase) >= 6.699f && hardness(&phase) <= 10.501f : phase.size <= 10 + !below(4) && phase.size > 3 && (phase.effort < HARDEST || !below(8))) return phase;
    }
}

static Rules rules_of(int players, int list) {
    static const Phase TEN[PHASES] = {
        {2, {{SET, 3}, {SET, 3}}}, {2, {{SET, 3}, {RUN, 4}}}, {2, {{SET, 4}, {RUN, 4}}}, {1, {{RUN, 7}}}, {1, {{RUN, 8}}},
        {1, {{RUN, 9}}}, {2, {{SET, 4}, {SET, 4}}}, {1, {{COLOR, 7}}}, {2, {{SET, 5}, {SET, 2}}}, {2, {{SET, 5}, {SET, 3}}},
    };
    Rules r = {players, ONCE, 0, list == ODD ? 1 + below(6) : PHASES};
    FOR(p, r.count) {
        r.phases[p] = list == STANDARD ? completed(TEN[p]) : any_phase(list);
        FOR(earlier, p) if (!memcmp(&r.phases[earlier], &r.phases[p], sizeof(Phase))) { p--; break; }
    }
    if (list == RANDOM) qsort(r.phases, r.count, sizeof(Phase), easier);
    return r;
}

static Rules any_rules(void) {
    static const int PLAYERS[] = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 5};
    int players = PLAYERS[below(20)], list = below(20);
    Rules r = rules_of(players + (players == 5) * below(2), list < 1 ? ODD : list < (players == 2 ? 6 : 15) ? STANDARD : RANDOM);
    if (!below(6)) r.skips = below(3);
    if (!below(20)) r.hands = 1 + below(12);
    return r;
}

// The reader is shown the next player's hand only as the answer. The lesson then waits for their discard.
static void teach_reader(const Table *t, Signs **waiting) {
    const Sight *s = &turn.sight;
    if (waiting[s->next - t->seats] || reader.count == LESSONS) return;
    Signs *lesson = waiting[s->next - t->seats] = &reader.lessons[reader.count++];
    Hand hidden = s->next->hand;
    EACH(card, s->next->holds.cards) hidden = without(hidden, card);
    find_signs(s, s->next, lesson), lesson->held = hidden.cards, lesson->offered = -1;
    lesson->helps = s->next->needs.helps, lesson->lacks = s->next->down ? -1 : s->next->needs.lacks;
}

// `learners` has a bit for each seat. The others play as `normal` does.
static void play_hand(Table *t, int learners) {
    shuffle_deck(t);
    if (telling) tell_deal(t);
    deal(t), set_stakes(t);
    FOR(s, t->rules.players) {
        Seat *seat = &t->seats[s];
        find_ways(phase_of(t, seat), seat->hand.cards, 0, &ways), seat->needs = needs_of(phase_of(t, seat), seat->hand, 0);
    }
    Signs *waiting[SEATS] = {0};
    for (bool goes_on = true; goes_on;) {
        Choice ending;
        bool learns = learners >> t->to_move & 1 && t->seats[t->to_move].turns < PATIENCE;
        bool took = learns ? learner_turn(t, &ending) : normal_turn(t, &ending);
        if (learns && learning) teach_reader(t, waiting);
        if (waiting[t->to_move]) waiting[t->to_move]->offered = ending.card, waiting[t->to_move] = NULL;
        if (telling) tell_turn(t, took, &ending, learns ? foreseen : NULL);
        t->seats[t->to_move].needs = ending.needs;
        goes_on = end_turn(t, &ending.play, ending.card, ending.skipped);
    }
    FOR(s, t->rules.players) conclude(t, s);
    if (!learning) judge.count = 0;
    score_hand(t);
}

static double win_rate(int players, int list, int games) {
    double wins = 0;
    FOR(game, games) {
        Table t = {rules_of(players, list)};
        int me = game % players, winners = 0;
        do play_hand(&t, 1 << me); while (!is_over(&t));
        FOR(s, players) winners += has_won(&t, s);
        wins += has_won(&t, me) / (double)winners;
    }
    return 100 * wins / games;
}

static void practise(void) {
    while (judge.count < LESSONS) {
        Table t = {any_rules()};
        int field = below(24), learners = 1 << below(t.rules.players) | (field < 1 ? ~0 : field < 2 ? below(64) : 0);
        do play_hand(&t, learners); while (!is_over(&t) && t.round < MOST_HANDS && judge.count < LESSONS);
    }
}

static void report(int games) {
    printf("wins %.1f%% on random lists, ", win_rate(2, RANDOM, games));
    printf("%.1f%% on the ten, ", win_rate(2, STANDARD, games));
    printf("%.1f%% against three\n", win_rate(4, STANDARD, games));
}

static void tell_game(void) {
    Table t = {any_rules()};
    t.rules.count = MIN(t.rules.count, 3);
    FOR(p, t.rules.count) if (below(2)) t.rules.phases[p] = any_phase(RANDOM + below(2));
    tell_rules(&t.rules);
    do play_hand(&t, ~2), tell_scores(&t); while (!is_over(&t));
}

int main(int count, char **words) { return make_kin(), run(count, words); }
