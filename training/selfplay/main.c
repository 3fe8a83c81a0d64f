// selfplay train duel|crowd FILE ROUNDS RATE TRACE   learn by playing two, or three to six, and save the weights
// selfplay test duel|crowd FILE GAMES DOUBT          a quick estimate of the weights' strength
// selfplay tables                                    the name and shape of each table of rows
// selfplay rows                                      the rows for each position on standard input, for the tests
#include "players.h"

enum { LESSONS = 64 * BATCH, MOST_HANDS = 60 };

static Lesson lessons[LESSONS + MOST_HANDS * SEATS * MOST_STEPS];
static int lesson_count;
static float trace;
static bool crowded;

// Phases gained on the rivals in this hand, each rival weighed by the threat that they were at the deal.
static float reward(const Game *game, int seat) {
    float shares[SEATS], sum = 0;
    threats(shares, game, seat);
    shares[seat] = -1;
    FOR(s, game->players) {
        const Seat *one = &game->seats[s];
        sum -= shares[s] * (one->down * WORTH[one->phase] - POINT * points(&one->hand));
    }
    return sum;
}

// TD(lambda), where each step is credited with the best move on offer and not the one that was tried.
static void recall(const Player *player, float target) {
    for (int s = player->steps - 1; s >= 0; s--) {
        const Step *step = &player->history[s];
        lessons[lesson_count++] = (Lesson){step->picked, target};
        target = step->best + trace * (target - step->chosen);
    }
}

static void play_hand(Player *players, Game *game, int first, Chance *chance) {
    deal(game, first % game->players, new_seed(chance));
    FOR(s, game->players) players[s].steps = 0;
    FOR(turn, 100 * game->players) if (take_turn(&players[game->turn], game, chance)) break;
}

// Says whether seat 0 won. The deals do not depend on the play, so that two players can be compared on them.
static bool play_game(Player *players, int seats, Chance deals) {
    Game game = {.players = seats};
    bool over = false;
    for (int hand = 0, first = below(&deals, seats); hand < MOST_HANDS && !over; hand++) {
        Chance chance = new_seed(&deals);
        play_hand(players, &game, first + hand, &chance);
        FOR(s, seats) recall(&players[s], reward(&game, s));
        FOR(s, seats) {
            Seat *seat = &game.seats[s];
            seat->score += points(&seat->hand);
            over |= (seat->phase += seat->down) == PHASES;
        }
    }
    FOR(s, seats) if (game.seats[s].phase == PHASES && game.seats[s].score < game.seats[0].score) return false;
    return game.seats[0].phase == PHASES;
}

// The field is mixed, so that the network learns no one opponent's habits.
static void practise(Chance *chance) {
    static const int CROWD_SIZES[] = {3, 3, 4, 4, 4, 4, 4, 4, 5, 6};
    static const int CROWD_FIELDS[] = {GREEDY, GREEDY, GREEDY, GREEDY, COUNTER, LEARNER};
    static Player players[SEATS];
    int seats = crowded ? CROWD_SIZES[below(chance, 10)] : 2;
    int field = crowded ? CROWD_FIELDS[below(chance, 6)] : (int)below(chance, 3);
    FOR(s, seats) {
        Player *player = &players[s];
        player->kind = !s ? LEARNER : below(chance, 8) ? field : (int)below(chance, 3);
        player->curiosity = player->kind == LEARNER ? 0.02f : 0;
        player->gift = 0.5f + 2 * uniform(chance), player->ready = uniform(chance);
    }
    play_game(players, seats, new_seed(chance));
}

static void save(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file || !fwrite(&network, sizeof network, 1, file) || fclose(file)) perror(path), exit(1);
}

static void train(const char *path, int rounds, float rate) {
    Chance chance = 1;
    start_learning(&chance);
    static int order[sizeof lessons / sizeof *lessons];
    FOR(round, rounds) {
        for (lesson_count = 0; lesson_count < LESSONS;) practise(&chance);
        FOR(i, lesson_count) {
            int other = below(&chance, i + 1);
            order[i] = order[other], order[other] = i;
        }
        double loss = 0;
        FOR(i, LESSONS) {
            __builtin_prefetch(&lessons[order[min(i + 4, LESSONS - 1)]]);
            loss += study(&lessons[order[i]]);
            if (i % BATCH == BATCH - 1) adjust(rate * fminf((round + 1) / 10.0f, 1 - (float)round / rounds));
        }
        if ((round + 1) % max(1, rounds / 10) == 0) {
            fprintf(stderr, "round %d of %d: squared error %.4f\n", round + 1, rounds, loss / LESSONS);
            save(path);
        }
    }
    save(path);
}

// Always the same deals, so that two sets of weights can be compared.
static void test(int games, float doubt) {
    static Player players[SEATS];
    FOR(kind, LEARNER) {
        FOR(s, SEATS) players[s] = (Player){s ? kind : LEARNER, .gift = 1.6f, .ready = 0.8f, .doubt = s ? 0 : doubt};
        int wins = 0;
        FOR(game, games) lesson_count = 0, wins += play_game(players, crowded ? 4 : 2, ~game * 7919ull);
        printf("%.1f%% against %s\n", 100.0 * wins / games, kind == GREEDY ? "greedy" : "counters");
    }
}

static int number(void) {
    int read;
    if (scanf("%d", &read) != 1) exit(0);
    return read;
}
#define EACH(name) for (int left = number(), name; left-- && (name = number(), true);)

// tests/phase10/test_bots_training.py writes the positions.
static void show_rows(void) {
    for (;;) {
        Game game = {0};
        game.players = number(), game.turn = number();
        FOR(s, game.players) {
            Seat *seat = &game.seats[s];
            *seat = (Seat){.last_threw = {NO_CARD, NO_CARD}, .last_passed = NO_CARD};
            seat->phase = number(), seat->down = number(), seat->waiting = number();
            seat->skipped = number(), seat->turns = number(), seat->score = number();
            EACH(card) add(&seat->hand, card);
            EACH(card) add(&seat->holds, card);
            EACH(card) note_thrown(seat, card);
            EACH(card) seat->passed[seat->last_passed = card]++;
        }
        EACH(card) game.laid[card]++;
        game.piles.sets = number(), game.piles.colors = number();
        EACH(low) game.piles.low[game.piles.runs] = low, game.piles.high[game.piles.runs++] = number();
        Sight sight;
        look(&sight, &game);
        Play play = starting(&game, NO_CARD);
        int thrown = number();
        if (thrown != NO_CARD) drop(&play.hand, min(thrown, SKIP));
        Rows picked = position(&sight, &play, thrown);
        FOR(r, picked.size) printf("%d ", picked.rows[r]);
        puts("");
    }
}

int main(int argc, char **argv) {
    make_plans();
    if (argc == 2 && !strcmp(argv[1], "tables")) {
#define PRINT(name, shape) puts(#name " " #shape);
        TABLES(PRINT)
        return 0;
    }
    if (argc == 2 && !strcmp(argv[1], "rows")) show_rows();
    crowded = argc > 2 && !strcmp(argv[2], "crowd");
    if (argc == 7 && !strcmp(argv[1], "train")) {
        trace = atof(argv[6]);
        train(argv[3], atoi(argv[4]), atof(argv[5]));
    } else if (argc == 6 && !strcmp(argv[1], "test")) {
        FILE *file = fopen(argv[3], "rb");
        if (!file || !fread(&network, sizeof network, 1, file)) return fprintf(stderr, "Can't read %s.\n", argv[3]), 1;
        test(atoi(argv[4]), atof(argv[5]));
    } else return fputs("The commands are at the top of main.c.\n", stderr), 2;
}
