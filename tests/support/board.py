"""Helpers that play Eureka in a page, as a person would."""

import re

from playwright.sync_api import expect

from tests.support.browser import settled, start_game


def deal(page, words, dice=(), seats=("human",), **options):
    """Open a game with these words and first rolls. Only one person may sit at it. Returns its id."""
    chosen = {"seed": 1, "words": list(words), "dice": [list(roll) for roll in dice]}
    return start_game(page, "eureka", list(seats), {**chosen, **options})


def mode(page):
    """What the table waits for: play, typed, aloud, confirm, next or over."""
    settled(page)
    return page.locator(".eu").get_attribute("data-mode")


def window(page, number):
    return page.locator(f".eu-window[data-window='{number}']")


def letters(page):
    """What the windows show, with ? for a closed one, . for a blank and _ for a space."""
    return page.evaluate("""() => [...document.querySelectorAll('.eu-window')].map(window =>
        ['closed', 'offered'].includes(window.dataset.state) ? '?' :
        [...window.querySelector('.eu-letters').childNodes]
            .map(part => part.textContent || '_').join('') || '.'
    ).join('')""")


def banks(page):
    return [int(text.replace("−", "-")) for text in page.locator(".eu-bank").all_text_contents()]


def action(page, name):
    return page.locator(".eu-actions").get_by_role("button", name=name, exact=True)


def moved(page, act):
    """Do something that makes a move, and wait until it and any replies have been shown."""
    before = settled(page)
    act()
    expect(page.locator(".game")).not_to_have_attribute("data-version", str(before))
    settled(page)


def press(page, name):
    """Press a button that makes a move: Pass, Next word, Yes or No."""
    moved(page, action(page, name).click)


def open_window(page, number):
    moved(page, window(page, number).click)


def guess(page, text):
    settled(page)
    action(page, "Guess").click()
    page.get_by_label("Your guess").fill(text)
    press(page, "Guess")


def guess_aloud(page, right):
    settled(page)
    action(page, "Guess aloud").click()
    press(page, "Show the answer")
    press(page, "Yes" if right else "No")


def my_move(page):
    """Whether this device has something to do."""
    return mode(page) != "over" and page.locator(".eu-actions button:enabled").count() > 0


def take_turn(page):
    """Do one thing that brings the end nearer: open a word's first window, guess wrong, or go on."""
    if mode(page) == "next":
        return press(page, "Next word")
    safe = page.locator(".eu-choice:not(.eu-risky)")
    if not re.search(r"[^?]", letters(page)) and safe.count():
        return moved(page, safe.first.click)
    return guess(page, "zzzz") if action(page, "Guess").count() else guess_aloud(page, right=False)


def play_to_end(*pages):
    """Play until the game is over. Give one page for each device at the table."""
    for _ in range(200):
        newest = max(map(settled, pages))
        for page in pages:
            expect(page.locator(".game")).to_have_attribute("data-version", str(newest))
        if mode(pages[0]) == "over":
            return
        take_turn(next(page for page in pages if my_move(page)))
    raise AssertionError("The game did not end.")


def says(page):
    """The words in the middle of the table."""
    return page.locator(".eu-says")
