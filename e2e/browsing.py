"""What every browser test needs: waiting for the app, checking it with axe-core, and watching."""

from functools import cache
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage, Page, Request

from spieltisch.site.npm import node_modules

PATIENCE_MS = 90_000
POLL_MS = 50


def wait_ready(page: Page) -> None:
    """Wait until Python takes input; if the start fails, say why."""
    page.wait_for_selector(
        "html[data-ready], html[data-broken]", state="attached", timeout=PATIENCE_MS
    )
    if page.locator("html[data-ready]").count() == 0:
        raise AssertionError(f"The start failed: {page.locator('#boot-error').text_content()}")


def wait_offline_ready(page: Page) -> None:
    """Wait until the service worker has every file. The page needs `service_worker=True`."""
    page.wait_for_selector("html[data-offline-ready]", state="attached", timeout=PATIENCE_MS)


def wait_until(page: Page, expression: str) -> None:
    """Wait for a JavaScript expression to be true. The CSP forbids `page.wait_for_function`."""
    for _ in range(PATIENCE_MS // POLL_MS):
        if page.evaluate(f"async () => Boolean(await ({expression}))"):
            return
        page.wait_for_timeout(POLL_MS)
    raise AssertionError(f"Never true: {expression}")


def run_python(page: Page, code: str) -> Any:
    """Run code, which may await, in the page's own Python; gives its last expression's value."""
    return page.evaluate(
        """async (code) => {
            const { loadPyodide } = await import(document.querySelector("script[type=module]").src);
            return (await loadPyodide()).runPythonAsync(code);
        }""",
        code,
    )


def forget_http_cache(page: Page) -> None:
    """Empty the HTTP cache, so that with the server stopped only the service worker can answer."""
    session = page.context.new_cdp_session(page)
    session.send("Network.clearBrowserCache")
    session.detach()


def axe(page: Page) -> list[str]:
    """Fail unless axe-core finds nothing on the page; returns its findings, so none."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    # Without `preload`, axe would fetch the stylesheet a second time.
    violations = page.evaluate("axe.run({preload: false}).then(result => result.violations)")
    findings = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    if findings:
        raise AssertionError("axe-core found:\n" + "\n".join(findings))
    return findings


@cache
def _axe_source() -> str:
    return (node_modules() / "axe-core" / "axe.min.js").read_text("utf-8") + "\n;undefined"


def watch(context: BrowserContext, site_url: str, faults: list[str]) -> None:
    """Note every uncaught error, Python traceback, CSP violation and request to another site."""

    def on_console(message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            faults.append(f"CSP: {message.text}")
        elif "Traceback (most recent call last)" in message.text:
            faults.append(f"Python: {message.text}")

    def on_request(request: Request) -> None:
        if not request.url.startswith((site_url, "data:", "blob:", "about:")):
            faults.append(f"Request outside the site: {request.url}")

    context.on("weberror", lambda event: faults.append(f"Uncaught: {event.error}"))
    context.on("console", on_console)
    context.on("request", on_request)
    # A blocked eval that a script catches is not logged, but it does raise this event.
    context.add_init_script(
        """addEventListener("securitypolicyviolation", (event) => console.error(
            `Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`))"""
    )
