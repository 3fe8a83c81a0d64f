// What a hand can put on the table in one turn. It follows tenfold/phase10/bots/plays.py.
#include "table.h"

typedef struct { Hand hand; Piles piles; bool down; } Play;
enum { MOST_PLAYS = 200, MOST_JUDGED = 12 };
typedef struct { int size; Play plays[MOST_PLAYS + 1]; } Plays;

static inline bool goes_out(const Play *play) { return play->down && play->hand.size <= 1; }
static inline int numbered_left(const Play *play) { return play->hand.size - count(&play->hand, WILD); }

static void offer(Plays *found, const Play *play) {
    FOR(i, found->size) {
        const Play *old = &found->plays[i];
        if (!memcmp(&old->hand, &play->hand, sizeof(Hand)) && !memcmp(&old->piles, &play->piles, sizeof(Piles))) return;
    }
    if (found->size < MOST_PLAYS) found->plays[found->size++] = *play;
}

// Remove a card of this family, saving if possible one that a colour group would take.
static bool spend(Play *play, int family, int phase) {
    int chosen = NO_CARD;
    FOR(i, play->hand.size) {
        int card = play->hand.cards[i];
        if (card < WILD && family_of(card, phase) == family)
            if (chosen == NO_CARD || play->piles.colors >> color_of(chosen) & 1) chosen = card;
    }
    return drop(&play->hand, chosen);
}

static void wilds_on_run(Play *play, int run, bool high) {
    Piles *piles = &play->piles;
    if (high) while (piles->high[run] < RANKS - 1 && drop(&play->hand, WILD)) piles->high[run]++;
    else while (piles->low[run] > 0 && drop(&play->hand, WILD)) piles->low[run]--;
}

static void other_hits(Plays *found, Play play) {
    for (int i = play.hand.size - 1; i >= 0; i--) {
        int card = play.hand.cards[i];
        if (card < WILD && (play.piles.sets >> rank_of(card) | play.piles.colors >> color_of(card)) & 1)
            drop(&play.hand, card);
    }
    offer(found, &play);
    if (!count(&play.hand, WILD)) return;
    if (play.piles.sets || play.piles.colors) {
        Play rid = play;
        while (drop(&rid.hand, WILD)) {}
        offer(found, &rid);
    }
    FOR(first, 2 * play.piles.runs) {
        Play rid = play;
        FOR(step, 2 * play.piles.runs) wilds_on_run(&rid, (first + step) / 2 % play.piles.runs, (first + step) % 2);
        offer(found, &rid);
    }
}

// Ends are tried in order from `first_end`, so that no combination is reached twice.
static void hits(Plays *found, const Play *play, int first_end) {
    for (int end = first_end; end < 2 * play->piles.runs && found->size < MOST_PLAYS; end++) {
        Play longer = *play;
        int8_t *edge = end % 2 ? &longer.piles.high[end / 2] : &longer.piles.low[end / 2];
        for (int step = end % 2 ? 1 : -1; *edge + step >= 0 && *edge + step < RANKS;) {
            *edge += step;
            if (spend(&longer, *edge, 0)) {
                hits(found, &longer, end);
                break;
            }
            if (!drop(&longer.hand, WILD)) break;
        }
    }
    other_hits(found, *play);
}

// The plays of a hand that is down or can lay. The first `*plainest` come from the laying with fewest Wilds.
static void find_plays(Plays *found, const Play *start, int phase, int *plainest) {
    found->size = *plainest = 0;
    if (start->down) {
        hits(found, start, 0);
        *plainest = found->size;
        return;
    }
    Progress held = progress(&start->hand, phase);
    for (int wilds = held.gaps; wilds <= count(&start->hand, WILD); wilds++) FOR(p, plan_count[phase]) {
        const Plan *plan = &plans[phase][p];
        if (held.gaps_of[p] != wilds || plan->piles.sets & ~(int)held.tally) continue;
        Play laid = {start->hand, joined(start->piles, &plan->piles), true};
        FOR(family, RANKS) FOR(i, plan->need[family]) if (!spend(&laid, family, phase)) drop(&laid.hand, WILD);
        hits(found, &laid, 0);
        if (!*plainest) *plainest = found->size;
    }
}

// Keep the plays that leave the fewest numbered cards.
static void keep_promising(Plays *found) {
    for (int i = 1; i < found->size; i++) {
        Play play = found->plays[i];
        int place = i;
        for (; place && numbered_left(&found->plays[place - 1]) > numbered_left(&play); place--)
            found->plays[place] = found->plays[place - 1];
        found->plays[place] = play;
    }
    found->size = min(found->size, MOST_JUDGED);
}
