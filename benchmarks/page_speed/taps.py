"""Playing at the table: the time from a tap to its painted answer, and long sessions."""

from random import Random

from playwright.sync_api import BrowserContext, Page

from benchmarks.page_speed.visits import load, memory
from e2e.playing import seeded

OFFERED = """#sheet [data-focus], #sheet button.lit,
    #screen:not([inert]) :is(.table button.lit, #actions [data-focus], #actions [data-tap=move])"""

# From the finger's lifting to the first task after the frame that shows the answer.
TAP_TIMER = """addEventListener("click", (event) => {
    window.answered = new Promise(resolve => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - event.timeStamp);
        port2.postMessage(null);
    }));
}, true)"""

# Waits, as a person would, until something is offered and nothing moves any more.
NEXT_SPOT = """async ([selector, luck]) => {
    const moving = (animation) => animation.playState === "running"
        && animation.effect.getComputedTiming().endTime < Infinity;
    for (let tries = 0; tries < 3000; tries++) {
        document.getAnimations().filter(moving).forEach(animation => animation.finish());
        await new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const all = document.querySelectorAll(selector);
        if (!all.length || !document.getElementById("shield").hidden) continue;
        const box = all[Math.floor(luck * all.length)].getBoundingClientRect();
        window.answered = null;
        return [box.x + box.width / 2, box.y + box.height / 2];
    }
    throw new Error("nothing to tap");
}"""

# Plays on, rematch after rematch, until so many more moves have been saved.
PLAY_ON = """async ([selector, moves]) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        moves -= key.includes(":running:");
        setItem.call(this, key, text);
    };
    const luck = () => crypto.getRandomValues(new Uint16Array(1))[0] / 65536;
    for (let tries = moves * 50; moves > 0; tries--) {
        if (!tries) throw new Error("the taps make no moves");
        const all = document.querySelectorAll(selector);
        const tap = new MouseEvent("click", {bubbles: true, detail: 1});
        all[Math.floor(luck() * all.length)]?.dispatchEvent(tap);
        await new Promise(resolve => setTimeout(resolve));
    }
    Storage.prototype.setItem = setItem;
}"""

# The least that a tap can do. Its time is the browser's and the method's own.
ONE_BUTTON = """<meta name="viewport" content="width=device-width"><div id="shield" hidden></div>
    <div id="sheet"><button data-focus onclick="this.textContent++">0</button></div>"""


def open_one_button(context: BrowserContext) -> Page:
    page = context.new_page()
    page.set_content(ONE_BUTTON)
    page.evaluate(TAP_TIMER)
    return page


def open_table(context: BrowserContext, url: str, hurry: int) -> Page:
    """A table with seeded dice, whose pauses are `hurry` times shorter.

    The wait before the pointing hand comes is longer than any pause, and stays as it is.
    """
    page = context.new_page()
    page.add_init_script(seeded(1))
    page.add_init_script(TAP_TIMER)
    load(page, url)
    page.evaluate(
        """hurry => {
            const wait = setTimeout;
            window.setTimeout = (action, delay, ...more) =>
                wait(action, delay < 7000 ? delay / hurry : delay, ...more);
        }""",
        hurry,
    )
    page.wait_for_selector("#table")
    return page


def time_taps(pages: list[Page], throttle: int, count: int) -> list[list[float]]:
    """Make the same taps on each page in turn; each page's times in milliseconds."""
    rng, times = Random(throttle), [[] for _ in pages]
    sessions = [page.context.new_cdp_session(page) for page in pages]
    for _ in range(count):
        luck = rng.random()
        for page, session, own in rng.sample(
            list(zip(pages, sessions, times, strict=True)), len(pages)
        ):
            page.bring_to_front()  # a tab behind gets one frame a second
            spot = page.evaluate(NEXT_SPOT, [OFFERED, luck])
            # Only for the tap: a throttled page keeps a core busy even when it is idle.
            session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            page.touchscreen.tap(*spot)
            if (taken := page.evaluate("answered")) is not None:
                own.append(taken)
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times


def memory_while_playing(page: Page, marks: list[int]) -> list[int]:
    """Bytes in use after each of these numbers of moves."""
    sizes, played = [], 0
    for mark in marks:
        # Behind another tab few frames are painted, so the moves go several times faster.
        with page.context.new_page():
            page.evaluate(PLAY_ON, [OFFERED, mark - played])
        page.bring_to_front()
        sizes.append(memory(page))
        played = mark
    return sizes
