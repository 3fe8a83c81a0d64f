// What a hand is worth to each seat, less the luck of the draws.
//
// Most of a result is luck, which drowns the small differences between moves. So each draw is charged with what a card
// of its sort is usually worth, less the mean of that over the stock. That is zero on average, whatever the estimates are.

// Values are in average phases. This keeps them where the learning's sigmoid is nearly straight.
static const float SLOPE = 0.5f;

// For each seat, what it gains if each player makes their phase and loses if they don't, and what their points cost it.
static struct { float made, missed, point; } stakes[SEATS][SEATS];

static void set_stakes(const Table *t) {
    FOR(seat, t->rules.players) {
        int weights[SEATS], total = dangers(t, seat, weights);
        float point = (float[]){0.008f, 0.016f, 0.025f}[stake_of(t, seat)], caution = 0.25f * caution_of(t, seat);
        FOR(s, t->rules.players) {
            int level = worth_level(t, &t->seats[s]);
            float share = s == seat ? 1 : -weights[s] / (float)total;
            float worth = share * (level == NO_WORTH ? 0 : level == LAST_PHASE ? 1.5f : 0.5f + 0.095f * level);
            stakes[seat][s].made = worth, stakes[seat][s].missed = worth * (s == seat ? caution : -caution), stakes[seat][s].point = share * point;
        }
    }
}

enum { SORTS = 4, MOST_NOTED = 20 * 3 * SORTS };
static Trail trails[SEATS];
// The draws since a seat's last position, as amounts of the estimates.
static struct { int count; struct { float *estimate, amount; } at[MOST_NOTED]; } noted[SEATS];

static int stage_of(const Seat *seat) { return seat->down ? 3 + nearness(seat) : MIN(seat->needs.lacks, 3); }
static float at_stake(const Table *t, int seat, int s) { return t->seats[s].down ? 0 : fabsf(stakes[seat][s].made + stakes[seat][s].missed); }

static void pick_up_and_note(Table *t, bool takes) {
    if (takes || !t->stock_size || !learning) return pick_up(t, takes);
    const Seat *drawer = &t->seats[t->to_move];
    Hand seen = t->face_up;
    FOR(s, t->rules.players) seen = (Hand){merged(seen.cards, t->seats[s].hand.cards), seen.wilds + t->seats[s].hand.wilds, seen.skips + t->seats[s].hand.skips};
    Cards fit = piles_fit(&t->piles), helps = drawer->down ? fit : drawer->needs.helps, hits = drawer->down ? 0 : (fit | drawer->needs.hits) & ~helps;
    int card = t->stock[t->stock_size - 1], counts[SORTS] = {8 - seen.wilds, 4 - seen.skips, count_of(helps & ~seen.cards), count_of(hits & ~seen.cards)};
    bool drawn[SORTS] = {card == WILD, card == SKIP, has(helps, card), has(hits, card)};
    static float estimates[2][2][8][8][3][SORTS][3];
    FOR(s, t->rules.players) if (trails[s].count && noted[s].count < MOST_NOTED) {
        int rival = s == t->to_move ? (s + 1) % t->rules.players : t->to_move, room = CLAMP(9 - phase_of(t, drawer)->size, 0, 2);
        float sizes[] = {0.5f, at_stake(t, s, s), at_stake(t, s, rival)};
        int other = s == t->to_move ? nearness(&t->seats[rival]) : stage_of(&t->seats[s]);
        FOR(sort, SORTS) FOR(i, 3) {
            noted[s].at[noted[s].count].estimate = &estimates[t->rules.players > 2][s == t->to_move][stage_of(drawer)][other][room][sort][i];
            noted[s].at[noted[s].count++].amount = sizes[i] * (drawn[sort] - counts[sort] / (float)t->stock_size);
        }
    }
    pick_up(t, false);
}

// Charges a seat's last position with the luck since, and learns from the value that it has come to.
static void settle(int seat, float value) {
    float luck = 0;
    FOR(i, noted[seat].count) luck += *noted[seat].at[i].estimate * noted[seat].at[i].amount;
    if (noted[seat].count) trails[seat].at[trails[seat].count - 1].luck = luck;
    FOR(i, noted[seat].count) *noted[seat].at[i].estimate += 0.005f * (value - luck - trails[seat].at[trails[seat].count - 1].seen) * noted[seat].at[i].amount;
    noted[seat].count = 0;
}

static void reach(int seat, const Lesson *lesson, float odds, float best_odds, bool cut) {
    settle(seat, sigmoid(best_odds)), follow(&trails[seat], lesson, odds, best_odds, cut);
}

static void conclude(const Table *t, int seat) {
    float gain = 0;
    FOR(s, t->rules.players) gain += (t->seats[s].down ? stakes[seat][s].made : -stakes[seat][s].missed) - stakes[seat][s].point * points(t->seats[s].hand);
    settle(seat, sigmoid(SLOPE * gain)), credit(&trails[seat], sigmoid(SLOPE * gain));
}
