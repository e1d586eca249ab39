#include <filesystem>

#include "formats/read/toml_text.hpp"
#include "game/catalogue.hpp"
#include "service/helpers.hpp"
#include "support/vassal_save.hpp"

namespace vedette::service {
namespace {

class Workshop : public Routes {
protected:
    static constexpr const char* variant = "extends = \"hex-skirmish\"\ntitle = \"Mine\"\narmy.french.banners = 2\n";

    Answer get(const std::string& target) { return send(Sitting::request("GET", target)); }
    Answer post(const std::string& target, const Json& body) {
        return send(Sitting::request("POST", target, "", body));
    }
    static Request upload(const std::string& file) {
        Request request = Sitting::request("POST", "/api/workshop/import");
        request.content_type = "application/zip";
        request.body = file;
        return request;
    }
    Json check(const std::string& text) { return post("/api/workshop/check", {{"name", "mine"}, {"text", text}}).body; }
    Answer keep(const std::string& text) { return post("/api/workshop/drafts", {{"name", "mine"}, {"text", text}}); }
    int preview_status(const std::string& id) { return get("/api/scenarios/" + id + "/preview").status; }
};

TEST_F(Workshop, EveryBuiltInOpensAsAVariantAsItsOwnTextAndMerged) {
    for (const std::string id : {"berezina", "friedland-1", "sokolnitz"}) {
        const Json board = check("extends = \"" + id + "\"").at("board");
        EXPECT_TRUE(board.is_object()) << id;
        const std::string text = get("/api/workshop/sources/" + id).body.at("text");
        EXPECT_THAT(text, HasSubstr("# "));
        EXPECT_EQ(check(text).at("board"), board) << id;
        const Json merged = check(get("/api/workshop/sources/" + id + "?merged=yes").body.at("text"));
        EXPECT_EQ(merged.at("board"), board) << id;
        EXPECT_EQ(merged.at("inherited"), Json::object());
    }
}

TEST_F(Workshop, TheAuthorAndThePreviewSeeBothArmiesOfTheFile) {
    EXPECT_EQ(check("extends = \"sokolnitz\"").at("board").at("divisions").size(), 6);
    EXPECT_EQ(get("/api/scenarios/sokolnitz/preview").body.at("board").at("divisions").size(), 6);
}

TEST_F(Workshop, AVassalSaveBecomesASoundTextOrIsRefused) {
    const Json imported = send(upload(test::small_vassal_save().file())).body;
    EXPECT_EQ(imported.at("to_do").size(), 1);
    EXPECT_EQ(check(imported.at("text")).at("scenario").at("title"), "Mill Brook");
    const Answer refused = send(upload("Dear Sir"));
    EXPECT_EQ(refused.status, 422);
    EXPECT_THAT(refused.body.at("error"), HasSubstr("not a VASSAL save"));
}

TEST_F(Workshop, FaultsComeWithTheirLines) {
    const Json proof = check("extends = \"hex-skirmish\"\n\narmy.french.cards = 99\ntitel = \"x\"\n");
    ASSERT_EQ(proof.at("faults").size(), 2);
    EXPECT_EQ(proof.at("faults")[0].at("line"), 3);
    EXPECT_THAT(proof.at("faults")[0].at("message"), testing::StartsWith("army.french.cards"));
    EXPECT_EQ(proof.at("faults")[1].at("line"), 4);
    EXPECT_TRUE(proof.at("board").is_null());

    const Json inherited = check("extends = \"hex-skirmish\"\nmap.lake = \"c8\"").at("faults").at(0);
    EXPECT_TRUE(inherited.at("line").is_null());
    EXPECT_THAT(inherited.at("message"), HasSubstr("hex-skirmish.toml:"));
}

TEST_F(Workshop, AFaultUnderAnOptionLeavesTheMapButStopsPlay) {
    const std::string text = std::string(variant) + "[options.x]\nvalues = [\"off\", \"on\"]\nwhen.on.nothing = 1\n";
    const Json proof = check(text);
    EXPECT_EQ(proof.at("faults").at(0).at("line"), 6);
    EXPECT_TRUE(proof.at("board").is_object());
    EXPECT_EQ(keep(text).status, 422);
}

TEST_F(Workshop, TextCannotReadAFile) {
    const TempFolder elsewhere;
    const std::string outside = elsewhere.write("outside.toml", variant);
    const std::string inside = shelf.write("inside.toml", variant);
    const auto extending = [&](const std::string& name) { return check("extends = " + Json(name).dump()); };
    EXPECT_EQ(extending("inside.toml").at("scenario").at("title"), "Mine");
    for (const std::string& path : {outside, inside, std::filesystem::relative(outside, shelf.path()).string(),
                                    std::filesystem::relative(outside).string(), elsewhere / "absent.toml"}) {
        EXPECT_THAT(extending(path).at("faults").at(0).at("message"), HasSubstr("never a path")) << path;
        std::string encoded;
        for (const char letter : path) encoded += letter == '/' ? "%2F" : std::string(1, letter);
        EXPECT_EQ(get("/api/workshop/sources/" + encoded).status, 404) << path;
    }
    EXPECT_EQ(check("extends = 1").at("faults").at(0).at("line"), 1);
    EXPECT_EQ(post("/api/workshop/check", {{"name", "../x"}, {"text", variant}}).status, 400);
}

TEST_F(Workshop, ADraftIsPlayedAndItsGameOutlivesIt) {
    const std::string id = keep(variant).body.at("id");
    EXPECT_EQ(get("/api/scenarios").body.size(), built_in_scenarios().size());
    Sitting game(sender(), Json{{"scenario", id}});
    restart();
    EXPECT_EQ(preview_status(id), 404);
    EXPECT_EQ(game.reply("french").at("scenario").at("id"), "mine");
    EXPECT_EQ(game.reply("french").at("view").at("board").at("armies")[0].at("banners_to_win"), 2);
    EXPECT_EQ(game.step().status, 200);
}

TEST_F(Workshop, ADraftIsComparedWithItsParentInTheLab) {
    const std::string id = keep(variant).body.at("id");
    const Answer made = post("/api/studies", {{"scenarios", Json::array({"hex-skirmish", id})}, {"games", 2}});
    ASSERT_EQ(made.status, 201) << made.body;
    const Json findings = get("/api/studies/" + made.body.at("id").get<std::string>()).body.at("findings");
    EXPECT_EQ(findings.at("runs")[1].at("label"), "mine");
    EXPECT_EQ(findings.at("variants").at(0).at("differences").at(0).at("path"), "army.french.banners");
}

TEST_F(Workshop, OnlyTheLatestDraftsAreKept) {
    const auto numbered = [&](std::size_t n) -> std::string {
        return keep(std::string(variant) + "# " + std::to_string(n)).body.at("id");
    };
    const std::string first = numbered(0);
    const std::string second = numbered(1);
    for (std::size_t n = 2; n < ScenarioLibrary::most_drafts; ++n) numbered(n);
    EXPECT_EQ(numbered(0), first);
    EXPECT_EQ(preview_status(second), 200);
    numbered(ScenarioLibrary::most_drafts);
    EXPECT_EQ(preview_status(first), 200);
    EXPECT_EQ(preview_status(second), 404);
}

TEST_F(Workshop, TextMayBeAsLongAsAFileAndNoLonger) {
    std::string text = variant;
    while (text.size() < max_toml_bytes) text += "# \"Quoted\", and so longer in JSON\n";
    text.resize(max_toml_bytes);
    EXPECT_EQ(keep(text).status, 201);
    const Answer refused = keep(text + "\n");
    EXPECT_EQ(refused.status, 422);
    EXPECT_THAT(refused.body.at("error"), HasSubstr("over the limit"));
}

TEST_F(Workshop, BadFilesHideNoOtherAndOpenToBeMended) {
    shelf.write("a-faulty.toml", "title = ");
    shelf.write("b-latin.toml", "title = \"B\xE9r\xE9zina\"");
    shelf.write("berezina.toml", variant);
    shelf.write("c-cycle.toml", "extends = \"c-cycle.toml\"");
    shelf.write("d-huge.toml", std::string(max_toml_bytes + 1, '\n'));
    std::filesystem::create_directory(shelf / "e-folder.toml");
    std::filesystem::create_symlink(shelf / "absent", shelf / "f-link.toml");
    shelf.write("z-sound.toml", variant);

    const Json listed = get("/api/scenarios").body;
    EXPECT_EQ(listed.size(), built_in_scenarios().size() + 1);
    EXPECT_EQ(listed.back().at("id"), "z-sound");
    const Json files = get("/api/workshop/files").body;
    ASSERT_EQ(files.size(), 8);
    for (const Json& file : files) EXPECT_EQ(file.contains("faults"), file.at("name") != "z-sound.toml") << file;
    EXPECT_EQ(get("/api/workshop/sources/a-faulty.toml").body.at("text"), "title = ");
    EXPECT_THAT(get("/api/workshop/sources/b-latin.toml").body.at("error"), HasSubstr("UTF-8"));
    EXPECT_EQ(get("/api/workshop/sources/d-huge.toml").status, 422);
}

TEST_F(Workshop, BeyondLoopbackItIsTheHostsAlone) {
    settings.beyond_loopback = true;
    restart();
    const Json body{{"name", "mine"}, {"text", variant}};
    for (Request request :
         {Sitting::request("GET", "/api/workshop/files"), Sitting::request("GET", "/api/workshop/sources/berezina"),
          Sitting::request("POST", "/api/workshop/check", "", body),
          Sitting::request("POST", "/api/workshop/drafts", "", body), upload(test::small_vassal_save().file())}) {
        EXPECT_EQ(send(request).status, 401) << request.target;
        request.authorization = "Bearer wrong";
        EXPECT_EQ(send(request).status, 403) << request.target;
        EXPECT_EQ(app->body_limit(request), max_request_bytes);
        request.authorization = "Bearer " + app->host.new_token;
        EXPECT_LT(send(request).status, 300) << request.target;
        EXPECT_EQ(app->body_limit(request), max_draft_bytes);
    }
}

}  // namespace
}  // namespace vedette::service
