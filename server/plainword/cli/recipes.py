"""The CI recipes that `plainword init` prints. A test holds the manual's to them."""

import os
import shlex
from pathlib import Path

from plainword.project.gitignore import repository_of

GITHUB = """\
name: plainword
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "git+PLAINWORD_REPOSITORY@PLAINWORD_COMMIT"
      - run: plainword check --output-format github
      - run: plainword report --output plainword-report.html
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: plainword-report
          path: plainword-report.html
"""
GITLAB = """\
plainword:
  image: python:3.13
  script:
    - pip install "git+PLAINWORD_REPOSITORY@PLAINWORD_COMMIT"
    - plainword check --output-format gitlab > code-quality.json
  after_script:
    - plainword report --output plainword-report.html
  artifacts:
    when: always
    paths: [plainword-report.html]
    reports:
      codequality: code-quality.json
"""


def recipe_for(folder: Path) -> str:
    """GitLab's if the repository has a pipeline there, and else GitHub's."""
    project = Path(os.path.abspath(folder))  # noqa: PTH100
    root = repository_of(project) or project
    is_gitlab = os.path.isfile(root / ".gitlab-ci.yml")  # noqa: PTH113
    recipe = GITLAB if is_gitlab else GITHUB
    if project != root:
        path = shlex.quote(project.relative_to(root).as_posix())
        recipe = recipe.replace(" --output", f" {path} --output")
    return (
        "Commit the settings and the baseline. To check every change, put this in "
        f"{'.gitlab-ci.yml' if is_gitlab else '.github/workflows/plainword.yml'},\n"
        "with the address of your clone of plainword and one of its commits filled in:\n\n"
        f"{recipe.rstrip()}"
    )
