"""Helpers that play Peasouper in a page, as a person would."""

from playwright.sync_api import expect

from tests.support.browser import change_settings, press, settled, start_game

TRAY = ["bow", "stern", "spot", "hail"]
#: What must be in sight, inside these bounds, with nothing on top of it.
HIDDEN = """([selector, top, bottom]) => [...document.querySelectorAll(selector)].filter(each => {
    const { left, right, y, height } = each.getBoundingClientRect();
    const inside = left >= 0 && right <= innerWidth && y >= top && y + height <= bottom && height > 0;
    const covered = [0.2, 0.8].some(down =>
        !each.contains(document.elementFromPoint((left + right) / 2, y + height * down)));
    return !inside || covered;
}).map(each => each.ariaLabel ?? each.textContent)"""


def deal(page, words, dice=(TRAY,), seats=("human",), **options):
    """Open a game with these words and first trays. Only one person may sit at it. Returns its id."""
    chosen = {"seed": 1, "dice": [list(tray) for tray in dice], **({"words": list(words)} if words else {})}
    return start_game(page, "peasouper", list(seats), {**chosen, **options})


def stage(page):
    """What the table waits for: play, guess, confirm, next or over."""
    settled(page)
    return page.locator(".words-table").get_attribute("data-stage")


def tiles(page):
    """What the sign shows, with ? for fog and * for a fogged vowel."""
    return page.evaluate("""() => [...document.querySelectorAll('.pea-tile')].map(tile =>
        tile.firstChild.textContent || (tile.querySelector('.pea-vowel').hidden ? '?' : '*')
    ).join('')""")


def tray(page):
    """The four dice, with "" for a used one."""
    return page.locator(".pea-slot").evaluate_all("slots => slots.map(slot => slot.dataset.face)")


def note(page):
    return page.locator(".words-note")


def box(page):
    return page.locator(".words-entry input")


def moved(page, act):
    """Do something that makes a move, and wait until it and any replies have been shown."""
    before = settled(page)
    act()
    expect(page.locator(".game")).not_to_have_attribute("data-version", str(before))
    settled(page)


def make(page, name):
    """Press a button that makes a move, such as Pass or Next word."""
    moved(page, lambda: press(page, name))


def use(page, face, target=None):
    """Tap a die. A Lamp takes a tile's place and a Hail a letter, or else the first on offer."""
    settled(page)
    die = page.locator(f".pea-slot[data-face={face}]").first
    if face not in ("spot", "hail"):
        return moved(page, die.click)
    die.click()
    if face == "spot":
        choice = (
            page.locator(".pea-tile:enabled").first
            if target is None
            else page.locator(".pea-tile").nth(target)
        )
    else:
        choice = page.locator(".pea-letters button:enabled", has_text=target).first
    return moved(page, choice.click)


def call_word(page, text):
    settled(page)
    box(page).fill(text)
    make(page, "Call")


def give_up(page):
    settled(page)
    press(page, "Give up")
    make(page, "Give up")


def my_move(page):
    """Whether this device has something to do."""
    usable = (
        ".pea-slot[aria-disabled=false]:visible, .words-entry .primary:visible, .pea-resting .primary:enabled"
    )
    return stage(page) != "over" and page.locator(usable).count() > 0


def take_turn(page):
    """Do one thing that brings the end nearer: use a die, call a clear word, pass, give up, or go on."""
    now = stage(page)
    if now == "next":
        return make(page, "Next word")
    if not set(tiles(page)) & set("?*"):
        return call_word(page, tiles(page))
    if now == "guess":
        return make(page, "Pass")
    if "" in tray(page) and page.get_by_role("button", name="Give up").is_visible():
        return give_up(page)
    return use(page, next(face for face in tray(page) if face))


def play_to_end(*pages):
    """Play until the game is over. Give one page for each device at the table."""
    for _ in range(400):
        newest = max(map(settled, pages))
        for page in pages:
            expect(page.locator(".game")).to_have_attribute("data-version", str(newest))
        if stage(pages[0]) == "over":
            return
        take_turn(next(page for page in pages if my_move(page)))
    raise AssertionError("The game did not end.")


def lay_out(page, size, text):
    page.set_viewport_size(size)
    change_settings(page, text=text)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def raise_keyboard(page, height, scrolled=0):
    """Cover all but ``height`` pixels as a phone's keyboard does: only the visual viewport changes."""
    page.get_by_label("Your guess").focus()
    script = """([height, offsetTop]) => {
        for (const [name, value] of Object.entries({ height, offsetTop })) {
            Object.defineProperty(visualViewport, name, { value, configurable: true });
        }
        visualViewport.dispatchEvent(new Event('resize'));
        return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    }"""
    page.evaluate(script, [height, scrolled])
