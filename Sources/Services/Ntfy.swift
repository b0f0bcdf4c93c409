import Core
import Intake
import Safekeeping
import Store
import Wording

/// Sends reminders to the phone through an ntfy topic.
struct Ntfy {
    let pool: LedgerPool
    let network: Network

    func run(_ job: Job) throws {
        let (topic, text, app) = try pool.read {
            ($0.settings[.ntfyURL], try $0.reminders.reminder(job.subject).map($0.words.text), $0.config.address)
        }
        if let text, let slash = topic.lastIndex(of: "/") {
            var body: [String: JSON] = [
                "topic": JSON(String(topic[slash...].dropFirst())), "title": "Outlay", "message": JSON(text),
            ]
            body["click"] = app.map { JSON($0 + "/plan") }
            let token = try Secrets(of: pool).value(of: .ntfyToken)
            // JSON goes to the server's root. Unlike a header, it carries any text.
            let reply = try network.send(
                String(topic[...slash]), headers: token.map { ["Authorization": "Bearer \($0)"] } ?? [:],
                body: .object(body))
            guard reply.status != 401, reply.status != 403 else {
                throw ServiceFailure(
                    "\(reply.host) refused the reminder (status \(reply.status)). Check the topic and its token.")
            }
            guard try reply.json()["id"].scalar != nil else { throw reply.nonsense }
        }
        try pool.write { try $0.jobs.finish(job) }
    }
}
