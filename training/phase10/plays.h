// What a hand can put on the table in one turn, much as phase10/bots/plays.py finds it.
#include "table.h"

enum { MOST_PLAYS = 60, MOST_LAYINGS = 40 };
// The first `plainest` plays come from one laying with the fewest Wilds. A play that goes out is the only one kept.
typedef struct { int count, plainest, layings; bool out; Cards fit[MOST_PLAYS]; Play at[MOST_PLAYS]; } Plays;

static inline bool goes_out(const Play *play) { return play->down && size_of(play->hand) <= 1; }

static void put(Play *play, int card, int pile, int rank) {
    play->puts[play->count].card = card, play->puts[play->count].pile = pile, play->puts[play->count++].rank = rank;
    play->hand = without(play->hand, card);
}

// The last card is kept for the discard.
static bool hit(Play *play, int card, int pile, bool high) {
    if (goes_out(play)) return false;
    Pile *p = &play->piles.at[pile];
    return put(play, card, pile, !is_run(p->kind) ? 0 : high ? ++p->high : --p->low), true;
}

static void offer(Plays *found, const Play *play) {
    if (found->out) return;
    if ((found->out = goes_out(play))) found->count = 0;
    Cards fit = piles_fit(&play->piles);
    FOR(i, found->count) if (found->fit[i] == fit && found->at[i].hand.cards == play->hand.cards && found->at[i].hand.wilds == play->hand.wilds) return;
    if (found->count < MOST_PLAYS) found->fit[found->count] = fit, found->at[found->count++] = *play;
}

static bool has_room(Pile p, bool high) { return is_run(p.kind) ? (high ? p.high < RANKS - 1 : p.low > 0) : !high; }

static void other_hits(Plays *found, Play play) {
    FOR(p, play.piles.count) if (!is_run(play.piles.at[p].kind)) EACH(card, play.hand.cards & fits(play.piles.at[p])) hit(&play, card, p, false);
    offer(found, &play);
    int ends = 2 * play.piles.count;
    if (play.hand.wilds) FOR(first, ends) if (has_room(play.piles.at[first / 2], first % 2)) {
        Play rid = play;
        FOR(step, ends) {
            int end = (first + step) % ends;
            while (rid.hand.wilds && has_room(rid.piles.at[end / 2], end % 2) && hit(&rid, WILD, end / 2, end % 2)) {}
        }
        offer(found, &rid);
    }
}

// Ends are tried in order from `first`, so that no combination is reached twice.
static void hits(Plays *found, const Play *play, int first) {
    for (int end = first; end < 2 * play->piles.count && !found->out && found->count < MOST_PLAYS; end++) {
        Pile p = play->piles.at[end / 2];
        if (is_run(p.kind)) FOR(gap, play->hand.wilds + 1) {
            int rank = end % 2 ? p.high + 1 + gap : p.low - 1 - gap;
            if (rank < 0 || rank >= RANKS) break;
            Cards held = play->hand.cards & PLACE[p.key][rank];
            if (!held) continue;
            Play longer = *play;
            FOR(i, gap) hit(&longer, WILD, end / 2, end % 2);
            if (hit(&longer, lowest(held), end / 2, end % 2)) hits(found, &longer, end);
            else offer(found, &longer);
            break;
        }
    }
    other_hits(found, *play);
}

// Lays the groups from number `g` on, with exactly this many Wilds.
static void lay(Plays *found, const Play *play, const Phase *phase, int g, int wilds) {
    if (g == phase->count) {
        hits(found, play, 0), found->layings++;
        if (!found->plainest) found->plainest = found->count;
        return;
    }
    Group group = phase->groups[g];
    Targets targets;
    Fills fills;
    find_targets(group, play->hand.cards, &targets);
    FOR(i, targets.count) {
        int spent = group.size - targets.at[i].filled;
        if (spent == group.size || spent > wilds || (g + 1 == phase->count && spent != wilds)) continue;
        // Whichever cards of its family the last group takes, the others can be hit on it.
        fills.count = 0, fills.limit = g + 1 == phase->count && !is_run(group.kind) ? 1 : MOST_FILLS;
        fill_target(&fills, group, targets.at[i], play->hand.cards);
        FOR(f, fills.count) {
            if (found->out || found->layings >= MOST_LAYINGS) return;
            Play laid = *play;
            Pile pile = laid.piles.at[laid.piles.count++] = fills.at[f].pile;
            Cards used = fills.at[f].used;
            FOR(place, group.size) {
                Cards here = is_run(pile.kind) ? used & PLACE[pile.key][pile.low + place] : used;
                put(&laid, here ? lowest(here) : WILD, laid.piles.count - 1, pile.low + place), used &= ~(here & -here);
            }
            laid.down = true, lay(found, &laid, phase, g + 1, wilds - spent);
        }
    }
}

// `ways` are those of the hand, unless it is down.
static void find_plays(Plays *found, const Play *start, const Phase *phase, const Ways *ways) {
    found->count = found->plainest = found->layings = found->out = 0;
    if (start->down) hits(found, start, 0), found->plainest = found->count;
    else for (int wilds = phase->size - ways->most; wilds <= start->hand.wilds; wilds++) lay(found, start, phase, 0, wilds);
}
