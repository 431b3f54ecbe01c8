"""The smallest Word file and PDF that can hold some markup, for the strain and fuzz scripts."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

_SCHEMAS = "http://schemas.openxmlformats.org"
_OFFICE = f"{_SCHEMAS}/officeDocument/2006"


def word_file(body: str) -> bytes:
    """`body` is XML with the prefixes `w` and `m`."""
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"></Types>',
        "_rels/.rels": (
            f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="a" '
            f'Type="{_OFFICE}/relationships/officeDocument" Target="word/document.xml"/>'
            "</Relationships>"
        ),
        "word/document.xml": (
            f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:m="{_OFFICE}/math">'
            f"<w:body>{body}</w:body></w:document>"
        ),
    }
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text.encode(errors="replace"))
    return data.getvalue()


def pdf_file(content: bytes) -> bytes:
    """One page, whose font is `/F`. It has no table of offsets, which PDFium makes again."""
    font = b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = (
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources%s/Contents 4 0 R>>" % font,
        b"<</Length %d>>\nstream\n%s\nendstream" % (len(content), content),
    )
    numbered = (b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + b"".join(numbered) + b"trailer<</Root 1 0 R>>\n%%EOF\n"
