"""The team's files, working offline, updates and licences."""

import json
import re
import subprocess
import sys
from itertools import islice
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import expect

from scripts.web.driving import drop, paste, wait_for_lines
from scripts.web.programs import ROOT, WEB
from tests.office import line, pdf_file
from tests.programs import program
from tests.web.writer import marked

TEXT = "Take an analgesic for the oedema. Your care pathway starts with 5.0 mg."


def wait_until_it_is_kept(tab):
    tab.evaluate("navigator.serviceWorker.ready.then(() => null)")


def test_the_teams_files_apply_offline_too_and_changes_are_picked_up(visit, host):
    host.put("plainword.toml", 'style = "nhs"\nglossary = "words/ours.csv"\ndeep = true')
    host.put("plainword-dictionary.txt", "analgesic\n")
    host.put("words/ours.csv", "term,plain words\ncare pathway,care plan\n")
    tab = visit()
    paste(tab, TEXT)
    assert marked(tab) == ["oedema", "care pathway"]
    expect(tab.get_by_label("NHS guide")).to_be_checked()
    wait_until_it_is_kept(tab)

    host.is_down = True
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    tab.reload()
    assert marked(tab) == ["oedema", "care pathway"]
    drop(tab, "source.pdf", pdf_file([line(TEXT.replace("5.0", "50"))]), on="#source")
    expect(tab.locator("#source")).to_contain_text("50 mg")
    wait_for_lines(tab)
    assert "50 mg" in tab.locator(".differs-entry").text_content()
    expect(tab.get_by_role("alert")).to_be_empty()

    host.is_down = False
    host.put("plainword-dictionary.txt", "oedema\n")
    (host.folder / "plainword.toml").unlink()
    host.put("index.html", (host.folder / "index.html").read_text().replace(">Help<", ">Newer<"))
    tab.reload()
    assert marked(tab) == ["analgesic"]
    expect(tab.get_by_role("button", name="Newer")).to_be_visible()


def test_a_page_in_place_of_a_missing_file_is_not_read_and_a_fault_is_told(visit, host):
    host.has_a_page_for_everything = True
    host.put("glossary.csv", "term,plain words\ncare pathway,care plan\n")
    tab = visit()
    paste(tab, TEXT)
    assert marked(tab) == ["analgesic", "oedema", "care pathway"]
    expect(tab.get_by_role("alert")).to_be_empty()

    host.put("plainword.toml", '\nlevel = "hardest"')
    host.put(".plainword-dictionary.txt", "oedema")
    tab.reload()
    assert marked(tab) == ["analgesic", "care pathway"]
    expect(tab.get_by_role("alert")).to_contain_text("\nplainword.toml:2: ", use_inner_text=True)


def test_the_folder_gives_the_licence_of_all_that_it_holds(built):
    notices = (built / "licences.txt").read_text("utf-8")
    packages = json.loads((WEB / "package.json").read_text())["dependencies"]
    wheels = [row.split(" ")[0].replace("==", " ") for row in (WEB / "wheels.txt").open()][1:]
    named = [*(f"{name} {version}" for name, version in packages.items()), *wheels]
    terms = ["CC BY-SA 4.0", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "WordNet"]
    assert [each for each in (*named, *terms) if each.lower() not in notices.lower()] == []


def test_actionlint_accepts_the_recipe_for_github_pages(project):
    recipe = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/browser.md").read_text("utf-8"), re.S)[1]
    subprocess.run([program("actionlint"), project("page.yml", recipe)], check=True)


def test_the_command_builds_around_the_teams_files_and_serves_them(built, project):
    project("site/plainword.toml", "# Ours")
    stale = project("site/plainword-assets/page-older.js", "")
    command = [sys.executable, "-m", "scripts.web", "--output", stale.parents[1], "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", "".join(islice(server.stdout, 2)))[0]
            fetch = build_opener(ProxyHandler({})).open
            assert fetch(f"{address}plainword.toml").read() == b"# Ours"
            assert fetch(address).read() == (built / "index.html").read_bytes()
        finally:
            server.terminate()
    assert not stale.exists()
