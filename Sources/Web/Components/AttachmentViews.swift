import Core
import Entries
import HTML
import Wording

private let receiptForm = "receipt"

/// A photo with frames around what was read on it, or a link to a PDF.
func attachedPicture(_ attachment: Attachment, frames: [[Int]] = []) -> HTML {
    let address = "/api/v1/attachments/\(attachment.id)"
    guard attachment.sort == .photo else {
        return iconRow(.paper, tr("Open the PDF"), detail: "\(max(1, attachment.size >> 10)) KB", to: address)
    }
    return div(.class("attached")) {
        a(.href(address)) {
            img(.set("src", address), .set("alt", tr("The receipt")))
            svg(.set("viewBox", "0 0 1000 1000"), .set("preserveAspectRatio", "none"), .decorative) {
                for frame in frames where frame.count == 4 {
                    rect(
                        .set("x", frame[0]), .set("y", frame[1]), .set("width", frame[2] - frame[0]),
                        .set("height", frame[3] - frame[1]), .set("rx", 6))
                }
            }
        }
    }
}

/// Small pictures that lead to each attachment's page.
func attachmentStrip(_ attachments: [Attachment]) -> HTML {
    guard !attachments.isEmpty else { return .empty }
    return div(.class("attachments")) {
        for attachment in attachments {
            a(
                .href("\(ReceiptScreen.address)/\(attachment.fingerprint)"),
                .label(attachment.sort == .photo ? tr("Photo") : "PDF")
            ) {
                if attachment.sort == .photo {
                    img(.set("src", "/api/v1/attachments/\(attachment.id)"), .set("alt", ""), .set("loading", "lazy"))
                } else {
                    Icon.paper.html
                }
            }
        }
    }
}

/// Opens the camera or the files. It may stand inside another form, and is sent by `receiptSender`.
func receiptChooser(_ title: String?, class style: String? = nil) -> HTML {
    label(.class("chooser", style)) {
        Icon.camera.html
        title ?? ""
        input(
            .type("file"), .name("file"), .set("accept", "image/*,application/pdf"), .set("form", receiptForm),
            .label(tr("Receipt")))
    }
}

func receiptSender(to address: String) -> HTML {
    form(.id(receiptForm), .post(to: address), .set("enctype", "multipart/form-data")) { HTML.empty }
}
