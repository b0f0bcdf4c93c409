import Mail
import Testing

struct VerificationTests {
    @Test(arguments: [
        ["mx.google.com; dkim=pass header.i=@bank.example header.s=a; spf=fail"],
        ["mx.google.com; dmarc=pass (p=REJECT; sp=NONE) header.from=alerts.bank.example"],
        ["spf=pass smtp.mailfrom=x.example; dkim=pass (signature was verified) header.d=Bank.example;dmarc=none"],
        ["bimi.icloud.com; bimi=none", "dmarc.icloud.com; dmarc=pass header.from=alerts.bank.example"],
    ])
    func vouches(results: [String]) { #expect(Verification(results: results).vouches(for: "alerts.bank.example")) }

    @Test(arguments: [
        [], ["mx.google.com; spf=pass smtp.mailfrom=alerts.bank.example"],
        ["mx.google.com; dkim=pass header.d=other.example; dmarc=fail header.from=alerts.bank.example"],
        ["mx.google.com; dkim=pass header.d=nk.example"],
        ["mx.google.com; dkim=pass header.i=bank.example@other.example"],
        ["mx.google.com; dkim=none", "mx.google.com; dmarc=pass header.from=alerts.bank.example"],
        [#"mx.google.com; spf=pass smtp.mailfrom="a; dkim=pass header.d=bank.example "@other.example"#],
        ["mx.google.com; spf=pass (a; dkim=pass header.d=bank.example )"],
        ["dmarc.icloud.com; dmarc=fail", "dmarc.icloud.com; dmarc=pass header.from=alerts.bank.example"],
    ])
    func doesNotVouch(results: [String]) {
        #expect(!Verification(results: results).vouches(for: "alerts.bank.example"))
    }
}
