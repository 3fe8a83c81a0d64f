// Learning by play, and the commands of a simulator.

// Each game supplies these: gather a round of lessons, print win rates, and print one game for the tests.
static void practise(void), report(int games), tell_game(void);

static Pupil judge;  // The value of a position.

// The reader guesses at rivals' hands. Unless a game has one of its own, it is shaped like the judge.
#ifndef SIGNS
#define SIGNS TABLES
enum { BROAD = WIDE, GUESSES = NARROW };
static Pupil reader;
static void enrol_reader(void) { enrol(&reader); }
static float learn_reader(float rate) { return learn(&reader, rate); }
#endif

static float exploring;
static bool learning, telling;

// A seat's positions in this hand, each with the value that the player saw in it and any luck that came after it.
// A game's LAMBDA says how far back a result is credited.
typedef struct { int count; struct { Lesson lesson; float seen, best, luck; bool cut; } at[64]; } Trail;

static void follow(Trail *trail, const Lesson *lesson, float odds, float best_odds, bool cut) {
    trail->at[trail->count].lesson = *lesson, trail->at[trail->count].seen = sigmoid(odds);
    trail->at[trail->count].luck = 0, trail->at[trail->count].best = sigmoid(best_odds), trail->at[trail->count++].cut = cut;
}

static void credit(Trail *trail, float outcome) {
    while (trail->count--) {
        Lesson *lesson = &trail->at[trail->count].lesson;
        lesson->target = outcome -= trail->at[trail->count].luck;
        if (lesson->slope) judge.lessons[judge.count++] = *lesson;
        float rest = trail->at[trail->count].cut ? 0 : LAMBDA;
        outcome = trail->at[trail->count].best + rest * (outcome - trail->at[trail->count].seen);
    }
    trail->count = 0;
}

static void move_weights(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    void *both[] = {&judge.weights, &reader.weights};
    size_t sizes[] = {sizeof judge.weights, sizeof reader.weights};
    FOR(i, 2) if (!file || !(*mode == 'w' ? fwrite(both[i], sizes[i], 1, file) : fread(both[i], sizes[i], 1, file))) perror(path), exit(1);
    fclose(file);
}

static void train(const char *path, int rounds, float rate) {
    FOR(round, rounds) {
        learning = true, exploring = 0.04f;
        practise();
        float now = rate * (0.02f + 0.98f * (rounds - round) / rounds);
        float misses[] = {learn(&judge, now), learn_reader(now)};
        learning = exploring = 0;
        if ((round + 1) % MAX(rounds / 5, 1) && round + 1 < rounds) continue;
        printf("Round %d: misses %.4f and %.4f, ", round + 1, misses[0], misses[1]), report(round + 1 < rounds ? 1000 : 10000);
        fflush(stdout), move_weights(path, "wb");
    }
}

static int run(int count, char **words) {
    if (count == 5 && !strcmp(words[1], "train")) {
        enrol(&judge), enrol_reader(), train(words[2], atoi(words[3]), atof(words[4]));
    } else if (count == 5 && !strcmp(words[1], "resume")) {
        move_weights(words[2], "rb"), chance_state = atoi(words[3]), train(words[2], atoi(words[3]), atof(words[4]));
    } else if (count == 4 && !strcmp(words[1], "test")) {
        move_weights(words[2], "rb"), report(atoi(words[3]));
    } else if (count == 4 && !strcmp(words[1], "tell")) {
        move_weights(words[2], "rb"), telling = true;
        FOR(game, atoi(words[3])) tell_game();
    } else if (count == 2 && !strcmp(words[1], "tables")) {
#define TELL(name, shape) puts(#name " " #shape);
        printf("%d %d %zu\n", WIDE, NARROW, sizeof judge.weights / sizeof(float));
        TABLES(TELL)
        printf("\n%d %d %zu\n", BROAD, GUESSES, sizeof reader.weights / sizeof(float));
        SIGNS(TELL)
    } else return fputs("Usage: selfplay train|resume FILE ROUNDS RATE, test|tell FILE GAMES, or tables\n", stderr), 2;
    return 0;
}
