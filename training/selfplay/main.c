// selfplay train FILE ROUNDS RATE TRACE   learn by playing, and save the weights
// selfplay test FILE HANDS DOUBT          a quick estimate of the weights' strength
// selfplay tables                         the name and shape of each table of rows
// selfplay rows                           the rows for each position on standard input, to check against Python
#include "players.h"

enum { LESSONS = 64 * BATCH, MOST_HANDS = 60 };

static Lesson lessons[LESSONS + MOST_HANDS * SEATS * MOST_STEPS];
static int lesson_count;
static float trace;

// Phases gained on the rivals in this hand, each rival weighed by the threat that they were at the deal.
static float reward(const Game *game, int seat) {
    float shares[SEATS], sum = 0;
    threats(shares, game, seat);
    shares[seat] = -1;
    FOR(s, game->players) sum -= shares[s] * (game->seats[s].down - POINT * points(&game->seats[s].hand));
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

static void play_game(Player *players, int seats, Chance *chance) {
    Game game = {.players = seats};
    bool over = false;
    for (int hand = 0, first = below(chance, seats); hand < MOST_HANDS && !over; hand++) {
        play_hand(players, &game, first + hand, chance);
        FOR(s, seats) recall(&players[s], reward(&game, s));
        FOR(s, seats) {
            Seat *seat = &game.seats[s];
            seat->score += points(&seat->hand);
            over |= (seat->phase += seat->down) == PHASES;
        }
    }
}

// Mostly heads-up, against a mixed field, so that the network learns no one opponent's habits.
static void practise(Chance *chance) {
    static const int SIZES[] = {
        2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6,
    };
    static Player players[SEATS];
    int seats = SIZES[below(chance, sizeof SIZES / sizeof *SIZES)], field = below(chance, 3);
    FOR(s, seats) {
        Player *player = &players[s];
        player->kind = !s ? LEARNER : below(chance, 4) ? field : (int)below(chance, 3);
        player->curiosity = player->kind == LEARNER ? 0.02f : 0;
        player->gift = 0.5f + 2 * uniform(chance), player->ready = uniform(chance);
    }
    play_game(players, seats, chance);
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
static void test(int hands, float doubt) {
    static const struct { const char *name; int kind, seats; } MATCHES[] = {
        {"greedy", GREEDY, 2}, {"counter", COUNTER, 2}, {"three greedy", GREEDY, 4},
    };
    static Player players[SEATS];
    FOR(m, 3) {
        FOR(s, SEATS)
            players[s] = (Player){s ? MATCHES[m].kind : LEARNER, .gift = 1.6f, .ready = 0.8f, .doubt = s ? 0 : doubt};
        double sum = 0;
        FOR(hand, hands) {
            Chance chance = ~hand;
            Game game = {.players = MATCHES[m].seats};
            FOR(s, game.players) game.seats[s].phase = max(0, hand % PHASES - (s ? (int)below(&chance, 3) : 0));
            play_hand(players, &game, hand / PHASES, &chance);
            sum += reward(&game, 0);
        }
        printf("%s %.4f  ", MATCHES[m].name, sum / hands);
    }
    puts("phases gained a hand");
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
    if (argc == 6 && !strcmp(argv[1], "train")) {
        trace = atof(argv[5]);
        train(argv[2], atoi(argv[3]), atof(argv[4]));
    } else if (argc == 5 && !strcmp(argv[1], "test")) {
        FILE *file = fopen(argv[2], "rb");
        if (!file || !fread(&network, sizeof network, 1, file)) return fprintf(stderr, "Can't read %s.\n", argv[2]), 1;
        test(atoi(argv[3]), atof(argv[4]));
    } else return fputs("The commands are at the top of main.c.\n", stderr), 2;
}
