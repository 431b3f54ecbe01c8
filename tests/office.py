"""Small Word files and PDFs, built from their markup for the tests."""

import io
import zipfile
import zlib
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{MAIN}" xmlns:r="{RELATIONS}" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'
)
STYLES = (
    '<w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>'
    '<w:style w:styleId="Ours"><w:name w:val="Ours"/><w:basedOn w:val="Kop1"/></w:style>'
    '<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>'
)
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="3"/>'
    '<w:numFmt w:val="decimal"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/></w:lvl>'
    '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)
_ROOTS = {"header": "hdr", "footer": "ftr"}


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*content, look=""):
    """Whatever is not markup is a run of text."""
    runs = (each if each.startswith("<") else run(each) for each in content)
    return f"<w:p><w:pPr>{look}</w:pPr>{''.join(runs)}</w:p>"


def heading(text):
    return paragraph(text, look='<w:pStyle w:val="Ours"/>')


def item(text, level=0):
    return paragraph(text, look=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>')


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def text_box(text):
    box = f"<w:txbxContent>{paragraph(text)}</w:txbxContent>"
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wp"><w:drawing>{box}</w:drawing>'
        f"</mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def field(code, result):
    def sign(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    instruction = f"<w:r><w:instrText>{code}</w:instrText></w:r>"
    return sign("begin") + instruction + sign("separate") + run(result) + sign("end")


def relations(targets):
    listed = "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    address = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{address}">{listed}</Relationships>'


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def word_parts(*body, **parts):
    """Each keyword is a kind of part, such as `footnotes`, with what is inside its root."""
    parts = {"styles": STYLES, "numbering": NUMBERING, **parts}
    margins = "".join(f'<w:{kind}Reference r:id="{kind}"/>' for kind in _ROOTS if kind in parts)
    content = f"<w:body>{''.join(body)}<w:sectPr>{margins}</w:sectPr></w:body>"
    roots = {kind: _ROOTS.get(kind, kind) for kind in parts}
    return {
        "[Content_Types].xml": (
            '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'
        ),
        "_rels/.rels": relations({"officeDocument": "text/main.xml"}),
        "text/_rels/main.xml.rels": relations({kind: f"{kind}.xml" for kind in parts}),
        "text/main.xml": f"<w:document {NAMESPACES}>{content}</w:document>",
    } | {
        f"text/{k}.xml": f"<w:{root} {NAMESPACES}>{parts[k]}</w:{root}>"
        for k, root in roots.items()
    }


def word_file(*body, **parts):
    return zipped(word_parts(*body, **parts))


def line(text, left=50, top=100, size=10):
    """A line of a PDF page of 600 by 800 points."""
    safe = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F {size} Tf {left} {800 - top} Td ({safe}) Tj ET\n"


def column(text, left=50, top=100):
    """An empty line is space between paragraphs."""
    rows = enumerate(text.split("\n"))
    return [line(words, left, top + 12 * number) for number, words in rows if words]


SCAN = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n"


def pdf_file(*pages, trailer=""):
    """Each page is a list of things to draw."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    ]
    for page in pages:
        content = zlib.compress("".join(page).encode("cp1252"))
        objects += (
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents %d 0 R "
            b"/Resources << /Font << /F 3 0 R >> >> >>" % (len(objects) + 2),
            b"<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream"
            % (len(content), content),
        )
    data, places = b"%PDF-1.4\n", b""
    for number, content in enumerate(objects, 1):
        places += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    size = len(objects) + 1
    end = f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + b"xref\n0 %d\n0000000000 65535 f \n" % size + places + end.encode()
