import json

import pytest

from tests.systems import make_link

JARGON = "Call us if you get dyspnoea.\n"


def paths_in(output):
    return [finding["path"] for finding in json.loads(output)]


def test_exit_status(run, project):
    project("page.md", JARGON)
    assert run("check")[0] == 1
    assert run("check", "--exit-zero")[0] == 0
    project("page.md", "")
    assert run("check") == (0, "Nothing to report in 1 file.\n", "")


def test_folders_give_their_documents_once_and_in_order(run, project):
    for name in [
        "b.MD",
        "a/c.mdx",
        "a.txt",
        "d e.markdown",
        "f.py",
        ".git/g.md",
        "a/.h/i.md",
        "node_modules/j.md",
    ]:
        project(name, JARGON)
    _, output, _ = run("check", ".", "--output-format", "json", "a/../b.MD")
    assert paths_in(output) == ["a.txt", "a/c.mdx", "b.MD", "d e.markdown"]


def test_bad_files_get_a_line_each_and_the_rest_are_checked(run, project):
    project("going home.md", JARGON)
    project("form.pdf", b"%PDF-1.7\n")
    status, output, errors = run(
        "check", ".", "going hme.md", "form.pdf", "--exit-zero", "--output-format=json"
    )
    assert (status, paths_in(output)) == (2, ["going home.md"])
    assert errors.splitlines() == [
        "error: form.pdf: this PDF is damaged or cut short; fetch or save it again",
        "error: going hme.md: no such file or directory",
    ]


def test_a_link_that_leads_nowhere_gets_a_line(run):
    make_link("loop.md", "loop.md")
    status, _, errors = run("check")
    assert (status, errors.startswith("error: loop.md: ")) == (2, True)


def test_a_run_that_could_not_fail_says_so(run, project):
    assert "warning: found no .md" in run("check")[2]
    project("page.md", JARGON)
    status, _, errors = run("check", "--select", "reading-grade")
    assert (status, errors.startswith("warning: no rule is on")) == (0, True)


def test_standard_input_takes_language_and_settings_from_its_name(run, project):
    source = "`dyspnoea` or erythema".encode("utf-16")
    project("docs/plainword.toml", 'allow = ["erythema"]')
    for name, expected in ([], "-:1:15"), (["--stdin-filename=docs/a.txt"], "docs/a.txt:1:2"):
        _, output, _ = run("check", "-", *name, "--output-format=concise", stdin=source)
        assert [line.split(": ")[0] for line in output.splitlines()] == [expected]


@pytest.mark.parametrize(
    ("flags", "status"),
    [
        ([], 0),
        (["--isolated"], 1),
        (["--isolated", "--ignore", "complex-word,unknown-directive"], 0),
        (["--select", "complex-word"], 1),
        (["--config", "other.toml"], 1),
    ],
)
def test_flags_override_the_settings_file(run, project, flags, status):
    project("page.md", JARGON)
    project("plainword.toml", 'ignore = ["complex-word"]')
    project("other.toml", "")
    assert run("check", *flags)[0] == status


def test_isolated_ignores_the_dictionary(run, project):
    project("page.md", JARGON)
    project(".plainword-dictionary.txt", "dyspnoea")
    assert (run("check")[0], run("check", "--isolated")[0]) == (0, 1)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--select", "complex"], 'unknown rule "complex"; did you mean "complex-word"?'),
        (["--config", "none.toml"], "none.toml: no such file or directory"),
        (["--model", "page.md"], "page.md: damaged, or not a plainword model"),
        (["--model", "pomana"], "pomana: no such file or directory; a model is"),
    ],
)
def test_faulty_flags_stop_the_run(run, project, flags, message):
    project("page.md", JARGON)
    status, output, errors = run("check", *flags)
    assert (status, output) == (2, "")
    assert errors.startswith(f"error: {message}")


@pytest.mark.parametrize("indent", ["\t", "    "])
def test_indented_text_that_is_pasted_in_is_checked(run, indent):
    pasted = f"Dear patient,\r\n\r\n{indent}You may get dyspnoea\r\n"
    assert '"dyspnoea"' in run("check", "-", stdin=pasted.encode())[1]
    assert run("check", "-", stdin=f"Run:\n\n{indent}dyspnoea = f(1)\n".encode())[0] == 0


def test_indented_prose_in_a_markdown_file_is_said_to_be_unchecked(run, project):
    project("a.md", "Rest.\n\n\tYou may get some dyspnoea.\n\nRun:\n\n    make dyspnoea\n")
    status, _, errors = run("check")
    assert (status, errors) == (
        0,
        "warning: a.md: line 3: an indent makes a paragraph code, which is not checked\n",
    )


def test_no_fix_is_tried_where_nearly_every_word_is_a_term(run):
    lines = run("check", "-", "--output-format=concise", stdin=b"dyspnoea (" * 100)[1].splitlines()
    assert ["Try" in lines[0], "It means" in lines[50], len(lines)] == [True, True, 100]
