"""report.html as a real browser builds it."""

import json
import os
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

from isobench.reading.platforms import ORDER
from isobench.reporting import write_report

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(BROWSER is None, reason="needs Chromium on PATH")


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def open_in_browser(page, profile, *options):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
    offline = "--host-resolver-rules=MAP * ~NOTFOUND"
    command = [BROWSER, "--headless", "--disable-gpu", offline, *quiet, f"--user-data-dir={profile}"]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    result = subprocess.run(
        [*command, *options, "--enable-logging=stderr", "--dump-dom", page.as_uri()],
        capture_output=True,
        text=True,
        timeout=120,
        check=True,
    )
    return Document(result.stdout), [line for line in result.stderr.splitlines() if ":CONSOLE" in line]


def test_the_page_stands_alone_and_shows_markup_as_text(new_campaign, tmp_path):
    markup = '"></style></title><script>document.write(1)</script><img src=x onerror=alert(1)>'
    campaign = (
        new_campaign(name=markup).timed("native", range(1, 11), case=markup).timed(markup, range(2, 22, 2), case=markup)
    )
    campaign.trial("qemu", case=markup, status="failed", reason=markup)
    campaign.plan(left_out={markup: {"cause": markup, "remedy": markup}}, profile=markup)
    campaign.write("nodes/node1/trials/000021/log", markup)

    document, console = open_in_browser(write_report([campaign.path], tmp_path / "out").html, tmp_path / "profile")

    assert console == []
    assert f"{markup}: elapsed" in document.text
    assert "2.000\N{MULTIPLICATION SIGN}" in document.text
    assert not [tag for tag, attributes in document.elements if tag == "script" or "onerror" in attributes]
    assert [each["src"][:5] for _, each in document.elements if "src" in each] == ["data:"]
    [log] = [each["href"] for _, each in document.elements if not each.get("href", "#").startswith("#")]
    assert (tmp_path / "out" / log).read_text() == markup
    assert [each["d"].count("M") for _, each in document.elements if each.get("class") == "dots"] == [10, 10]


# The report allows no script, so a page around it takes the measurements.
RULER = """<iframe src="PAGE" width="WIDTH" height="800"></iframe><script>
onload = () => {
  const all = selector => [...frames[0].document.querySelectorAll(selector)];
  document.body.textContent = JSON.stringify({
    clipped: all("html, .wide").filter(each => each.scrollWidth > each.clientWidth).length,
    sideways: all("html, .panels").filter(each => each.scrollWidth > each.clientWidth).length,
    figures: all("img").map(each => each.naturalWidth > 0),
    headings: all("h2").map(each => each.textContent),
    colours: all(".overview thead i").map(each => getComputedStyle(each).backgroundColor),
    dots: all(".runs .dots").map(each => getComputedStyle(each).stroke),
  });
};
</script>"""


def measured(page, width, tmp_path):
    (tmp_path / "ruler.html").write_text(RULER.replace("PAGE", page.as_uri()).replace("WIDTH", str(width)))
    document, _ = open_in_browser(tmp_path / "ruler.html", tmp_path / "profile", "--allow-file-access-from-files")
    return json.loads(document.text)


def test_ten_platforms_fit_a_laptop_and_a_phone_and_keep_their_colours(campaign, runs, tmp_path):
    for index, platform in enumerate(ORDER):
        campaign.timed(platform, runs(1 - index / 12), emulated=platform == "qemu")
    campaign.trial("kata", status="failed", reason="it hung")
    campaign.plan(left_out={"gvisor_kvm": {"cause": "KVM does not work"}})
    campaign.write("nodes/node1/provenance.json", json.dumps({"kernel": {"command_line": "root=UUID=" + "0" * 80}}))
    page = write_report([campaign.path], tmp_path / "out", study="felter2014").html
    assert measured(page, 360, tmp_path)["sideways"] == 0

    seen = measured(write_report([campaign.path], tmp_path / "out").html, 1280, tmp_path)

    assert (seen["clipped"], seen["figures"]) == (0, [True])
    assert seen["headings"][:6] == [
        "What was found",
        "Overview",
        "Failed trials",
        "Platforms left out",
        "Flags and warnings",
        "Every run",
    ]
    assert seen["dots"] == seen["colours"]
    assert len(set(seen["colours"])) == len(ORDER)
