"""The page as Chromium shows it."""

import pytest

from tests.command import certify
from tests.harness.reports.browser import chromium, show
from tests.harness.reports.runs import SPELLED, clustered, everything, many_failures, noise, written
from tilecert.harness.reports.html import MOST_FAILURES, write_html

pytestmark = pytest.mark.tools

OPEN_ALL = "document.querySelectorAll('details').forEach(its => its.open = true)"
# The contrast ratio of WCAG 2, for each element with text of its own, against the nearest background.
FAINT_TEXT = """
const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(c => c / 255)
    .map(c => c <= .04045 ? c / 12.92 : ((c + .055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [.2126, .7152, .0722][i], .05);
const ground = its => {
    const colour = getComputedStyle(its).backgroundColor;
    return colour == 'rgba(0, 0, 0, 0)' ? ground(its.parentElement) : colour;
};
const ratios = [...document.body.querySelectorAll('*')]
    .filter(its => [...its.childNodes].some(node => node.nodeType == 3 && node.data.trim()))
    .map(its => [its.outerHTML, light(getComputedStyle(its).color) / light(ground(its))]);
return [light(ground(document.body)), ratios.filter(([, r]) => Math.max(r, 1 / r) < 4.5), ratios.length];
"""


@pytest.fixture(scope="module")
def driver():
    with chromium() as driver:
        yield driver


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    path = tmp_path_factory.mktemp("full") / "page.html"
    path.write_bytes(written(write_html, *everything()))
    return path


def find(driver, selector):
    return driver.find_elements("css selector", selector)


def test_a_wrong_backend_from_the_command_to_the_picture(driver, tmp_path):
    _, report = certify(
        tmp_path,
        *("tilecert.adapters.catalogue:Faulty", "-O", "fault=e4m3-nan-is-480", "-j", 1),
        *("-k", "matmul/pairs/TMATMUL/BF16-E4M3", "--html", tmp_path / "page.html"),
    )
    show(driver, tmp_path / "page.html")
    assert find(driver, "#verdict .word")[0].text == "Failed"
    (cell,) = find(driver, "[data-map='matmul/TMATMUL'] td")
    assert cell.text == f"✕{report['counts']['failed']}"
    shown = find(driver, ".failure")[0]
    (failure,) = (its for its in report["failures"] if its["id"] == find(shown, "code")[0].text)
    assert find(shown, ".message")[0].text == failure["message"]
    assert find(shown, ".command")[0].text == failure["rerun"]
    painted = driver.execute_script(
        """const path = arguments[0], box = path.ownerSVGElement.viewBox.baseVal;
        const row = y => Array.from({length: box.width},
            (_, x) => path.isPointInStroke(new DOMPoint(x + .5, y + .5)) ? 'x' : '.').join('');
        return Array.from({length: box.height}, (_, y) => row(y));""",
        find(shown, ".picture .wrong")[0],
    )
    assert painted == failure["picture"]


def test_hostile_text_is_shown_and_nothing_runs_or_is_fetched(driver, hostile_run):
    driver.get_log("browser")
    show(driver, hostile_run / "page.html")
    assert find(driver, "h1")[0].text == f"identity {SPELLED}"
    assert f"exception {SPELLED}" in find(driver, ".message")[0].text
    assert r"reason </table><script>\x1b" in find(driver, "#known")[0].text
    assert driver.title.startswith("Failed: identity </title>")
    assert find(driver, "script, img, u, #in") == []
    assert driver.execute_script("return performance.getEntriesByType('resource')") == []
    assert driver.get_log("browser") == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_enough_contrast(driver, full, scheme):
    show(driver, full, scheme=scheme)
    driver.execute_script(OPEN_ALL)
    ground, faint, checked = driver.execute_script(FAINT_TEXT)
    assert (ground > 0.5) == (scheme == "light")
    assert checked > 200
    assert faint == []


def test_a_narrow_screen_never_scrolls_sideways(driver, full, hostile_run):
    for path in (full, hostile_run / "page.html"):
        show(driver, path, width=320)
        driver.execute_script(OPEN_ALL)
        assert driver.execute_script("const root = document.documentElement; return root.scrollWidth") <= 320


@pytest.mark.parametrize("width", [1200, 768])
def test_the_counts_fit_a_laptop_and_each_cluster_draws_its_example(driver, full, width):
    show(driver, full, width=width)
    (counts,) = find(driver, "#counts .scroll")
    assert counts.get_property("scrollWidth") <= counts.get_property("clientWidth")
    assert [picture.is_displayed() for picture in find(driver, ".clusters .picture")] == [True, True]


def test_the_keyboard_and_a_screen_reader_reach_a_map_and_a_picture(driver, full):
    show(driver, full)
    (grid,) = find(driver, "[data-map='legality/TGEMV']")
    assert not find(grid, "table")[0].is_displayed()
    find(grid, "summary")[0].send_keys("\n")
    assert [cell.text for cell in find(grid, "td")] == ["✓", "✓", "✕1", "○"]
    assert [(its.aria_role, its.accessible_name) for its in find(grid, "th")[-2:]] == [
        ("columnheader", "HF32"),
        ("rowheader", "FP64"),
    ]
    assert "3 wrong, in rows 0 to 1" in find(driver, ".picture")[0].accessible_name
    for link in find(driver, "a"):
        (target,) = find(driver, link.get_dom_attribute("href"))
        assert target.is_displayed()


def test_100000_failures_make_a_small_page(driver, tmp_path):
    results, path = many_failures(100_000, kinds=12, pictures=[noise(16, 16)]), tmp_path / "page.html"
    path.write_bytes(written(write_html, clustered(results), results.failures()))
    show(driver, path)
    assert path.stat().st_size < 1_500_000
    assert len(find(driver, ".failure .picture")) == MOST_FAILURES
    assert "leaves out 99,880. The JSON report has them all." in find(driver, "#failures-shown")[0].text
