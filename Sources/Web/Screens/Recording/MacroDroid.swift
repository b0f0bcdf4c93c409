import Core

/// A macro for Android's MacroDroid, in the format of its exports.
enum MacroDroid {
    private static let message =
        #"{"app": "{not_app_package}", "title": "{not_title}", "text": "{notification}", "at": "{not_timestamp}"}"#

    /// Until the user adds their bank's app, it passes on only Google Wallet's notifications.
    static func macro(postingTo address: String) -> JSON {
        let trigger = part(
            "NotificationTrigger", id: 1,
            [
                "m_applicationNameList": ["Google Wallet"],
                "m_packageNameList": ["com.google.android.apps.walletnfcrel"],
                "m_option": JSON(0), "m_textContent": "", "m_excludeApps": .bool(false), "m_ignoreOngoing": .bool(true),
                "m_supressMultiples": .bool(false),
            ])
        let request: JSON = [
            "urlToOpen": JSON(address), "requestType": JSON(1), "contentType": "application/json",
            "contentBodySource": JSON(0), "contentBodyText": JSON(message), "headerParams": [], "queryParams": [],
            "requestTimeOutSeconds": JSON(30), "saveResponseType": JSON(0), "allowAnyCertificate": .bool(false),
        ]
        return [
            "macroExportVersion": JSON(1), "globalVariables": [],
            "macro": [
                "m_GUID": JSON(Int.random(in: 100..<1 << 52)), "m_name": "Outlay", "m_category": "Outlay",
                "m_description": "Passes payments on to Outlay. Add your bank's app to the trigger.",
                "m_enabled": .bool(true), "m_completed": .bool(true), "m_constraintList": [], "localVariables": [],
                "m_triggerList": [trigger],
                "m_actionList": [part("HttpRequestAction", id: 2, ["requestConfig": request])],
            ],
        ]
    }

    private static func part(_ type: String, id: Int, _ members: [String: JSON]) -> JSON {
        .object(members.merging(["m_classType": JSON(type), "m_SIGUID": JSON(id), "m_constraintList": []]) { $1 })
    }
}
