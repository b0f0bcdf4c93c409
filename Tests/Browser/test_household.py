from playwright.sync_api import expect
from steps import amounts, button, link

HEADING = "Date,Account number,Description,Amount,Balance"


def bring(outlay, tmp_path, *rows):
    path = tmp_path / "statement.csv"
    path.write_text("\n".join([HEADING, *rows]))
    outlay.run("import", str(path), "--spending", "negative")


def test_an_entry_is_corrected_in_place_and_its_join_taken_apart(page, outlay, tmp_path):
    outlay.run(
        "capture", "You spent £36.00 at Olive Yard with card 4821", "--app", "Lloyds", "--at", "2026-03-13T20:10Z"
    )
    bring(outlay, tmp_path, "2026-03-16,11114821,OLIVE YARD 0417,-41.40,58.60")
    page.goto("/")
    page.get_by_role("link", name="Olive Yard").get_by_text("Olive Yard").tap()
    expect(page.locator(".reports li")).to_contain_text(["Lloyds message, £36.00", "Lloyds statement, £41.40"])
    expect(page.get_by_text("Paid with")).to_be_hidden()

    page.get_by_label("Category").select_option(label="🎬 Entertainment")
    expect(page.locator(".toast")).to_be_visible()
    page.get_by_label("Note").fill("birthday")
    button(page, "Save").tap()
    expect(button(page, "Save")).to_be_hidden()
    assert [(entry["category"], entry["note"]) for entry in outlay.run("list")] == [("Entertainment", "birthday")]

    button(page, "Take the last one out").tap()
    expect(page.get_by_label("Amount")).to_have_value("36.00")
    link(page, "Merge").tap()
    page.get_by_role("button", name="Olive Yard").tap()
    expect(page.get_by_label("Amount")).to_have_value("41.40")
    page.get_by_label("Amount").tap()
    page.keyboard.type("42\n")
    expect(page.locator(".toast")).to_contain_text("£42.00")
    assert amounts(outlay) == ["42.00"]


def test_a_transfer_is_asked_about_and_shown_as_one_row(page, outlay, tmp_path):
    bring(outlay, tmp_path, "2026-03-02,11114821,STANDING ORDER 77,-1100.00,400.00")
    page.goto("/settings")
    expect(page.get_by_role("link", name="Accounts")).to_be_hidden()
    bring(outlay, tmp_path, "2026-03-03,22226630,DEPOSIT,1100.00,1200.00", "2026-03-04,22226630,HOMELET,-900.00,300.00")
    page.goto("/inbox")
    button(page, "Yes, and from now on").tap()
    expect(page.get_by_text("1 place to sort")).to_be_visible()
    page.get_by_label("Another category").select_option(label="🏠 Home")
    expect(page.locator(".toast")).to_contain_text("Changed 1 entry")
    link(page, "Home").tap()
    expect(page.locator(".entry")).to_contain_text(["HomeletHome", "Account ••4821 → Account ••6630"])

    link(page, "Activity").tap()
    page.get_by_text("Agrees with your banks to 2 March").tap()
    page.get_by_role("link", name="Account ••6630").tap()
    page.get_by_label("Name").fill("Joint")
    button(page, "Save").tap()
    expect(page.get_by_role("link", name="Joint")).to_contain_text("Agrees with the bank to 4 Mar")

    bring(outlay, tmp_path, "2026-03-20,22226630,OAK BAKERY,-4.00,272.00")
    page.goto("/activity")
    expect(page.get_by_text("£24.00 on Joint is unexplained")).to_be_visible()
