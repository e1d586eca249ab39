#include "server/report.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "lab/findings.hpp"
#include "server/client.hpp"
#include "server/request_body.hpp"

namespace vedette::server {

std::string report_page(const lab::Study& study, const lab::Totals& totals,
                        const std::filesystem::path& client_folder) {
    const Json data{{"findings", lab::findings_json(study, totals)}, {"boards", lab::boards_json(study)}};
    // With no "<" in the data, no name in it can end its element.
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:">
<title>Balance report</title>
<style>{}</style>
<body>
<noscript>This report needs JavaScript to draw itself. It makes no use of the network.</noscript>
<script type="application/json" id="study">{}</script>
<script>{}</script>
</html>
)",
                       client_bytes("report.css", client_folder),
                       boost::replace_all_copy(json_line(data), "<", "\\u003c"),
                       client_bytes("report.js", client_folder));
}

}  // namespace vedette::server
