from backups import amounts_in
from playwright.sync_api import expect
from sheet import deployed
from steps import amounts, button, link


def download(page, path):
    page.goto("/settings/backups")
    with page.expect_download() as started:
        link(page, "Download").tap()
    started.value.save_as(path)
    return path


def upload(page, path):
    page.goto("/settings/backups")
    page.get_by_text("Restore a backup").tap()
    page.get_by_label("Choose a backup to restore").set_input_files(path)


def test_downloading_restoring_and_undoing(page, outlay, tmp_path):
    outlay.run("add", "4.50 at Costa")
    archive = download(page, tmp_path / "backup.zip")
    assert amounts_in(archive) == ["-4.50"]
    outlay.run("add", "30 at Tesco")
    upload(page, archive)
    expect(page.get_by_role("heading", name="Restored")).to_be_visible()
    assert amounts(outlay) == ["4.50"]
    button(page, "Undo").tap()
    expect(page.get_by_role("main")).to_contain_text("2 entries")
    link(page, "Go to Home").tap()
    expect(page.get_by_role("main")).to_contain_text("Tesco")


def test_restoring_another_ledgers_backup_keeps_the_phone_signed_in(page, demo, tmp_path):
    demo.run("backup", str(tmp_path / "demo.zip"))
    upload(page, tmp_path / "demo.zip")
    link(page, "Go to Home").tap()
    expect(page.get_by_role("heading", name="Today", exact=True)).to_be_visible()
    page.goto("/settings/backups")
    button(page, "Back up now").tap()
    expect(page.get_by_role("main")).to_contain_text("on the server only")
    assert amounts_in(download(page, tmp_path / "again.zip")) == amounts_in(tmp_path / "demo.zip")


def test_a_file_that_is_no_backup_is_refused(page, outlay):
    outlay.run("add", "4.50 at Costa")
    upload(page, {"name": "letter.zip", "mimeType": "application/zip", "buffer": b"Dear Sam"})
    expect(page.get_by_role("main")).to_contain_text("Nothing was changed")
    assert amounts(outlay) == ["4.50"]


def test_setting_up_and_testing_the_sheet(page, outlay, tmp_path):
    page.goto("/settings/sheet")
    with deployed(tmp_path, page.locator(".copyable code").text_content()) as sheet:
        page.get_by_label("The sheet's web app address").fill(sheet.address)
        sheet.fail(1)
        button(page, "Test").tap()
        expect(page.get_by_role("main")).to_contain_text("in place of the script's answer")
        button(page, "Test").tap()
        expect(page.get_by_role("main")).to_contain_text("“Household” answered.")
        assert not outlay.run("sheet")["connected"]
        button(page, "Save").tap()
        expect(page.get_by_role("main")).to_contain_text("Up to date")
        assert outlay.run("sheet")["connected"]


def test_a_backup_with_a_passphrase_comes_back(page, outlay, tmp_path):
    outlay.run("add", "4.50 at Costa")
    page.goto("/settings/backups")
    page.get_by_text("Download with a passphrase").tap()
    page.get_by_label("Without it nobody").fill("tawny owl")
    page.get_by_label("The same again").fill("tawny owl")
    with page.expect_download() as started:
        button(page, "Encrypt and download").tap()
    started.value.save_as(tmp_path / "sealed")
    outlay.run("add", "30 at Tesco")
    upload(page, tmp_path / "sealed")
    expect(page.get_by_role("main")).to_contain_text("Give the backup's passphrase")
    page.get_by_text("Restore a backup").tap()
    page.get_by_label("Its passphrase").fill("tawny owl")
    page.get_by_label("Choose a backup to restore").set_input_files(tmp_path / "sealed")
    expect(page.get_by_role("heading", name="Restored")).to_be_visible()
    assert amounts(outlay) == ["4.50"]
