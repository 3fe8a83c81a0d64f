// The player that learns, and a copy of `normal` that it practises against.
#include "features.h"
#include "../common/learning.h"
#include "luck.h"

enum { PATIENCE = 25, MOST_JUDGED = 8 };
// A take is the best of several estimates, and so seems this much better than it is.
static const float FLATTERY = 0.007f;

// What the learner has worked out in this turn.
static struct { Sight sight; Rows rows; Sum sum; } turn;

static void start_turn(const Table *t) {
    turn.sight = look(t), belief = believe(&turn.sight), turn.rows.count = 0;
    turn_rows(&turn.sight, &turn.rows), turn.sum = plus(&judge.weights, &ZERO, &turn.rows);
}

// How a turn ends, or a draw, with the lesson that it would make and the cards that would then help.
typedef struct { float odds; Lesson lesson; Play play; int card, skipped; Needs needs; } Choice;

static void append(Rows *rows, const Rows *more) {
    memcpy(rows->at + rows->count, more->at, more->count * sizeof *more->at), rows->count += more->count;
}

// Weighs each of these discards after a play. The bit for NO_CARD weighs a draw, or going out.
static void weigh(const Play *play, const Ways *ways, uint64_t cards, Choice *best) {
    const Sight *s = &turn.sight;
    Cards fit = piles_fit(&play->piles);
    uint64_t spare = play->down ? ~0ULL : spare_cards(ways, play->hand.cards), tried = 0;
    Rows table, part, last;
    table.count = 0, table_rows(s, play, fit, &table);
    Sum laid = plus(&judge.weights, &turn.sum, &table);
    EACH(card, cards) {
        if (card < WILD && !s->colors_matter && tried >> card % RANKS & 1) continue;
        if (card < WILD) tried |= 1 << card % RANKS;
        Hand hand = without(play->hand, card);
        Cards gone = play->hand.cards ^ hand.cards;
        Needs needs = {0};
        static Ways broken;
        const Ways *left = ways;
        if (gone && !(spare >> card & 1)) find_ways(phase_of(s->table, s->me), hand.cards, 1, &broken), left = &broken, gone = 0;
        bool out = goes_out(play) && play->count;
        part.count = 0;
        int distance = out ? 0 : hand_rows(s, play, left, gone, hand, fit, &part, &needs);
        Sum held = plus(&judge.weights, &laid, &part);
        bool plays_skip = card == SKIP && s->can_skip && !out;
        for (int target = plays_skip ? 0 : -1; target < (plays_skip ? s->count : 0); target++) {
            int seat = plays_skip ? s->rivals[target] - s->table->seats : -1;
            if (plays_skip && !can_skip(s->table, seat)) continue;
            last.count = 0;
            if (out) ROW(&last, moment[GOES_OUT][1][s->next->down][0]);
            else moment_rows(s, play, fit, distance, card, target, &last);
            float odds = SLOPE * value_of(&judge.weights, &held, &last);
            if (odds <= best->odds) continue;
            best->odds = odds, best->play = *play, best->card = card, best->skipped = seat, best->needs = needs;
            Rows *rows = &best->lesson.rows;
            rows->count = 0, append(rows, &turn.rows), append(rows, &table), append(rows, &part), append(rows, &last);
            best->lesson.base = 0, best->lesson.slope = SLOPE;
        }
    }
}

static uint64_t every_card(Hand hand) { return folded(hand.cards) | (uint64_t)!!hand.wilds << WILD | (uint64_t)!!hand.skips << SKIP; }

static int any_of(uint64_t cards) {
    for (int passed = below(__builtin_popcountll(cards)); passed--;) cards &= cards - 1;
    return __builtin_ctzll(cards);
}

static Ways ways;
static Plays plays;

static Play start_play(const Table *t, Hand hand, int slack) {
    const Seat *me = &t->seats[t->to_move];
    if (!me->down) find_ways(phase_of(t, me), hand.cards, slack, &ways);
    return (Play){hand, t->piles, me->down};
}

// The best way to end the turn, never by putting straight back a card that was `taken`. Exploring, any way will do.
static void best_ending(const Table *t, int taken, Choice *best, Choice *explored) {
    Play start = start_play(t, turn.sight.me->hand, 1);
    find_plays(&plays, &start, phase_of(t, turn.sight.me), &ways);
    best->odds = -1e9;
    if (explored) explored->odds = -1e9;
    if (plays.out) {
        weigh(plays.at, &ways, every_card(plays.at->hand) ?: 1ULL << NO_CARD, best);
        if (explored) *explored = *best;
        return;
    }
    uint64_t allowed = ~(1ULL << taken);
    int judged = 0;
    FOR(numbered, 11) FOR(p, plays.count) if (count_of(plays.at[p].hand.cards) == numbered && judged++ < MOST_JUDGED) {
        uint64_t cards = every_card(plays.at[p].hand);
        weigh(&plays.at[p], &ways, plays.at[p].count ? cards : (cards & allowed) ?: cards, best);
    }
    if (!start.down) {
        uint64_t spare = (spare_cards(&ways, start.hand.cards) | (uint64_t)!!start.hand.skips << SKIP) & allowed;
        // Breaking up the hand may be better than feeding a player who is about to go out.
        bool cornered = !spare || (turn.sight.next->down && !(spare & ~folded(piles_fit(&start.piles))));
        weigh(&start, &ways, cornered ? every_card(start.hand) & allowed : spare, best);
    }
    if (!explored) return;
    int p = below(plays.count + !start.down);
    const Play *play = p < plays.count ? &plays.at[p] : &start;
    weigh(play, &ways, 1ULL << any_of(every_card(play->hand)), explored);
}

static float foreseen[2];  // The odds of the last draw, and of the last turn's end.

// Returns whether it took the discard.
static bool learner_turn(Table *t, Choice *ending) {
    Seat *me = &t->seats[t->to_move], before = *me;
    int card = top(t);
    Choice draw, explored;
    start_turn(t), draw.odds = ending->odds = -1e9;
    Play start = start_play(t, me->hand, 1);
    weigh(&start, &ways, 1ULL << NO_CARD, &draw), foreseen[0] = draw.odds;
    if (card != SKIP) me->hand = with(me->hand, card), me->holds = with(me->holds, card), best_ending(t, card, ending, NULL), *me = before;
    // It explores only where the choice is close enough to be worth learning about.
    bool explores = fabsf(draw.odds - ending->odds) < 0.06f && uniform() < 7 * exploring;
    bool takes = (ending->odds - FLATTERY * SLOPE > draw.odds) != explores || (card == WILD && !learning);
    float best = fmaxf(draw.odds, ending->odds - FLATTERY * SLOPE);
    if (!takes) reach(t->to_move, &draw.lesson, draw.odds, best, explores), me->needs = draw.needs;
    pick_up_and_note(t, takes);
    if (!takes) {
        start_turn(t);
        explores = uniform() < 2 * exploring;
        best_ending(t, NO_CARD, ending, explores ? &explored : NULL), best = ending->odds;
        if (explores) *ending = explored;
    }
    reach(t->to_move, &ending->lesson, foreseen[1] = ending->odds, best, explores);
    return takes;
}

static Needs needs_of(const Phase *phase, Hand hand, Cards gone) {
    Cards cards = 0;
    FOR(w, ways.count) if (!(ways.at[w].used & gone)) cards |= ways.at[w].wants;
    int lacks = lacking(phase, &ways, hand);
    return (Needs){lacks ? cards : 0, 0, lacks};
}

static bool normal_turn(Table *t, Choice *ending) {
    Seat *me = &t->seats[t->to_move];
    bool takes = top(t) == WILD || has(me->down ? piles_fit(&t->piles) : me->needs.helps, top(t));
    pick_up_and_note(t, takes);
    Play start = start_play(t, me->hand, 0), *play = &start;
    find_plays(&plays, &start, phase_of(t, me), &ways);
    FOR(p, plays.out ? 1 : plays.plainest) {
        Hand left = plays.at[p].hand;
        if (!p || 1000 * size_of(left) + points(left) < 1000 * size_of(play->hand) + points(play->hand)) play = &plays.at[p];
    }
    Hand hand = play->hand;
    uint64_t spare = (play->down ? 0 : spare_cards(&ways, hand.cards)) ?: folded(hand.cards);
    int card = !size_of(hand) ? NO_CARD : hand.skips ? SKIP : !spare || (play->down && hand.wilds) ? WILD : any_of((spare & DEAR) ?: spare);
    ending->play = *play, ending->card = card, ending->skipped = -1;
    if (!play->down) ending->needs = needs_of(phase_of(t, me), hand, hand.cards ^ without(hand, card).cards);
    int best = 1 << 30;
    if (card == SKIP && size_of(hand) > 1) FOR(s, t->rules.players) {
        int behind = 10000 * phases_left(t, &t->seats[s]) + t->seats[s].score;
        if (can_skip(t, s) && behind < best) best = behind, ending->skipped = s;
    }
    return takes;
}
