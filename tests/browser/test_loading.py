"""Reaching the first frame: progress, failures, old browsers, a sub-path, offline, an update."""

import shutil
from io import BytesIO

import pytest
from PIL import Image

from retroplay.host.web.site.build import copy_site
from tests.support.browser import Tab, static_host

NO_WEBGL2 = "HTMLCanvasElement.prototype.getContext = () => null"


def halted(tab, url):
    tab.page.goto(url)
    tab.page.locator("#progress[hidden]").wait_for(state="attached")
    return tab.page.inner_text("#status")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (NO_WEBGL2, "needs WebGL2"),
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "Safari 16.5, Chrome 112 or Firefox 117"),
        ("delete window.DecompressionStream", "Safari 16.5, Chrome 112 or Firefox 117"),
    ],
)
def test_an_old_browser_is_told_what_it_lacks_before_any_download(profile, url, script, words):
    context = profile()
    asked = []
    context.add_init_script(script)
    context.on("request", lambda request: asked.append(request.url))
    assert words in halted(Tab(context), url)
    assert not [address for address in asked if "runtime-" in address]


@pytest.mark.parametrize("name", ["style.css", "main.js", "pyodide.js", "retroplay.pack"])
def test_a_file_that_fails_leaves_a_message_that_stays(profile, url, name):
    tab = Tab(profile())
    tab.page.route(f"**/{name}", lambda route: route.fulfill(status=503))
    halted(tab, url)
    tab.page.wait_for_load_state("networkidle")
    assert tab.page.inner_text("#status").startswith("The download failed")
    assert tab.page.get_by_role("button", name="Try again").is_visible()


def test_webassembly_out_of_memory_is_a_message(profile, url):
    context = profile()
    context.add_init_script(
        "WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError('Out of memory'))"
    )
    assert "could not start Python: Out of memory" in halted(Tab(context), url)


@pytest.mark.slow
def test_the_graphics_are_reset_during_the_download(profile, url):
    tab = Tab(profile())
    held = []
    tab.page.route("**/python.pack", lambda route: held.append(route))
    tab.page.goto(url)
    tab.page.wait_for_function("() => document.querySelector('progress').value > 0.3")
    tab.page.evaluate("""() => {
      const gl = document.querySelector("canvas").getContext("webgl2");
      window.graphics = gl.getExtension("WEBGL_lose_context");
      graphics.loseContext();
    }""")
    held[0].continue_()
    tab.page.get_by_text("has reset its graphics").wait_for()
    tab.page.evaluate("graphics.restoreContext()")
    tab.page.locator("#player").wait_for()
    tab.frames(2)
    assert len(Image.open(BytesIO(tab.page.screenshot())).getcolors(1 << 24)) > 100


def test_a_failed_download_is_tried_again_and_text_from_the_address_stays_text(profile, url):
    tab = Tab(profile())
    held = []
    tab.page.route("**/python.pack", lambda route: held.append(route))
    tab.page.goto(f"{url}?game=<img src=x>")
    tab.page.wait_for_function("() => document.querySelector('progress').value > 0.3")
    assert tab.page.eval_on_selector("#splash img", "image => image.naturalWidth") > 0
    assert tab.page.eval_on_selector("progress", "bar => bar.value") < 0.8, (
        "a third has yet to arrive"
    )
    held[0].abort()
    tab.page.get_by_text("The download failed").wait_for()
    tab.page.unroute("**/python.pack")
    tab.page.get_by_role("button", name="Try again").click()
    tab.page.get_by_role("button", name="Open the launcher").wait_for()
    assert "'<img src=x>'" in tab.page.inner_text("#status")
    assert tab.page.locator("img").count() == 1


def test_it_loads_from_a_host_with_no_index_takes_an_update_and_then_needs_no_network(
    profile, site, tmp_path
):
    folder = tmp_path / "games" / "old ones"
    context = profile(service_workers="allow")
    asked = []
    copy_site(site, folder)
    app = next(folder.glob("app-*")).name
    context.on("request", lambda request: asked.append(request.url))
    with static_host(tmp_path, has_index=False) as host:
        tab = Tab(context, f"{host}/games/old%20ones/index.html?game=tiles&loader=off")
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
        assert all(each.startswith(f"{host}/games/old%20ones/") for each in asked), asked
        installability = context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
        assert {error["errorId"] for error in installability["installabilityErrors"]} <= {
            "in-incognito"
        }
        tab.run("session.start({}, 5)")
        tab.keys("Enter")
        before = tab.ask("[action.text for action in session.timeline.record().actions]")

        newer = "app-000000000000"
        shutil.move(folder / app, folder / newer)
        for name in ("index.html", "service-worker.js", "manifest.json"):
            (folder / name).write_text((folder / name).read_text().replace(app, newer))
        tab.reload()
        while [name[-len(newer) :] for name in tab.page.evaluate("caches.keys()")] != [newer]:
            tab.page.wait_for_timeout(100)
    context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload()
    assert tab.page.get_attribute("html", "data-app") == newer
    tab.click_on("Continue")
    assert tab.ask("[action.text for action in session.timeline.record().actions]") == before != []
