"""What the page's files promise each other and the server."""

import re
import unittest

from harness import ROOT

PAGE = ROOT / "bot/web/page"
MOST_BYTES = 100_000


def imports_of(name):
    """The module, and all that it needs before it runs."""
    needed = re.findall(r'\bfrom "\./(.*)";', (PAGE / name).read_text())
    return {name}.union(*map(imports_of, needed))


def served_files():
    return [file for file in PAGE.iterdir() if file.suffix in (".html", ".css", ".js", ".svg")]


class Files(unittest.TestCase):
    def test_the_page_asks_for_just_the_words_that_the_server_has(self):
        server = re.findall(r'\{"(\w+)",\s+N_', (ROOT / "bot/web/views/page_words.c").read_text())
        listed = re.search(r"type Word =([^;]*);", (PAGE / "contract.d.ts").read_text())[1]
        self.assertEqual(re.findall(r"\w+", listed), server)
        code = "".join(file.read_text() for file in served_files())
        self.assertEqual([key for key in server
                          if not re.search(rf'"{key}"|\b{key}: "|words\.{key}', code)], [])

    def test_no_module_is_discovered_a_round_trip_late(self):
        index = (PAGE / "index.html").read_text()
        self.assertEqual(set(re.findall(r'modulepreload" href="VERSION/(.*)"', index)),
                         imports_of("app.js"))

    def test_every_module_is_used(self):
        modules = list(PAGE.glob("*.js"))
        later = re.findall(r'import\("\./(\w+\.js)"\)[),.;]',
                           "".join(module.read_text() for module in modules))
        self.assertEqual(set().union(*map(imports_of, ["start.js", "app.js", *later])),
                         {module.name for module in modules})

    def test_the_first_view_is_small(self):
        first = [*imports_of("app.js"), "start.js", "room.css", "tiles.css", "cards.css"]
        self.assertLess(sum((PAGE / name).stat().st_size for name in first), MOST_BYTES)
