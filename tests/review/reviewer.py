"""What a reviewer does in a report."""

import json
import re
from pathlib import Path


def line(tab, words):
    """The row in which the page says these words."""
    return tab.locator("tr[data-order]", has=tab.locator(".own", has_text=words))


def sign(tab, name="A. Reviewer", role="Pharmacist"):
    """Returns the name of the saved copy."""
    tab.get_by_label("Your name").fill(name)
    tab.get_by_label("Your role").fill(role)
    tab.get_by_label("Review date").fill("2026-03-02")
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Sign and save a copy").click()
    download.value.save_as(download.value.suggested_filename)
    return download.value.suggested_filename


def sign_without_a_browser(report, copy="signed.html", **answers):
    """Everything is ticked, unless `answers` says otherwise."""
    html = Path(report).read_text("utf-8")
    pages = json.loads(re.search('id="record">(.*?)</script>', html)[1])["pages"]
    ticks = [f"{page['anchor']}-{each[0]}" for page in pages for each in page["lines"]]
    own = {
        "ticks": ticks,
        "notes": {},
        "name": "A. Reviewer",
        "role": "Pharmacist",
        "date": "2026-03-02",
        "due": "",
        "signed": True,
        "saved": "2026-03-02T09:00:00.000Z",
    }
    filled = re.sub('(?<=id="answers">).*?(?=</script>)', lambda _: json.dumps(own | answers), html)
    Path(copy).write_text(filled, "utf-8")
