// The rules of Ten Locks, with the house rules that change good play. A test replays these games on the real engine.
#include "ways.h"

enum { SEATS = 6, DECK = 108, PHASES = 10, DISCARDS_EACH = 100, RECALLED = 6 };
enum { ONCE, AGAIN, NEXT };  // The rule for Skips.

typedef struct { int players, skips, hands, count; Phase phases[PHASES]; } Rules;
typedef struct { int count; Pile at[4 * SEATS]; } Piles;
// Of a hand that is not down: the cards that would bring its phase nearer, and those that it could hit afterwards.
typedef struct { Cards helps, hits; int lacks; } Needs;
typedef struct {
    int done, score;
    // The rest is cleared at each deal.
    Hand hand, holds;  // It holds the cards that everyone saw it take, and that have not been seen to leave.
    Needs needs;
    int turns, first_pile, threw[RECALLED], passed[RECALLED];  // The latest first.
    bool down, waiting, immune;
} Seat;
typedef struct {
    Rules rules;
    Seat seats[SEATS];
    Piles piles;
    Hand face_up;
    int round, to_move, stock_size, discard_size, discards_left;
    int8_t stock[DECK], discards[DECK];
} Table;

// A turn since its draw: each card put down, with its pile and, on a run, its rank. A laying comes first.
typedef struct { Hand hand; Piles piles; bool down; int count; struct { int8_t card, pile, rank; } puts[11]; } Play;

static inline const Phase *phase_of(const Table *t, const Seat *seat) { return &t->rules.phases[seat->done % t->rules.count]; }
static inline int top(const Table *t) { return t->discards[t->discard_size - 1]; }
static inline Cards piles_fit(const Piles *piles) {
    Cards cards = 0;
    FOR(p, piles->count) cards |= fits(piles->at[p]);
    return cards;
}

static void shuffle(int8_t *cards, int count) {
    FOR(i, count) {
        int other = below(i + 1), card = cards[i];
        cards[i] = cards[other], cards[other] = card;
    }
}

static void shuffle_deck(Table *t) {
    FOR(i, DECK) t->stock[i] = i < 2 * WILD ? i % WILD : i < 2 * WILD + 8 ? WILD : SKIP;
    shuffle(t->stock, t->stock_size = DECK);
}

static void deal(Table *t) {
    FOR(s, t->rules.players) {
        Seat *seat = &t->seats[s];
        *seat = (Seat){seat->done, seat->score};
        FOR(age, RECALLED) seat->threw[age] = seat->passed[age] = NO_CARD;
        FOR(i, 10) seat->hand = with(seat->hand, t->stock[--t->stock_size]);
    }
    t->discards[0] = t->stock[--t->stock_size], t->discard_size = 1, t->face_up = with((Hand){0}, top(t));
    t->piles.count = 0, t->discards_left = DISCARDS_EACH * t->rules.players;
    t->to_move = (t->round++ + (top(t) == SKIP)) % t->rules.players;
}

static void refuse(int *latest, int card) {
    memmove(latest + 1, latest, (RECALLED - 1) * sizeof *latest), latest[0] = card;
}

static void pick_up(Table *t, bool takes) {
    Seat *me = &t->seats[t->to_move];
    int card = top(t);
    me->turns++;
    if (takes) {
        t->discard_size--, t->face_up = without(t->face_up, card);
        me->hand = with(me->hand, card), me->holds = with(me->holds, card);
        return;
    }
    if (card < WILD) refuse(me->passed, card);
    if (!t->stock_size) {
        FOR(i, t->discard_size - 1) t->face_up = without(t->face_up, t->stock[t->stock_size++] = t->discards[i]);
        shuffle(t->stock, t->stock_size), t->discards[0] = card, t->discard_size = 1;
    }
    me->hand = with(me->hand, t->stock[--t->stock_size]);
}

static bool can_skip(const Table *t, int seat) {
    return t->rules.skips == NEXT ? seat == (t->to_move + 1) % t->rules.players : seat != t->to_move && !t->seats[seat].immune;
}

// Ends a turn with a discard, which may be a Skip on a seat. Says whether the hand goes on.
static bool end_turn(Table *t, const Play *play, int card, int skipped) {
    Seat *me = &t->seats[t->to_move];
    if (play->down && !me->down) me->first_pile = t->piles.count;
    me->down = play->down, me->hand = without(play->hand, card), t->piles = play->piles;
    FOR(i, play->count) me->holds = without(me->holds, play->puts[i].card), t->face_up = with(t->face_up, play->puts[i].card);
    if (!size_of(me->hand)) return false;
    t->discards[t->discard_size++] = card, t->face_up = with(t->face_up, card), me->holds = without(me->holds, card);
    if (card < WILD) refuse(me->threw, card);
    if (skipped >= 0) t->seats[skipped].waiting = t->seats[skipped].immune = true;
    for (Seat *next; (next = &t->seats[t->to_move = (t->to_move + 1) % t->rules.players])->waiting;)
        next->waiting = false, next->immune = t->rules.skips == ONCE;
    return --t->discards_left;
}

static void score_hand(Table *t) {
    FOR(s, t->rules.players) t->seats[s].score += points(t->seats[s].hand), t->seats[s].done += t->seats[s].down || t->rules.hands;
}

static bool has_finished(const Table *t, int seat) { return t->seats[seat].done == (t->rules.hands ?: t->rules.count); }
static bool is_over(const Table *t) {
    FOR(s, t->rules.players) if (has_finished(t, s)) return true;
    return false;
}
static bool has_won(const Table *t, int seat) {
    FOR(s, t->rules.players) if (has_finished(t, s) && t->seats[s].score < t->seats[seat].score) return false;
    return has_finished(t, seat);
}
