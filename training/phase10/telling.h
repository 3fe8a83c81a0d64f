// Games as lines of JSON, for the test that replays them on the real engine.

static void tell_card(int card) { card < WILD ? printf(" %c%d", "RBYG"[card / RANKS], card % RANKS + 1) : printf(" %c", "WS"[card - WILD]); }

static void tell_rules(const Rules *r) {
    printf("{\"rules\": {\"players\": %d, \"skips\": \"%s\", ", r->players, (char *[]){"once", "again", "next"}[r->skips]);
    if (r->hands) printf("\"hands\": %d, ", r->hands);
    FOR(p, r->count) FOR(g, r->phases[p].count) {
        Group group = r->phases[p].groups[g];
        printf("%s%s %d", g ? " + " : p ? "\", \"" : "\"phase_list\": [\"", (char *[]){"set", "run", "color", "color_run", "parity"}[group.kind], group.size);
    }
    puts("\"]}}");
}

static void tell_deal(const Table *t) {
    printf("{\"deck\": \"");
    FOR(i, DECK) tell_card(t->stock[DECK - 1 - i]);
    puts("\"}");
}

static void tell_hit(const Table *t, const Play *play, int i) {
    int pile = play->puts[i].pile, owner = t->to_move, first = t->piles.count;
    FOR(s, t->rules.players) if (t->seats[s].down && pile >= t->seats[s].first_pile && pile < t->seats[s].first_pile + phase_of(t, &t->seats[s])->count)
        owner = s, first = t->seats[s].first_pile;
    // A rank on the low side of a run is below all that the run held before, and so below its first card of this turn.
    int within = pile < t->piles.count ? t->piles.at[pile].low : -1;
    FOR(earlier, i) if (within < 0 && play->puts[earlier].pile == pile) within = play->puts[earlier].rank;
    printf(", \"hit"), tell_card(play->puts[i].card);
    printf(" %d.%d%s\"", owner, pile - first, !is_run(play->piles.at[pile].kind) ? "" : play->puts[i].rank < within ? " low" : " high");
}

// `odds` are those that the learner saw in a draw and in the turn's end. A plain player has none.
static void tell_turn(const Table *t, bool took, const Choice *ending, const float *odds) {
    const Seat *me = &t->seats[t->to_move];
    const Play *play = &ending->play;
    printf("{\"seat\": %d, ", t->to_move);
    if (odds) printf("\"values\": [%f, %f], ", odds[0] / SLOPE, odds[1] / SLOPE);
    printf("\"moves\": [\"%s\"", took ? "take" : "draw");
    int laid = play->down && !me->down ? phase_of(t, me)->size : 0;
    FOR(i, laid) printf(!i ? ", \"lay" : play->puts[i].pile != play->puts[i - 1].pile ? " /" : ""), tell_card(play->puts[i].card);
    if (laid) printf("\"");
    for (int i = laid; i < play->count; i++) tell_hit(t, play, i);
    if (ending->skipped >= 0) printf(", \"skip %d\"", ending->skipped);
    else if (ending->card != NO_CARD) printf(", \"discard"), tell_card(ending->card), printf("\"");
    puts("]}");
}

static void tell_scores(const Table *t) {
    FOR(s, t->rules.players) printf("%s%d", s ? ", " : "{\"scores\": [", t->seats[s].score);
    puts("]}");
}
