import pytest

import plainword
from tests.marks import marked

SPANISH = "Hable con su médico para que le recete un medicamento si tiene fiebre."


def marked_with_a_warning(*arguments, **settings):
    with pytest.warns(plainword.PlainwordWarning, match="not in English"):
        return marked(*arguments, **settings)


@pytest.mark.parametrize(
    "paragraph",
    [
        SPANISH,
        "Prenez ce médicament avec un verre d'eau pendant le repas.",
        "Nehmen Sie die Tabletten mit einem Glas Wasser ein.",
        "Należy przyjmować tabletki dwa razy dziennie po posiłku.",
        "Os ydych chi'n teimlo'n sâl, cysylltwch â'ch meddyg teulu.",
        "Hãy uống thuốc này hai lần mỗi ngày sau khi ăn.",
        "Принимайте таблетки два раза в день после MRI.",
        "请在做 MRI 检查前停止服药。",
        "Ota tabletti aamulla ruokailun yhteydessä runsaan veden kanssa.",
        "Übelkeit, Erbrechen, Durchfall, Schwindel, Müdigkeit",
    ],
)
def test_a_paragraph_is_skipped_by_its_words(paragraph):
    assert marked_with_a_warning(f"{paragraph}\n\nYou have dyspnoea.") == ["dyspnoea"]


@pytest.mark.parametrize(
    "text",
    [
        "Pityriasis lichenoides et varioliformis acuta",
        "Gilles de la Tourette syndrome, de Quervain tenosynovitis",
        "Staphylococcus aureus, Klebsiella pneumoniae, Pseudomonas aeruginosa, Proteus mirabilis",
        "Pt c/o SOB, hx HTN, DM2, afib; 1 tab po qd",
        "Ménière's disease, Sjögren's syndrome, Guillain-Barré syndrome",
        "---\nlanguage: sql\n---\nDyspnoea with α- and β-blockers",
    ],
)
def test_jargon_is_not_taken_for_another_language(text, recwarn):
    assert (bool(marked(text)), len(recwarn)) == (True, 0)


@pytest.mark.parametrize(
    "people",
    [
        "Tamsin Wirzberg, Oluwaseun Adeyemi, Aoife Gallacher & Przemek Zajac",
        "Okafor N, de Vrees RD, Riumal-Herz C, Babigum JB, van de Sanden N, et al.",
    ],
)
def test_a_list_of_people_is_not_another_language(people, recwarn):
    assert (marked(f"{people}\n\nYou have dyspnoea."), len(recwarn)) == (["dyspnoea"], 0)


def test_markup_says_so_for_a_page_or_an_element():
    assert marked_with_a_warning("---\nlang: es-MX\n---\nEdema") == []
    page = '<html lang="fr"><p>Dyspnée</p><p lang="en-GB">Pruritus <i lang="la">in situ</i></p>'
    assert marked_with_a_warning(page, "html") == ["Pruritus"]


def test_one_sentence_of_a_paragraph_is_skipped():
    assert marked_with_a_warning(f"Tell us of any pruritus. {SPANISH} Ask about edema.") == [
        "pruritus",
        "edema",
    ]


def test_short_blocks_go_with_their_neighbours():
    text = (
        f"# Pruritus\n\nTell us if you have it.\n\n# Síntomas\n\n{SPANISH}\n\n- Tos seca\n- Edema\n"
    )
    assert marked_with_a_warning(text, style="nhs") == ["Pruritus"]
