import pytest

from tests.marks import marked, prose


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("# One\n\nTwo\nthree\n\nFour\n----", "One | Two three | Four"),
        ("- one\n  - two\n- [x] three\n\n1. four", "one | two | three | four"),
        ("> one\n> two\n>\n> > three", "one two | three"),
        ("|one|two|\n|-|-|\n|three|four|", "one | two | three | four"),
        ("One[^label] two[^undefined].\n\n[^label]: Three.", "One two | Three"),
        ('[one](target "title") [two][label]\n\n[label]: /target', "one two"),
        ("![one *two*](picture.png)three", "one two three"),
        ("one\n\n---\n\ntwo\n\n---\n\nthree", "one | two | three"),
        ("one `code` two ``a ` b`` three", "one two three"),
        ("one\n\n    code\n\n~~~ info\ncode\n~~~\n\n- two\n\n  ```\n  code\n  ```", "one | two"),
        ("one <https://example.org/path> <name@example.org> two", "one two"),
        ("[[no|one]] {ref}`no` :no-icon: ++ctrl+no++ two", "one two"),
        ("# One {#anchor .style}\n\nTwo\n{: .style}", "One | Two"),
    ],
)
def test_commonmark_and_gfm(source, expected):
    assert prose(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('<div class="a" title="b > c">one<p>two &amp; three</p></div>', "one | two three"),
        ("<ul><li>one</li><li>two</li></ul>", "one | two"),
        (
            'one <img src="a.png" alt="two &quot;three&quot;" data-alt="no"> four',
            "one two three four",
        ),
        ("one<br>two<sup>3</sup> fo<b>u</b>r", "one two four"),
        ("one <!-- no --> two\n\n<!--\nno\n\nno\n-->\n\nthree", "one two | three"),
        ("<div>\n<!-- no\n\nno -->\none\n</div>", "one"),
        ("one <code>no</code> <kbd>no</kbd> two", "one two"),
        ("<div><pre>no\n\nno</pre>one</div>", "one"),
        ("<script>no</script>\n\n<style>\nno\n\nno", ""),
        ("<details>\n[one](target) `no`\n</details>", "one"),
        ("> <p class='a'\n> id='b'>one\n> two</p>", "one two"),
        ("> one <a\n> href='b'>two</a>", "one two"),
        ("<ul>\n\n    <li>one</li>\n\n</ul>\n\n<details>\n\n    code", "one"),
        ('<Tabs values={[{label: "no"}]}>one</Tabs>', "one"),
        ("<div markdown=“1”>one</div>", "one"),
    ],
)
def test_html(source, expected):
    assert prose(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("one {{ no | filter }} two {% no %} three {# no #} four", "one two three four"),
        ("{{ no }}    one", "one"),
        ('{{< no a="b"\n   c="d" >}}\none\n{{< /no >}}', "one"),
        ("{{% note %}}\n\n    one\n\n{{% /note %}}", "one"),
        ("{% if no %}\n    one\n{% else %}\n    two\n{% endif %}", "one | two"),
        ("{% include no.html %}\n\n    code", ""),
        ("{% highlight py %}\nno\n\nno\n{% endhighlight %}\none", "one"),
        ("{% comment %}no{% endcomment %} one {{< mermaid >}}no{{< /mermaid >}}", "one"),
        ("[one]({{ site.url | relative }}/no)", "one"),
        ("|one|two|\n|-|-|\n|{{ a | b }}|three|", "one | two | three"),
        ("`{{` one `}}`", "one"),
        ("```\n{% comment %}\n```\none\n\n{% endcomment %}", "one"),
        ("one {{ two\n\nthree {{ no }}", "one two | three"),
        ('one <a {% if no %}class="no"{% endif %}>two</a>', "one two"),
        ("<div>\n    {% if no %}\n    <p>one</p>\n    {% endif %}\n</div>", "one"),
        ("import Tabs from '@theme/Tabs';\n\nimport one two", "import one two"),
    ],
)
def test_templates(source, expected):
    assert prose(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('!!! note "One"\n\n    two\n\n    three\n\nfour', "One | two | three | four"),
        (
            "!!! note\n    one\n\n        code\n\n    ```\n    code\n\n    ```\n\n    two",
            "one | two",
        ),
        ("???+ tip\n\n\tone\n\n\t!!! danger\n\n\t\ttwo", "one | two"),
        ('=== "One"\n\n    two', "One | two"),
        ("- one\n\n    !!! note\n\n        two", "one | two"),
        ("::: reveal One\n  !!! info_box\n    two\n  !!!\n:::\nthree", "One | two | three"),
        (':::tip[One]\ntwo\n:::\n\n::: {.callout icon="no"}\nthree\n:::', "One | two | three"),
        ("```{note}\n:class: no\none\n```\n\ntwo\n\n```{code-cell}\nno\n```", "one | two"),
        ("> [!WARNING]\n> one\n\n> [!custom]- Two", "one | Two"),
        ("!!! Stop now", "Stop now"),
    ],
)
def test_admonitions(source, expected):
    assert prose(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"one $\frac{no}{no} + no$ two", "one two"),
        ("one\n$$\nno\n\nno\n$$\ntwo", "one | two"),
        (r"one \(no^2\) \[no = 1\] \[two\]", "one two"),
        ("\\begin{align}\nno\n\\end{align}", ""),
        ("$HOME one two US$ three", "one two US three"),
        ("$5 one, $10 two or $5-$9", "5 one 10 two or 5 9"),
        ("$$ one two $$", "one two"),
    ],
)
def test_maths(source, expected):
    assert prose(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import {\n  A,\n} from './no'\nexport const no = {\n\n  no: '}',\n}\n\none", "one"),
        ("one {no.map((x) => { return `}` })} two {/* it's no */}", "one two"),
        ('<Box kind="no" on={a > b} {...no}>\n**one** [two](no)\n</Box>', "one two"),
        (
            "<A.B>\n    <C\n      no\n    >\n        one\n\n        two\n    </C>\n</A.B>",
            "one | two",
        ),
        ("<Tab>\n    ```js\n    no {\n\n    no\n    ```\n    one\n</Tab>", "one"),
        ('<Figure src={no} alt="one" />\n\n<>two</>', "one | two"),
        ("one { two", "one two"),
        ("export the list, then\nimport it", "export the list then import it"),
        ("one <code>no</code> 1 < 2", "one 1 2"),
    ],
)
def test_mdx(source, expected):
    assert prose(source, "mdx") == expected


def test_spans_stay_exact_after_wide_characters_and_removed_indentation():
    source = '!!! note "Café 💊"\n\n    👩‍⚕️ naïve {{ é }} dyspnoea\n\n    <p>é\n    erythema</p>'
    assert marked(source) == ["dyspnoea", "erythema"]


@pytest.mark.parametrize("odd", ["\0", "\ud800", "\x0c", "\u2028", "\ufeff"])
def test_odd_characters_do_no_harm(odd):
    assert marked(f"{odd}# One {odd} dyspnoea") == ["dyspnoea"]


def test_table_cells_are_never_joined():
    assert marked("|Sign|Help|\n|-|-|\n|prior|to|\n|dyspnoea|analgesic|") == [
        "dyspnoea",
        "analgesic",
    ]
