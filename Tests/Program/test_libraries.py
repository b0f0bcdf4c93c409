"""A command does not load a library that it does not use."""

from faults import needs_linux

pytestmark = needs_linux


def test_only_a_command_that_needs_a_broken_library_fails(ledger, tmp_path):
    """The loader finds these empty files before the real libraries."""
    for name in ["gnutls.so.30", "microhttpd.so.12", "xml2.so.2", "xml2.so.16", "zip.so.4", "zip.so.5"]:
        (tmp_path / f"lib{name}").touch()
    ledger.environment["LD_LIBRARY_PATH"] = str(tmp_path)
    ledger.run("add", "5 coffee")
    assert ledger.run("report")["spent"] == "5.00"
    done = ledger.attempt("backup", str(tmp_path / "backup.zip"))
    assert done.returncode == 127 and "libzip.so" in done.stderr and "Install that library" in done.stderr
    assert not (tmp_path / "backup.zip").exists()
