"""Makes PDFs and photos with known words on them."""

import subprocess

STATEMENT = [
    "Alder Bank|||Statement of 31 March 2026",
    "Opening balance|||100.00",
    "Date|Details|Paid out|Paid in",
    "14 Mar|CORNER GROCER|16.35|",
    "20 Mar|ADA REYES||40.00",
    "Closing balance|||123.65",
]
RECEIPT = ["CORNER GROCER", "14/03/2026 17:42", "OAT MILK|1.90", "NAPPIES|14.45", "TOTAL|16.35", "CARD|16.35"]


def pdf(lines, width=600):
    """A bar starts the next column."""
    cells = [
        f"BT /F 11 Tf {20 + 130 * column} {270 - 24 * row} Td ({cell}) Tj ET"
        for row, line in enumerate(lines)
        for column, cell in enumerate(line.split("|"))
    ]
    content = "\n".join(cells)
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} 300]/Contents 4 0 R{font}>>",
        f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
    ]
    text, table = "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{text}{table}trailer\n<</Size 5/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF\n".encode()


def photo(lines=RECEIPT):
    made = subprocess.run(
        ["pdftoppm", "-jpeg", "-r", "150", "-"], input=pdf(lines, 220), capture_output=True, check=True
    )
    return made.stdout


def locked(content, password, folder):
    (folder / "open.pdf").write_bytes(content)
    words = ["qpdf", "--encrypt", password, "owner", "256", "--", folder / "open.pdf", "-"]
    return subprocess.run(words, capture_output=True, check=True).stdout
