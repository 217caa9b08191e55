from urllib.parse import quote

import pytest

from engine.room.links import Invite, LinkError, direct_link, invite_link, read_invite

SITE = "https://example.org/poker/"
ROOM = "5f0c1d9e8b7a46352413f0e1d2c3b4a5"
OFFER = "beefMSAx-YWJj_ZGVm-"
LINKS = {invite_link(SITE, ROOM): Invite(ROOM, None), direct_link(SITE, ROOM, OFFER): Invite(ROOM, OFFER)}

MANGLINGS = {
    "untouched": lambda link: link,
    "spaces": lambda link: f" \t{link} \n",
    "full stop": lambda link: f"{link}.",
    "brackets": lambda link: f"(<{link}>)!",
    "sentence": lambda link: f"Table #2 is open: {link}. face me at 8, 100% fun",
    "query after": lambda link: f"{link}?utm_source=chat&x=1",
    "parameter after": lambda link: f"{link}&fbclid=abc",
    "query before": lambda link: link.replace("#", "?fbclid=abc&room=7#"),
    "parameter inside": lambda link: link.replace("#", "#ref=chat&"),
    "encoded": lambda link: link.replace("#", "%23").replace("=", "%3d") + "%20",
    "redirector": lambda link: "https://out.example/?to=" + quote(quote(link, safe=""), safe=""),
    "wrapped": lambda link: f"{link[:50]}\r\n{link[50:]}",
    "fragment alone": lambda link: link.removeprefix(SITE),
}


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_link_survives_chat_apps(link, mangling):
    assert read_invite(MANGLINGS[mangling](link)) == LINKS[link]


def test_version_1_links_keep_their_form():
    assert list(LINKS) == [f"{SITE}#room=1.{ROOM}.c217", f"{SITE}#room=1.{ROOM}.{OFFER}.c3c8"]


@pytest.mark.parametrize("link", LINKS)
def test_every_shortening_of_the_fragment_is_cut_off(link):
    for length in range(len(SITE) + 2, len(link)):
        with pytest.raises(LinkError) as error:
            read_invite(link[:length])
        assert error.value.kind == "cut-off", link[:length]


def test_a_mistyped_link_does_not_lead_to_another_room():
    with pytest.raises(LinkError):
        read_invite(invite_link(SITE, ROOM).replace("5f0c", "5f0d"))


@pytest.mark.parametrize("fragment", [f"#room=2.{ROOM}.0000", "#room=10.anything"])
def test_another_version_is_told_apart(fragment):
    with pytest.raises(LinkError) as error:
        read_invite(SITE + fragment)
    assert error.value.kind == "version"


@pytest.mark.parametrize(
    "text", ["", "hello", SITE, f"{SITE}#", f"{SITE}#rules", f"{SITE}?room=1", f"{SITE}#hand=1.abc&room=1", "%zz%ff"]
)
def test_other_text_is_no_invite(text):
    assert read_invite(text) is None
