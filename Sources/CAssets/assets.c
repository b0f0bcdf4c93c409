// Written by scripts/list-assets.
#include "assets.h"
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char file1[] = {
#embed "../Assets/Files/demo/receipt.jpg"
};
static const unsigned char file2[] = {
#embed "../Assets/Files/demo/receipt.json"
};
static const unsigned char file3[] = {
#embed "../Assets/Files/languages/de.po"
};
static const unsigned char file4[] = {
#embed "../Assets/Files/languages/es.po"
};
static const unsigned char file5[] = {
#embed "../Assets/Files/languages/fr.po"
};
static const unsigned char file6[] = {
#embed "../Assets/Files/models/messages.txt"
};
static const unsigned char file7[] = {
#embed "../Assets/Files/sheet/apps-script.js"
};
static const unsigned char file8[] = {
#embed "../Assets/Files/web/icons/icon-192.png"
};
static const unsigned char file9[] = {
#embed "../Assets/Files/web/icons/icon-512.png"
};
static const unsigned char file10[] = {
#embed "../Assets/Files/web/icons/icon-apple.png"
};
static const unsigned char file11[] = {
#embed "../Assets/Files/web/icons/icon-maskable.png"
};
static const unsigned char file12[] = {
#embed "../Assets/Files/web/icons/night-192.png"
};
static const unsigned char file13[] = {
#embed "../Assets/Files/web/icons/night-512.png"
};
static const unsigned char file14[] = {
#embed "../Assets/Files/web/icons/night-apple.png"
};
static const unsigned char file15[] = {
#embed "../Assets/Files/web/icons/night-maskable.png"
};
static const unsigned char file16[] = {
#embed "../Assets/Files/web/icons/paper-192.png"
};
static const unsigned char file17[] = {
#embed "../Assets/Files/web/icons/paper-512.png"
};
static const unsigned char file18[] = {
#embed "../Assets/Files/web/icons/paper-apple.png"
};
static const unsigned char file19[] = {
#embed "../Assets/Files/web/icons/paper-maskable.png"
};
static const unsigned char file20[] = {
#embed "../Assets/Files/web/icons/sunset-192.png"
};
static const unsigned char file21[] = {
#embed "../Assets/Files/web/icons/sunset-512.png"
};
static const unsigned char file22[] = {
#embed "../Assets/Files/web/icons/sunset-apple.png"
};
static const unsigned char file23[] = {
#embed "../Assets/Files/web/icons/sunset-maskable.png"
};
static const unsigned char file24[] = {
#embed "../Assets/Files/web/logo.svg"
};
static const unsigned char file25[] = {
#embed "../Assets/Files/web/manifest.webmanifest"
};
static const unsigned char file26[] = {
#embed "../Assets/Files/web/no-script.css"
};
static const unsigned char file27[] = {
#embed "../Assets/Files/web/openapi.json"
};
static const unsigned char file28[] = {
#embed "../Assets/Files/web/scripts/app.js"
};
static const unsigned char file29[] = {
#embed "../Assets/Files/web/scripts/appearance.js"
};
static const unsigned char file30[] = {
#embed "../Assets/Files/web/scripts/charts.js"
};
static const unsigned char file31[] = {
#embed "../Assets/Files/web/scripts/copy.js"
};
static const unsigned char file32[] = {
#embed "../Assets/Files/web/scripts/desk.js"
};
static const unsigned char file33[] = {
#embed "../Assets/Files/web/scripts/dom.js"
};
static const unsigned char file34[] = {
#embed "../Assets/Files/web/scripts/dropping.js"
};
static const unsigned char file35[] = {
#embed "../Assets/Files/web/scripts/entry-form.js"
};
static const unsigned char file36[] = {
#embed "../Assets/Files/web/scripts/entry-page.js"
};
static const unsigned char file37[] = {
#embed "../Assets/Files/web/scripts/files.js"
};
static const unsigned char file38[] = {
#embed "../Assets/Files/web/scripts/hints.js"
};
static const unsigned char file39[] = {
#embed "../Assets/Files/web/scripts/in-place.js"
};
static const unsigned char file40[] = {
#embed "../Assets/Files/web/scripts/kept-form.js"
};
static const unsigned char file41[] = {
#embed "../Assets/Files/web/scripts/keypad.js"
};
static const unsigned char file42[] = {
#embed "../Assets/Files/web/scripts/keys.js"
};
static const unsigned char file43[] = {
#embed "../Assets/Files/web/scripts/list.js"
};
static const unsigned char file44[] = {
#embed "../Assets/Files/web/scripts/listening.js"
};
static const unsigned char file45[] = {
#embed "../Assets/Files/web/scripts/live.js"
};
static const unsigned char file46[] = {
#embed "../Assets/Files/web/scripts/long-jobs.js"
};
static const unsigned char file47[] = {
#embed "../Assets/Files/web/scripts/older.js"
};
static const unsigned char file48[] = {
#embed "../Assets/Files/web/scripts/outbox.js"
};
static const unsigned char file49[] = {
#embed "../Assets/Files/web/scripts/page.js"
};
static const unsigned char file50[] = {
#embed "../Assets/Files/web/scripts/position.js"
};
static const unsigned char file51[] = {
#embed "../Assets/Files/web/scripts/push.js"
};
static const unsigned char file52[] = {
#embed "../Assets/Files/web/scripts/receipts.js"
};
static const unsigned char file53[] = {
#embed "../Assets/Files/web/scripts/saving.js"
};
static const unsigned char file54[] = {
#embed "../Assets/Files/web/scripts/search.js"
};
static const unsigned char file55[] = {
#embed "../Assets/Files/web/scripts/speech.js"
};
static const unsigned char file56[] = {
#embed "../Assets/Files/web/scripts/swipe.js"
};
static const unsigned char file57[] = {
#embed "../Assets/Files/web/scripts/time-zone.js"
};
static const unsigned char file58[] = {
#embed "../Assets/Files/web/scripts/waiting.js"
};
static const unsigned char file59[] = {
#embed "../Assets/Files/web/scripts/words.js"
};
static const unsigned char file60[] = {
#embed "../Assets/Files/web/styles/activity.css"
};
static const unsigned char file61[] = {
#embed "../Assets/Files/web/styles/base.css"
};
static const unsigned char file62[] = {
#embed "../Assets/Files/web/styles/charts.css"
};
static const unsigned char file63[] = {
#embed "../Assets/Files/web/styles/controls.css"
};
static const unsigned char file64[] = {
#embed "../Assets/Files/web/styles/entry-page.css"
};
static const unsigned char file65[] = {
#embed "../Assets/Files/web/styles/entry.css"
};
static const unsigned char file66[] = {
#embed "../Assets/Files/web/styles/figures.css"
};
static const unsigned char file67[] = {
#embed "../Assets/Files/web/styles/files.css"
};
static const unsigned char file68[] = {
#embed "../Assets/Files/web/styles/forms.css"
};
static const unsigned char file69[] = {
#embed "../Assets/Files/web/styles/frame.css"
};
static const unsigned char file70[] = {
#embed "../Assets/Files/web/styles/inbox.css"
};
static const unsigned char file71[] = {
#embed "../Assets/Files/web/styles/log.css"
};
static const unsigned char file72[] = {
#embed "../Assets/Files/web/styles/personal.css"
};
static const unsigned char file73[] = {
#embed "../Assets/Files/web/styles/plan.css"
};
static const unsigned char file74[] = {
#embed "../Assets/Files/web/styles/receipts.css"
};
static const unsigned char file75[] = {
#embed "../Assets/Files/web/styles/recording.css"
};
static const unsigned char file76[] = {
#embed "../Assets/Files/web/styles/settings.css"
};
static const unsigned char file77[] = {
#embed "../Assets/Files/web/styles/wide.css"
};
static const unsigned char file78[] = {
#embed "../Assets/Files/web/sw.js"
};
static const unsigned char file79[] = {
#embed "../Assets/Files/widget/scriptable.js"
};
static const unsigned char file80[] = {
#embed "../Assets/Files/words/mail/ar.txt"
};
static const unsigned char file81[] = {
#embed "../Assets/Files/words/mail/cs.txt"
};
static const unsigned char file82[] = {
#embed "../Assets/Files/words/mail/da.txt"
};
static const unsigned char file83[] = {
#embed "../Assets/Files/words/mail/de.txt"
};
static const unsigned char file84[] = {
#embed "../Assets/Files/words/mail/el.txt"
};
static const unsigned char file85[] = {
#embed "../Assets/Files/words/mail/en.txt"
};
static const unsigned char file86[] = {
#embed "../Assets/Files/words/mail/es.txt"
};
static const unsigned char file87[] = {
#embed "../Assets/Files/words/mail/fi.txt"
};
static const unsigned char file88[] = {
#embed "../Assets/Files/words/mail/fr.txt"
};
static const unsigned char file89[] = {
#embed "../Assets/Files/words/mail/hu.txt"
};
static const unsigned char file90[] = {
#embed "../Assets/Files/words/mail/id.txt"
};
static const unsigned char file91[] = {
#embed "../Assets/Files/words/mail/it.txt"
};
static const unsigned char file92[] = {
#embed "../Assets/Files/words/mail/ja.txt"
};
static const unsigned char file93[] = {
#embed "../Assets/Files/words/mail/ko.txt"
};
static const unsigned char file94[] = {
#embed "../Assets/Files/words/mail/ms.txt"
};
static const unsigned char file95[] = {
#embed "../Assets/Files/words/mail/nl.txt"
};
static const unsigned char file96[] = {
#embed "../Assets/Files/words/mail/no.txt"
};
static const unsigned char file97[] = {
#embed "../Assets/Files/words/mail/pl.txt"
};
static const unsigned char file98[] = {
#embed "../Assets/Files/words/mail/pt.txt"
};
static const unsigned char file99[] = {
#embed "../Assets/Files/words/mail/ro.txt"
};
static const unsigned char file100[] = {
#embed "../Assets/Files/words/mail/ru.txt"
};
static const unsigned char file101[] = {
#embed "../Assets/Files/words/mail/sv.txt"
};
static const unsigned char file102[] = {
#embed "../Assets/Files/words/mail/th.txt"
};
static const unsigned char file103[] = {
#embed "../Assets/Files/words/mail/tr.txt"
};
static const unsigned char file104[] = {
#embed "../Assets/Files/words/mail/uk.txt"
};
static const unsigned char file105[] = {
#embed "../Assets/Files/words/mail/vi.txt"
};
static const unsigned char file106[] = {
#embed "../Assets/Files/words/mail/zh.txt"
};
static const unsigned char file107[] = {
#embed "../Assets/Files/words/merchants/chains-asia.txt"
};
static const unsigned char file108[] = {
#embed "../Assets/Files/words/merchants/chains-ca.txt"
};
static const unsigned char file109[] = {
#embed "../Assets/Files/words/merchants/chains-europe.txt"
};
static const unsigned char file110[] = {
#embed "../Assets/Files/words/merchants/chains-gb.txt"
};
static const unsigned char file111[] = {
#embed "../Assets/Files/words/merchants/chains-global.txt"
};
static const unsigned char file112[] = {
#embed "../Assets/Files/words/merchants/chains-latin-america.txt"
};
static const unsigned char file113[] = {
#embed "../Assets/Files/words/merchants/chains-middle-east-africa.txt"
};
static const unsigned char file114[] = {
#embed "../Assets/Files/words/merchants/chains-oceania.txt"
};
static const unsigned char file115[] = {
#embed "../Assets/Files/words/merchants/chains-us.txt"
};
static const unsigned char file116[] = {
#embed "../Assets/Files/words/merchants/clutter.txt"
};
static const unsigned char file117[] = {
#embed "../Assets/Files/words/merchants/trades.txt"
};
static const unsigned char file118[] = {
#embed "../Assets/Files/words/messages/am.txt"
};
static const unsigned char file119[] = {
#embed "../Assets/Files/words/messages/ar.txt"
};
static const unsigned char file120[] = {
#embed "../Assets/Files/words/messages/az.txt"
};
static const unsigned char file121[] = {
#embed "../Assets/Files/words/messages/bg.txt"
};
static const unsigned char file122[] = {
#embed "../Assets/Files/words/messages/bn.txt"
};
static const unsigned char file123[] = {
#embed "../Assets/Files/words/messages/cs.txt"
};
static const unsigned char file124[] = {
#embed "../Assets/Files/words/messages/da.txt"
};
static const unsigned char file125[] = {
#embed "../Assets/Files/words/messages/de.txt"
};
static const unsigned char file126[] = {
#embed "../Assets/Files/words/messages/el.txt"
};
static const unsigned char file127[] = {
#embed "../Assets/Files/words/messages/en.txt"
};
static const unsigned char file128[] = {
#embed "../Assets/Files/words/messages/es.txt"
};
static const unsigned char file129[] = {
#embed "../Assets/Files/words/messages/fa.txt"
};
static const unsigned char file130[] = {
#embed "../Assets/Files/words/messages/fi.txt"
};
static const unsigned char file131[] = {
#embed "../Assets/Files/words/messages/fr.txt"
};
static const unsigned char file132[] = {
#embed "../Assets/Files/words/messages/he.txt"
};
static const unsigned char file133[] = {
#embed "../Assets/Files/words/messages/hi.txt"
};
static const unsigned char file134[] = {
#embed "../Assets/Files/words/messages/hr.txt"
};
static const unsigned char file135[] = {
#embed "../Assets/Files/words/messages/hu.txt"
};
static const unsigned char file136[] = {
#embed "../Assets/Files/words/messages/hy.txt"
};
static const unsigned char file137[] = {
#embed "../Assets/Files/words/messages/id.txt"
};
static const unsigned char file138[] = {
#embed "../Assets/Files/words/messages/it.txt"
};
static const unsigned char file139[] = {
#embed "../Assets/Files/words/messages/ja.txt"
};
static const unsigned char file140[] = {
#embed "../Assets/Files/words/messages/ka.txt"
};
static const unsigned char file141[] = {
#embed "../Assets/Files/words/messages/kk.txt"
};
static const unsigned char file142[] = {
#embed "../Assets/Files/words/messages/ko.txt"
};
static const unsigned char file143[] = {
#embed "../Assets/Files/words/messages/mr.txt"
};
static const unsigned char file144[] = {
#embed "../Assets/Files/words/messages/ms.txt"
};
static const unsigned char file145[] = {
#embed "../Assets/Files/words/messages/ne.txt"
};
static const unsigned char file146[] = {
#embed "../Assets/Files/words/messages/nl.txt"
};
static const unsigned char file147[] = {
#embed "../Assets/Files/words/messages/no.txt"
};
static const unsigned char file148[] = {
#embed "../Assets/Files/words/messages/pl.txt"
};
static const unsigned char file149[] = {
#embed "../Assets/Files/words/messages/pt.txt"
};
static const unsigned char file150[] = {
#embed "../Assets/Files/words/messages/ro.txt"
};
static const unsigned char file151[] = {
#embed "../Assets/Files/words/messages/ru.txt"
};
static const unsigned char file152[] = {
#embed "../Assets/Files/words/messages/sk.txt"
};
static const unsigned char file153[] = {
#embed "../Assets/Files/words/messages/sr.txt"
};
static const unsigned char file154[] = {
#embed "../Assets/Files/words/messages/sv.txt"
};
static const unsigned char file155[] = {
#embed "../Assets/Files/words/messages/sw.txt"
};
static const unsigned char file156[] = {
#embed "../Assets/Files/words/messages/ta.txt"
};
static const unsigned char file157[] = {
#embed "../Assets/Files/words/messages/th.txt"
};
static const unsigned char file158[] = {
#embed "../Assets/Files/words/messages/tl.txt"
};
static const unsigned char file159[] = {
#embed "../Assets/Files/words/messages/tr.txt"
};
static const unsigned char file160[] = {
#embed "../Assets/Files/words/messages/uk.txt"
};
static const unsigned char file161[] = {
#embed "../Assets/Files/words/messages/ur.txt"
};
static const unsigned char file162[] = {
#embed "../Assets/Files/words/messages/uz.txt"
};
static const unsigned char file163[] = {
#embed "../Assets/Files/words/messages/vi.txt"
};
static const unsigned char file164[] = {
#embed "../Assets/Files/words/messages/zh.txt"
};
static const unsigned char file165[] = {
#embed "../Assets/Files/words/parties/banks.txt"
};
static const unsigned char file166[] = {
#embed "../Assets/Files/words/parties/words.txt"
};
static const unsigned char file167[] = {
#embed "../Assets/Files/words/phrases/de.txt"
};
static const unsigned char file168[] = {
#embed "../Assets/Files/words/phrases/es.txt"
};
static const unsigned char file169[] = {
#embed "../Assets/Files/words/phrases/fr.txt"
};
static const unsigned char file170[] = {
#embed "../Assets/Files/words/receipts/all.txt"
};
static const unsigned char file171[] = {
#embed "../Assets/Files/words/receipts/countries.txt"
};
static const unsigned char file172[] = {
#embed "../Assets/Files/words/statements/ar.txt"
};
static const unsigned char file173[] = {
#embed "../Assets/Files/words/statements/bg.txt"
};
static const unsigned char file174[] = {
#embed "../Assets/Files/words/statements/cs.txt"
};
static const unsigned char file175[] = {
#embed "../Assets/Files/words/statements/da.txt"
};
static const unsigned char file176[] = {
#embed "../Assets/Files/words/statements/de.txt"
};
static const unsigned char file177[] = {
#embed "../Assets/Files/words/statements/el.txt"
};
static const unsigned char file178[] = {
#embed "../Assets/Files/words/statements/en.txt"
};
static const unsigned char file179[] = {
#embed "../Assets/Files/words/statements/es.txt"
};
static const unsigned char file180[] = {
#embed "../Assets/Files/words/statements/et.txt"
};
static const unsigned char file181[] = {
#embed "../Assets/Files/words/statements/fa.txt"
};
static const unsigned char file182[] = {
#embed "../Assets/Files/words/statements/fi.txt"
};
static const unsigned char file183[] = {
#embed "../Assets/Files/words/statements/fr.txt"
};
static const unsigned char file184[] = {
#embed "../Assets/Files/words/statements/he.txt"
};
static const unsigned char file185[] = {
#embed "../Assets/Files/words/statements/hr.txt"
};
static const unsigned char file186[] = {
#embed "../Assets/Files/words/statements/hu.txt"
};
static const unsigned char file187[] = {
#embed "../Assets/Files/words/statements/id.txt"
};
static const unsigned char file188[] = {
#embed "../Assets/Files/words/statements/it.txt"
};
static const unsigned char file189[] = {
#embed "../Assets/Files/words/statements/ja.txt"
};
static const unsigned char file190[] = {
#embed "../Assets/Files/words/statements/ko.txt"
};
static const unsigned char file191[] = {
#embed "../Assets/Files/words/statements/lt.txt"
};
static const unsigned char file192[] = {
#embed "../Assets/Files/words/statements/lv.txt"
};
static const unsigned char file193[] = {
#embed "../Assets/Files/words/statements/nl.txt"
};
static const unsigned char file194[] = {
#embed "../Assets/Files/words/statements/no.txt"
};
static const unsigned char file195[] = {
#embed "../Assets/Files/words/statements/pl.txt"
};
static const unsigned char file196[] = {
#embed "../Assets/Files/words/statements/pt.txt"
};
static const unsigned char file197[] = {
#embed "../Assets/Files/words/statements/ro.txt"
};
static const unsigned char file198[] = {
#embed "../Assets/Files/words/statements/ru.txt"
};
static const unsigned char file199[] = {
#embed "../Assets/Files/words/statements/sk.txt"
};
static const unsigned char file200[] = {
#embed "../Assets/Files/words/statements/sv.txt"
};
static const unsigned char file201[] = {
#embed "../Assets/Files/words/statements/th.txt"
};
static const unsigned char file202[] = {
#embed "../Assets/Files/words/statements/tr.txt"
};
static const unsigned char file203[] = {
#embed "../Assets/Files/words/statements/uk.txt"
};
static const unsigned char file204[] = {
#embed "../Assets/Files/words/statements/vi.txt"
};
static const unsigned char file205[] = {
#embed "../Assets/Files/words/statements/zh.txt"
};

static const struct asset all[] = {
    {"demo/receipt.jpg", file1, sizeof file1},
    {"demo/receipt.json", file2, sizeof file2},
    {"languages/de.po", file3, sizeof file3},
    {"languages/es.po", file4, sizeof file4},
    {"languages/fr.po", file5, sizeof file5},
    {"models/messages.txt", file6, sizeof file6},
    {"sheet/apps-script.js", file7, sizeof file7},
    {"web/icons/icon-192.png", file8, sizeof file8},
    {"web/icons/icon-512.png", file9, sizeof file9},
    {"web/icons/icon-apple.png", file10, sizeof file10},
    {"web/icons/icon-maskable.png", file11, sizeof file11},
    {"web/icons/night-192.png", file12, sizeof file12},
    {"web/icons/night-512.png", file13, sizeof file13},
    {"web/icons/night-apple.png", file14, sizeof file14},
    {"web/icons/night-maskable.png", file15, sizeof file15},
    {"web/icons/paper-192.png", file16, sizeof file16},
    {"web/icons/paper-512.png", file17, sizeof file17},
    {"web/icons/paper-apple.png", file18, sizeof file18},
    {"web/icons/paper-maskable.png", file19, sizeof file19},
    {"web/icons/sunset-192.png", file20, sizeof file20},
    {"web/icons/sunset-512.png", file21, sizeof file21},
    {"web/icons/sunset-apple.png", file22, sizeof file22},
    {"web/icons/sunset-maskable.png", file23, sizeof file23},
    {"web/logo.svg", file24, sizeof file24},
    {"web/manifest.webmanifest", file25, sizeof file25},
    {"web/no-script.css", file26, sizeof file26},
    {"web/openapi.json", file27, sizeof file27},
    {"web/scripts/app.js", file28, sizeof file28},
    {"web/scripts/appearance.js", file29, sizeof file29},
    {"web/scripts/charts.js", file30, sizeof file30},
    {"web/scripts/copy.js", file31, sizeof file31},
    {"web/scripts/desk.js", file32, sizeof file32},
    {"web/scripts/dom.js", file33, sizeof file33},
    {"web/scripts/dropping.js", file34, sizeof file34},
    {"web/scripts/entry-form.js", file35, sizeof file35},
    {"web/scripts/entry-page.js", file36, sizeof file36},
    {"web/scripts/files.js", file37, sizeof file37},
    {"web/scripts/hints.js", file38, sizeof file38},
    {"web/scripts/in-place.js", file39, sizeof file39},
    {"web/scripts/kept-form.js", file40, sizeof file40},
    {"web/scripts/keypad.js", file41, sizeof file41},
    {"web/scripts/keys.js", file42, sizeof file42},
    {"web/scripts/list.js", file43, sizeof file43},
    {"web/scripts/listening.js", file44, sizeof file44},
    {"web/scripts/live.js", file45, sizeof file45},
    {"web/scripts/long-jobs.js", file46, sizeof file46},
    {"web/scripts/older.js", file47, sizeof file47},
    {"web/scripts/outbox.js", file48, sizeof file48},
    {"web/scripts/page.js", file49, sizeof file49},
    {"web/scripts/position.js", file50, sizeof file50},
    {"web/scripts/push.js", file51, sizeof file51},
    {"web/scripts/receipts.js", file52, sizeof file52},
    {"web/scripts/saving.js", file53, sizeof file53},
    {"web/scripts/search.js", file54, sizeof file54},
    {"web/scripts/speech.js", file55, sizeof file55},
    {"web/scripts/swipe.js", file56, sizeof file56},
    {"web/scripts/time-zone.js", file57, sizeof file57},
    {"web/scripts/waiting.js", file58, sizeof file58},
    {"web/scripts/words.js", file59, sizeof file59},
    {"web/styles/activity.css", file60, sizeof file60},
    {"web/styles/base.css", file61, sizeof file61},
    {"web/styles/charts.css", file62, sizeof file62},
    {"web/styles/controls.css", file63, sizeof file63},
    {"web/styles/entry-page.css", file64, sizeof file64},
    {"web/styles/entry.css", file65, sizeof file65},
    {"web/styles/figures.css", file66, sizeof file66},
    {"web/styles/files.css", file67, sizeof file67},
    {"web/styles/forms.css", file68, sizeof file68},
    {"web/styles/frame.css", file69, sizeof file69},
    {"web/styles/inbox.css", file70, sizeof file70},
    {"web/styles/log.css", file71, sizeof file71},
    {"web/styles/personal.css", file72, sizeof file72},
    {"web/styles/plan.css", file73, sizeof file73},
    {"web/styles/receipts.css", file74, sizeof file74},
    {"web/styles/recording.css", file75, sizeof file75},
    {"web/styles/settings.css", file76, sizeof file76},
    {"web/styles/wide.css", file77, sizeof file77},
    {"web/sw.js", file78, sizeof file78},
    {"widget/scriptable.js", file79, sizeof file79},
    {"words/mail/ar.txt", file80, sizeof file80},
    {"words/mail/cs.txt", file81, sizeof file81},
    {"words/mail/da.txt", file82, sizeof file82},
    {"words/mail/de.txt", file83, sizeof file83},
    {"words/mail/el.txt", file84, sizeof file84},
    {"words/mail/en.txt", file85, sizeof file85},
    {"words/mail/es.txt", file86, sizeof file86},
    {"words/mail/fi.txt", file87, sizeof file87},
    {"words/mail/fr.txt", file88, sizeof file88},
    {"words/mail/hu.txt", file89, sizeof file89},
    {"words/mail/id.txt", file90, sizeof file90},
    {"words/mail/it.txt", file91, sizeof file91},
    {"words/mail/ja.txt", file92, sizeof file92},
    {"words/mail/ko.txt", file93, sizeof file93},
    {"words/mail/ms.txt", file94, sizeof file94},
    {"words/mail/nl.txt", file95, sizeof file95},
    {"words/mail/no.txt", file96, sizeof file96},
    {"words/mail/pl.txt", file97, sizeof file97},
    {"words/mail/pt.txt", file98, sizeof file98},
    {"words/mail/ro.txt", file99, sizeof file99},
    {"words/mail/ru.txt", file100, sizeof file100},
    {"words/mail/sv.txt", file101, sizeof file101},
    {"words/mail/th.txt", file102, sizeof file102},
    {"words/mail/tr.txt", file103, sizeof file103},
    {"words/mail/uk.txt", file104, sizeof file104},
    {"words/mail/vi.txt", file105, sizeof file105},
    {"words/mail/zh.txt", file106, sizeof file106},
    {"words/merchants/chains-asia.txt", file107, sizeof file107},
    {"words/merchants/chains-ca.txt", file108, sizeof file108},
    {"words/merchants/chains-europe.txt", file109, sizeof file109},
    {"words/merchants/chains-gb.txt", file110, sizeof file110},
    {"words/merchants/chains-global.txt", file111, sizeof file111},
    {"words/merchants/chains-latin-america.txt", file112, sizeof file112},
    {"words/merchants/chains-middle-east-africa.txt", file113, sizeof file113},
    {"words/merchants/chains-oceania.txt", file114, sizeof file114},
    {"words/merchants/chains-us.txt", file115, sizeof file115},
    {"words/merchants/clutter.txt", file116, sizeof file116},
    {"words/merchants/trades.txt", file117, sizeof file117},
    {"words/messages/am.txt", file118, sizeof file118},
    {"words/messages/ar.txt", file119, sizeof file119},
    {"words/messages/az.txt", file120, sizeof file120},
    {"words/messages/bg.txt", file121, sizeof file121},
    {"words/messages/bn.txt", file122, sizeof file122},
    {"words/messages/cs.txt", file123, sizeof file123},
    {"words/messages/da.txt", file124, sizeof file124},
    {"words/messages/de.txt", file125, sizeof file125},
    {"words/messages/el.txt", file126, sizeof file126},
    {"words/messages/en.txt", file127, sizeof file127},
    {"words/messages/es.txt", file128, sizeof file128},
    {"words/messages/fa.txt", file129, sizeof file129},
    {"words/messages/fi.txt", file130, sizeof file130},
    {"words/messages/fr.txt", file131, sizeof file131},
    {"words/messages/he.txt", file132, sizeof file132},
    {"words/messages/hi.txt", file133, sizeof file133},
    {"words/messages/hr.txt", file134, sizeof file134},
    {"words/messages/hu.txt", file135, sizeof file135},
    {"words/messages/hy.txt", file136, sizeof file136},
    {"words/messages/id.txt", file137, sizeof file137},
    {"words/messages/it.txt", file138, sizeof file138},
    {"words/messages/ja.txt", file139, sizeof file139},
    {"words/messages/ka.txt", file140, sizeof file140},
    {"words/messages/kk.txt", file141, sizeof file141},
    {"words/messages/ko.txt", file142, sizeof file142},
    {"words/messages/mr.txt", file143, sizeof file143},
    {"words/messages/ms.txt", file144, sizeof file144},
    {"words/messages/ne.txt", file145, sizeof file145},
    {"words/messages/nl.txt", file146, sizeof file146},
    {"words/messages/no.txt", file147, sizeof file147},
    {"words/messages/pl.txt", file148, sizeof file148},
    {"words/messages/pt.txt", file149, sizeof file149},
    {"words/messages/ro.txt", file150, sizeof file150},
    {"words/messages/ru.txt", file151, sizeof file151},
    {"words/messages/sk.txt", file152, sizeof file152},
    {"words/messages/sr.txt", file153, sizeof file153},
    {"words/messages/sv.txt", file154, sizeof file154},
    {"words/messages/sw.txt", file155, sizeof file155},
    {"words/messages/ta.txt", file156, sizeof file156},
    {"words/messages/th.txt", file157, sizeof file157},
    {"words/messages/tl.txt", file158, sizeof file158},
    {"words/messages/tr.txt", file159, sizeof file159},
    {"words/messages/uk.txt", file160, sizeof file160},
    {"words/messages/ur.txt", file161, sizeof file161},
    {"words/messages/uz.txt", file162, sizeof file162},
    {"words/messages/vi.txt", file163, sizeof file163},
    {"words/messages/zh.txt", file164, sizeof file164},
    {"words/parties/banks.txt", file165, sizeof file165},
    {"words/parties/words.txt", file166, sizeof file166},
    {"words/phrases/de.txt", file167, sizeof file167},
    {"words/phrases/es.txt", file168, sizeof file168},
    {"words/phrases/fr.txt", file169, sizeof file169},
    {"words/receipts/all.txt", file170, sizeof file170},
    {"words/receipts/countries.txt", file171, sizeof file171},
    {"words/statements/ar.txt", file172, sizeof file172},
    {"words/statements/bg.txt", file173, sizeof file173},
    {"words/statements/cs.txt", file174, sizeof file174},
    {"words/statements/da.txt", file175, sizeof file175},
    {"words/statements/de.txt", file176, sizeof file176},
    {"words/statements/el.txt", file177, sizeof file177},
    {"words/statements/en.txt", file178, sizeof file178},
    {"words/statements/es.txt", file179, sizeof file179},
    {"words/statements/et.txt", file180, sizeof file180},
    {"words/statements/fa.txt", file181, sizeof file181},
    {"words/statements/fi.txt", file182, sizeof file182},
    {"words/statements/fr.txt", file183, sizeof file183},
    {"words/statements/he.txt", file184, sizeof file184},
    {"words/statements/hr.txt", file185, sizeof file185},
    {"words/statements/hu.txt", file186, sizeof file186},
    {"words/statements/id.txt", file187, sizeof file187},
    {"words/statements/it.txt", file188, sizeof file188},
    {"words/statements/ja.txt", file189, sizeof file189},
    {"words/statements/ko.txt", file190, sizeof file190},
    {"words/statements/lt.txt", file191, sizeof file191},
    {"words/statements/lv.txt", file192, sizeof file192},
    {"words/statements/nl.txt", file193, sizeof file193},
    {"words/statements/no.txt", file194, sizeof file194},
    {"words/statements/pl.txt", file195, sizeof file195},
    {"words/statements/pt.txt", file196, sizeof file196},
    {"words/statements/ro.txt", file197, sizeof file197},
    {"words/statements/ru.txt", file198, sizeof file198},
    {"words/statements/sk.txt", file199, sizeof file199},
    {"words/statements/sv.txt", file200, sizeof file200},
    {"words/statements/th.txt", file201, sizeof file201},
    {"words/statements/tr.txt", file202, sizeof file202},
    {"words/statements/uk.txt", file203, sizeof file203},
    {"words/statements/vi.txt", file204, sizeof file204},
    {"words/statements/zh.txt", file205, sizeof file205},
};

const struct asset *const embedded_assets = all;
const long embedded_asset_count = sizeof all / sizeof *all;
