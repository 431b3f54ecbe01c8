"""`plainword init`."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from plainword.cli import check
from plainword.cli.pages import Page, Pages
from plainword.cli.recipes import recipe_for
from plainword.cli.terminal import CLEAN, FAILED, complain, printable
from plainword.errors import PlainwordError, SettingsError
from plainword.project.baseline.file import Baseline, Strictness, write_baseline
from plainword.project.discovery import Discovery
from plainword.project.reading import read_text
from plainword.project.starting import IDEAS, SettingLine, keys_set_in, starting_lines, with_lines
from plainword.settings import ALL_RULES, Settings
from plainword.standards import STYLES
from plainword.storage.atomic import write_atomically
from plainword.text.lines import Lines

_SETTINGS = "plainword.toml"
_BASELINE = "plainword-baseline.json"
_PAGES_SAMPLED = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), metavar="FOLDER", help="default: this one"
    )
    parser.add_argument(
        "--style", type=str.lower, choices=STYLES, help="default: as most of your pages spell"
    )


def run(options: argparse.Namespace) -> int:
    """Add only what is missing, so that it is safe to run again."""
    if not os.path.isdir(options.folder):  # noqa: PTH112
        raise PlainwordError(f"{options.folder}: there is no such folder")
    found = Discovery().settings_file_of(options.folder / _SETTINGS)
    file = _from_here(found) if found else options.folder / _SETTINGS
    # Faulty settings stop the run here, before anything is written.
    pages = Pages(_options("--", str(file.parent)))
    before = pages.settings_for(file)
    if not found and replace(before, allow=()) != Settings():
        complain(f"your own settings no longer apply here; copy any to {file}", "warning")
    _complete_settings(file, pages, options.style)
    status = _record_baseline(file, before, has_pages=bool(pages.all))
    if status == CLEAN:
        print(f"\n{recipe_for(file.parent)}")
    return status


def _from_here(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(os.path.relpath(path))
    except ValueError:  # It is on another drive.
        return Path(path)


def _options(*arguments: str) -> argparse.Namespace:
    """Those of a run of `check`."""
    parser = argparse.ArgumentParser()
    check.add_arguments(parser)
    return parser.parse_args(arguments)


def _complete_settings(file: Path, pages: Pages, style: str | None) -> None:
    is_new = not os.path.lexists(file)
    lines = Lines("" if is_new else read_text(file))
    present, name = keys_set_in(lines.unified), printable(file.as_posix())
    own = pages.settings_for(file).style
    if style and "style" in present and own != style:
        complain(f'{name} keeps its style "{own}"; change it there', "warning")
    wanted = starting_lines(style or own or _style_of(pages.all), _BASELINE)
    missing = [line for line in wanted if line.key not in present]
    if not missing:
        print(f"Kept {name} as it is.")
        return
    try:
        text = with_lines(lines.unified, missing) + f"\n{IDEAS}" * is_new
    except SettingsError as error:
        raise SettingsError(f"{name}: {error}") from error
    write_atomically(Path(os.path.realpath(file)), text.replace("\n", lines.line_end).encode())
    print(f"{'Wrote' if is_new else 'Added to'} {name}: {', '.join(map(_said, missing))}.")


def _said(line: SettingLine) -> str:
    return f"{line.key} = {line.value}" if line.key == "style" else line.key


def _style_of(pages: list[Page]) -> str:
    """`nhs` unless most pages spell as Americans do."""
    british_lead = 0
    for page in pages[:: len(pages) // _PAGES_SAMPLED + 1]:
        try:
            survey, _ = page.survey(page.read())
        except PlainwordError:
            continue
        british_lead += sum(word.dialect for a in survey.analyses for word in a.words.records)
    return "us" if british_lead < 0 else "nhs"


def _record_baseline(file: Path, before: Settings, *, has_pages: bool) -> int:
    """One that exists gains only the rules that are newly on, so new jargon still fails."""
    settings = Discovery().settings_for(file)
    if not settings.baseline:
        return CLEAN
    baseline = _from_here(settings.baseline)
    flags = ["--write-baseline", str(baseline), "--exit-zero"]
    if not has_pages:
        if not os.path.lexists(baseline):
            write_baseline(baseline, Baseline(Strictness(str(settings.model), settings.level), {}))
        return CLEAN
    if os.path.lexists(baseline):
        if not (new := [rule for rule in ALL_RULES if settings.runs(rule) > before.runs(rule)]):
            print(f"Kept {printable(baseline.as_posix())} as it is.")
            return CLEAN
        flags += ["--select", ",".join(new)]
    status = check.run(_options(*flags, "--", str(file.parent)))
    if status == FAILED:
        complain("mend or exclude what could not be read, and run plainword init again")
    return status
