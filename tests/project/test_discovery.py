import pytest

import plainword
from plainword import Settings, SettingsError
from plainword.project.discovery import Discovery

PAGE = "You may get dyspnoea, erythema or a haemorrhage."


def settings_of(path):
    return Discovery().settings_for(path)


def marks(path, **options):
    return [finding.text for finding in plainword.check_file(path, **options)]


def test_the_nearest_settings_file_wins(project):
    project("plainword.toml", 'level = "relaxed"')
    project("a/pyproject.toml", '[tool.plainword]\nlevel = "strict"')
    project("a/b/pyproject.toml", "[tool.other]\nbroken =")
    assert settings_of(project("page.md", "")).level == "relaxed"
    assert settings_of(project("a/b/page.md", "")).level == "strict"


def test_the_hidden_name_comes_first(project):
    project("plainword.toml", 'level = "relaxed"')
    project(".plainword.toml", 'level = "strict"')
    assert settings_of(project("page.md", "")).level == "strict"


def test_the_users_own_files_apply_only_outside_a_project(project, user_folder):
    (user_folder / "plainword.toml").write_text('level = "strict"')
    (user_folder / ".plainword-dictionary.txt").write_text("erythema")
    own = Settings(level="strict", allow=["erythema"])
    assert settings_of(project("page.md", "")) == settings_of(None) == own
    project("plainword.toml", "")
    assert settings_of(project("page.md", "")) == Settings()


def test_the_dictionary_is_at_the_git_root(project):
    project(".git/HEAD", "")
    project(".plainword-dictionary.txt", "erythema")
    project("docs/plainword.toml", "")
    project("docs/.plainword-dictionary.txt", "dyspnoea")
    assert marks(project("docs/page.md", PAGE)) == ["dyspnoea", "haemorrhage"]


def test_without_git_it_is_beside_the_settings_or_stands_alone(project):
    project(".plainword-dictionary.txt", "erythema")
    page = project("docs/deep/page.md", PAGE)
    assert marks(page) == ["dyspnoea", "haemorrhage"]
    project("docs/plainword.toml", "")
    project("docs/.plainword-dictionary.txt", "dyspnoea")
    assert marks(page) == ["erythema", "haemorrhage"]


def test_dictionaries_in_folders_add_up_but_none_reaches_into_a_repository(project):
    project(".plainword-dictionary.txt", "erythema")
    project("site/docs/.plainword-dictionary.txt", "dyspnoea")
    page = project("site/docs/page.md", PAGE)
    project("plainword.toml", "")
    assert marks(page) == ["haemorrhage"]
    project("site/.git/HEAD", "")
    assert marks(page) == ["erythema", "haemorrhage"]


def test_a_dictionary_as_people_save_it(project):
    text = "# Agreed: erythema\r\n\r\n  “Hemorrhages” # either spelling\r\nsyncope; DYSPNOEA\r\n"
    project(".plainword-dictionary.txt", text.encode("utf-16"))
    assert marks(project("page.md", PAGE)) == ["erythema"]


def test_given_settings_replace_the_file_but_not_the_dictionary(project):
    project("plainword.toml", 'ignore = ["complex-word"]')
    project(".plainword-dictionary.txt", "erythema")
    page = project("page.md", PAGE)
    assert marks(page) == []
    assert marks(page, settings=Settings(allow=["dyspnoea"])) == ["haemorrhage"]


def test_settings_as_people_save_them(project):
    project("plainword.toml", '[tool.plainword]\rLevel = "Strict"\r'.encode("utf-8-sig"))
    assert settings_of(project("page.md", "")).level == "strict"


def test_a_models_path_is_relative_to_the_settings(project, tmp_path):
    project("docs/plainword.toml", 'model = "ours.msgpack"')
    assert settings_of(project("docs/a/page.md", "")).model == str(tmp_path / "docs/ours.msgpack")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\nlevle = "strict"', r'toml:2: unknown setting "levle"; did you mean "level"'),
        ('level = "hard"', r'toml:1: unknown level "hard"; use one of: relaxed'),
        ('select = "complex-word"', "select must be a list"),
        ('ignore = ["complex-words"]', 'did you mean "complex-word"'),
        ("model = 3", "model must be"),
        ("level = “strict”", r"line 1.*straight quotes"),
    ],
)
def test_faulty_settings_name_the_place_and_the_remedy(project, text, message):
    project("plainword.toml", text)
    with pytest.raises(SettingsError, match=message):
        settings_of(project("page.md", ""))
