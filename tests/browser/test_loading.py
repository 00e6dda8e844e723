"""Reaching the first frame: progress, failures, old browsers, a sub-path, offline, an update."""

import shutil

import pytest

from retroplay.host.web.site.build import copy_site
from tests.support.browser import Tab, static_host

NO_WEBGL2 = "HTMLCanvasElement.prototype.getContext = () => null"


def halted(tab, url):
    tab.page.goto(url)
    tab.page.locator("#progress[hidden]").wait_for(state="attached")
    return tab.page.inner_text("#status")


@pytest.mark.parametrize(
    ("script", "lack"), [(NO_WEBGL2, "WebGL2"), ("delete window.WebAssembly", "WebAssembly")]
)
def test_an_old_browser_is_told_what_it_lacks(profile, url, script, lack):
    context = profile()
    context.add_init_script(script)
    assert f"needs {lack}" in halted(Tab(context), url)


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


def test_it_loads_from_a_sub_path_takes_an_update_and_then_needs_no_network(
    profile, site, tmp_path
):
    folder = tmp_path / "games" / "old ones"
    context = profile(service_workers="allow")
    asked = []
    copy_site(site, folder)
    app = next(folder.glob("app-*")).name
    context.on("request", lambda request: asked.append(request.url))
    with static_host(tmp_path) as host:
        tab = Tab(context, f"{host}/games/old%20ones/?game=tiles&loader=off")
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
