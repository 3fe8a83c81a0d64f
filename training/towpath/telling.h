// Games as lines of JSON in the real engine's notation, for the test that holds the two together.

static void tell_card(const char *before, int card) {
    if (card == DUCK) printf("%sD", before);
    else printf("%s%c%d", before, "AFHPT"[card / 10], card % 10 + 1);
}

static void tell_rules(const Rules *r) {
    const char *flag[] = {"false", "true"}, *goods[] = {"null", "\"A\"", "\"F\"", "\"H\"", "\"P\"", "\"T\""};
    printf("{\"rules\": {\"players\": %d, \"goal\": %d, \"hands\": %d, \"wharves\": %d, \"ducks\": %d, \"dusk\": %d, ",
        r->players, r->goal, r->hands, r->wharves, r->ducks, r->dusk);
    printf("\"prized\": %s, \"first_claim\": %s, \"wrap\": %s, \"open_hands\": %s}}\n",
        goods[r->prized + 1], flag[r->claims], flag[r->wrap], flag[r->open]);
}

static void tell_deal(const Table *t) {
    const char *kinds[] = {"set", "load", "run", "chain"};
    printf("{\"deck\": \"");
    FOR(i, t->stock_size) tell_card(" ", t->stock[t->stock_size - 1 - i]);
    printf("\", \"orders\": [");
    FOR(o, 3) FOR(i, t->orders[o].count)
        printf("%s%s %d", i ? " + " : o ? "\", \"" : "\"", kinds[t->orders[o].groups[i]->kind], t->orders[o].groups[i]->size);
    puts("\"]}");
}

static void tell_turn(const Table *t, int wharf, const Ending *e, const float *odds) {
    printf("{\"seat\": %d, \"odds\": [%f, %f], \"moves\": [\"", t->to_move, odds[0], odds[1]);
    printf(wharf < 0 ? "draw" : "take %d", wharf);
    if (e->order >= 0) {
        printf("\", \"deliver %d", e->order);
        FOR(i, t->orders[e->order].count) FOR(p, t->orders[e->order].groups[i]->size)
            tell_card(p ? " " : i ? " / " : ": ", e->laid[i][p]);
    }
    FOR(i, e->added) {
        Pile pile = e->piles.at[e->adds[i].pile];
        tell_card("\", \"add ", e->adds[i].card);
        printf(" %d.%d%s", pile.seat, pile.place, pile.kind < RUN ? "" : e->adds[i].low ? " low" : " high");
    }
    if (e->discard >= 0) tell_card("\", \"discard ", e->discard), printf(" %d", e->wharf);
    puts("\"]}");
}

static void tell_miles(const Table *t) {
    FOR(s, t->rules.players) printf("%s%d", s ? ", " : "{\"miles\": [", t->seats[s].miles);
    puts("]}");
}
