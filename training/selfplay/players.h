// The players at the training table: greedy, card counters of several tempers, and the network.
#include "network.h"

enum { GREEDY, COUNTER, LEARNER, MOST_STEPS = 64, PATIENCE = 25 };

// A decision that the network made: the position it chose, that position's value, and the best on offer.
typedef struct { Rows picked; float chosen, best; } Step;

typedef struct {
    int kind, steps;
    float gift, ready;  // A counter's temper.
    float curiosity;    // How often a learner tries a move at random.
    float doubt;        // How close a learner's draw and take must be for it to look at each possible card.
    Step history[MOST_STEPS];
} Player;

typedef struct { Play play; int thrown; float value, best; } Ending;

static Play starting(const Game *game, int extra) {
    const Seat *me = &game->seats[game->turn];
    Play play = {me->hand, game->piles, me->down};
    if (extra != NO_CARD) add(&play.hand, extra);
    return play;
}

static float appetite(const Sight *sight, const Piles *piles, int card) {
    const Seat *next = sight->rivals[0];
    if (card == WILD) return 1;
    if (next->down) return fits(piles, card);
    int style = STYLES[next->phase];
    int sign = style == COLOR ? sight->next.colors[color_of(card)] : sight->next.ranks[rank_of(card)];
    float set = style == RUN ? 0 : (sign >= 4 ? 0.9f : 0.25f) / (sign % 4 ? 3 : 1);
    float run = sign || !SHAPES[next->phase].run ? 0 : 0.4f - 0.03f * fabsf(rank_of(card) - 5.5f);
    return fmaxf(fmaxf(set, run), 0.3f * fits(piles, card));
}

// Much as tenfold/phase10/bots/counting.py judges.
static float counted(const Player *player, const Sight *sight, const Play *play, int thrown) {
    int phase = sight->me->phase, wilds = count(&play->hand, WILD), helpful = 0;
    float value = -0.01f * points(&play->hand);
    if (play->down) {
        int near = 0, held = 0;
        FOR(r, play->piles.runs) near |= 1 << play->piles.low[r] >> 2 | 4 << play->piles.high[r];
        FOR(i, play->hand.size) if (play->hand.cards[i] < WILD) held |= 1 << rank_of(play->hand.cards[i]);
        value += 0.5f * bits(near & held) - 2 * play->hand.size + 0.3f * (thrown == NO_CARD);
    } else {
        Progress held = progress(&play->hand, phase);
        FOR(f, phase == COLOR_PHASE ? 4 : RANKS) if (helps(&held, phase, f) == 2)
            helpful += phase == COLOR_PHASE ? sight->unseen_colors[f] : sight->unseen_ranks[f];
        Piles piles = play->piles;
        int stuck[RANKS];
        int ready = held.lacking - find_stuck(stuck, &play->hand, &piles, likeliest(&held, phase, &piles));
        value += 0.05f * helpful + player->ready * min(ready - count(&play->hand, SKIP), 0) + 0.3f * wilds;
        value -= 3 * held.lacking + 12;
        if (thrown == NO_CARD) value += 3.0f * (helpful + sight->unseen[WILD]) / max(1, sight->unseen_total);
    }
    if (thrown == NO_CARD) return value;
    if (thrown >= SKIP) return value + 1.5f * (thrown >= SKIPS);
    return value - player->gift * appetite(sight, &play->piles, thrown);
}

static float greedy(const Sight *sight, const Play *play, int thrown) {
    if (thrown >= SKIPS) return 1000;
    return cost(thrown) - (play->down ? 0 : 100 * progress(&play->hand, sight->me->phase).lacking);
}

static Rows position(const Sight *sight, const Play *play, int thrown) {
    Rows picked = {0};
    pick_table(&picked, sight, &play->piles);
    pick_hand(&picked, sight, play, thrown);
    return picked;
}

static float learned(const Sight *sight, const Play *play, int thrown) {
    Rows picked = position(sight, play, thrown);
    Layers layers = {0};
    add_rows(&layers, &picked);
    return finish(&layers);
}

// One card stands for all of its rank, unless someone is on the colour phase.
static inline int alike(const Sight *sight, int card) {
    return sight->colors_matter || card >= WILD ? card : rank_of(card);
}

static int list_throws(int *throws, const Player *player, const Sight *sight, const Hand *hand) {
    int size = 0, leader = sight->target;
    uint64_t tried = 0;
    FOR(i, hand->size) {
        int card = hand->cards[i];
        if (tried >> alike(sight, card) & 1) continue;
        tried |= 1ull << alike(sight, card);
        if (card != SKIP || sight->target < 0) {
            throws[size++] = card;
            continue;
        }
        FOR(r, sight->players - 1) if (!sight->rivals[r]->skipped) {
            const Seat *rival = sight->rivals[r], *ahead = sight->rivals[leader];
            if (1000 * rival->phase - rival->score > 1000 * ahead->phase - ahead->score) leader = r;
            if (player->kind == LEARNER) throws[size++] = SKIPS + r;
        }
        if (player->kind != LEARNER) throws[size++] = SKIPS + (player->kind == GREEDY ? leader : sight->target);
    }
    return size;
}

// The way in which this player would finish the turn, never throwing `kept` if there is another card.
static Ending best_ending(const Player *player, const Sight *sight, const Play *start, int kept, Chance *chance) {
    static Plays found;
    int plainest;
    find_plays(&found, start, sight->me->phase, &plainest);
    FOR(p, found.size) if (goes_out(&found.plays[p])) {
        Ending out = {found.plays[p], NO_CARD};
        out.play.hand = (Hand){0};
        out.value = out.best = player->kind == LEARNER ? learned(sight, &out.play, NO_CARD) : 1000;
        return out;
    }
    if (player->kind == GREEDY && found.size) {
        FOR(p, plainest) if (found.plays[p].hand.size < found.plays[0].hand.size) found.plays[0] = found.plays[p];
        found.size = 1;
    } else {
        keep_promising(&found);
        if (!start->down) found.plays[found.size++] = *start;
    }

    bool wander = uniform(chance) < player->curiosity;
    Ending ending = {.best = -1e9};
    float highest = -1e9;
    FOR(p, found.size) {
        const Play *play = &found.plays[p];
        Rows picked;
        Layers table = {0};
        picked.size = 0;
        if (player->kind == LEARNER) pick_table(&picked, sight, &play->piles), add_rows(&table, &picked);
        int throws[11 + SEATS];
        for (int t = list_throws(throws, player, sight, &play->hand); t--;) {
            int card = throws[t];
            Play left = *play;
            drop(&left.hand, min(card, SKIP));
            float value;
            if (player->kind == LEARNER) {
                Layers layers = table;
                picked.size = 0;
                pick_hand(&picked, sight, &left, card);
                add_rows(&layers, &picked);
                value = finish(&layers);
            } else value = player->kind == GREEDY ? greedy(sight, &left, card) : counted(player, sight, &left, card);
            if (kept != NO_CARD && card <= WILD && alike(sight, card) == alike(sight, kept)) value -= 100;
            float appeal = value + uniform(chance) * (wander ? 10 : player->curiosity + 1e-4f);
            if (appeal > highest) highest = appeal, ending.play = left, ending.thrown = card, ending.value = value;
            ending.best = fmaxf(ending.best, value);
        }
    }
    return ending;
}

// The mean, over the unseen cards, of the best turn with that card.
static float foreseen(const Player *player, const Sight *sight, const Game *game, Chance *chance) {
    float sum = 0;
    int done = 0;
    FOR(card, KINDS) if (sight->unseen[card]) {
        int weight = sight->unseen[card];
        if (!sight->colors_matter && card < WILD) {
            if (done >> rank_of(card) & 1) continue;
            done |= 1 << rank_of(card), weight = sight->unseen_ranks[rank_of(card)];
        }
        Sight after = *sight;
        set_unseen(&after, card, -1);
        Play start = starting(game, card);
        sum += weight * best_ending(player, &after, &start, NO_CARD, chance).best;
    }
    return sum / sight->unseen_total;
}

static void remember(Player *player, const Sight *sight, const Play *play, int thrown, float chosen, float best) {
    if (player->kind == LEARNER && player->steps < MOST_STEPS)
        player->history[player->steps++] = (Step){position(sight, play, thrown), chosen, best};
}

static bool greedy_takes(const Play *with, const Seat *me, int card) {
    if (card == WILD) return true;
    if (me->down) return fits(&with->piles, card);
    return progress(&with->hand, me->phase).lacking < progress(&me->hand, me->phase).lacking;
}

// Draw or take, and say how the turn ends.
static Ending decide(Player *player, Game *game, Sight *sight, Chance *chance) {
    Seat *me = &game->seats[game->turn];
    int up = game->discards[game->discard_size - 1];
    Play start = starting(game, NO_CARD), with = starting(game, up);
    Ending ending = {.best = -1e9};
    bool takes = up != SKIP;
    float drawing = 0;
    if (player->kind == GREEDY) {
        if ((takes = takes && greedy_takes(&with, me, up))) ending = best_ending(player, sight, &with, NO_CARD, chance);
    } else {
        add(&sight->shown, up);
        if (takes) ending = best_ending(player, sight, &with, up, chance);
        sight->shown.size--;
        drawing = player->kind == LEARNER ? learned(sight, &start, NO_CARD) : counted(player, sight, &start, NO_CARD);
        if (fabsf(ending.best - drawing) < player->doubt) drawing = foreseen(player, sight, game, chance);
        takes = up == WILD || ending.best > drawing + 4 * player->curiosity * (uniform(chance) - 0.5f);
        ending.best = fmaxf(ending.best, drawing);
    }
    if (takes) {
        game->discard_size--;
        add(&me->hand, up);
        add(&me->holds, up);
        add(&sight->shown, up);
    } else {
        remember(player, sight, &start, NO_CARD, drawing, ending.best);
        if (up < WILD) me->passed[me->last_passed = up]++;
        bool refilled = !game->stock_size;
        int card = draw(game, game->turn, me->turns);
        add(&me->hand, card);
        if (refilled) look(sight, game);
        else set_unseen(sight, card, -1);
        with = starting(game, NO_CARD);
        ending = best_ending(player, sight, &with, NO_CARD, chance);
    }
    remember(player, sight, &ending.play, ending.thrown, ending.value, ending.best);
    return ending;
}

// Play one turn, and say whether it ended the hand.
static bool take_turn(Player *player, Game *game, Chance *chance) {
    Seat *me = &game->seats[game->turn];
    static Player impatient = {GREEDY};
    Sight sight;
    look(&sight, game);
    Ending ending = decide(me->turns++ > PATIENCE ? &impatient : player, game, &sight, chance);
    Hand gone = me->hand;
    FOR(i, ending.play.hand.size) drop(&gone, ending.play.hand.cards[i]);
    FOR(i, gone.size) drop(&me->holds, gone.cards[i]);
    if (ending.play.hand.size) drop(&gone, min(ending.thrown, SKIP));
    FOR(i, gone.size) game->laid[gone.cards[i]]++;
    me->hand = ending.play.hand, me->down = ending.play.down, game->piles = ending.play.piles;
    if (!me->hand.size) return true;

    game->discards[game->discard_size++] = min(ending.thrown, SKIP);
    if (ending.thrown < WILD) note_thrown(me, ending.thrown);
    if (ending.thrown >= SKIPS) {
        Seat *target = (Seat *)sight.rivals[ending.thrown - SKIPS];
        target->waiting = target->skipped = true;
    }
    while (game->seats[game->turn = (game->turn + 1) % game->players].waiting) game->seats[game->turn].waiting = false;
    return false;
}
