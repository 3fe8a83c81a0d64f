"""Helpers that play Portholes in a page, as a person would."""

from tests.support.browser import settled, start_game
from tests.support.signboard import make, moved


def deal(page, words, dice):
    """Open a game for one, with these words and first rolls."""
    start_game(page, "eureka", ["human"], {"seed": 1, "words": words, "dice": dice})


def stage(page):
    """What the table waits for: play, confirm, next or over."""
    settled(page)
    return page.locator(".words-table").get_attribute("data-stage")


def window(page, number):
    return page.locator(f".eu-window[data-window='{number}']")


def letters(page):
    """What the windows show, with ? for a closed one, . for a blank and _ for a space."""
    return page.evaluate("""() => [...document.querySelectorAll('.eu-window .eu-ring')].map(ring =>
        ring.dataset.shows === 'shutter' ? '?' :
        [...ring.querySelector('.eu-letters').childNodes].map(part => part.textContent || '_').join('') || '.'
    ).join('')""")


def prices(page):
    """The tag under each window that has one."""
    tags = page.locator(".eu-price").all_text_contents()
    return {(place + 1) % 10: tag for place, tag in enumerate(tags) if tag}


def dice(page):
    return page.locator(".eu-dice .eu-die").evaluate_all("dice => dice.map(die => die.ariaLabel)")


def banks(page):
    return [int(text.replace("−", "-")) for text in page.locator(".eu-bank").all_text_contents()]


def note(page):
    return page.locator(".words-note")


def open_window(page, number):
    moved(page, window(page, number).click)


def guess(page, text):
    settled(page)
    page.get_by_label("Your guess").fill(text)
    make(page, "Guess")


def lose_by_guessing(page):
    guess(page, "zzz")
    while stage(page) == "next":
        make(page, "Next word")
        guess(page, "zzz")
