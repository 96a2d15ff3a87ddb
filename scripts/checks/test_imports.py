import tempfile
import unittest
from pathlib import Path

from imports import faults

SOUND = {
    "lib.rs": "pub use rules::Game;",
    "cards/mod.rs": "pub use card::Card;",
    "cards/card.rs": "use std::fmt;",
    "cards/set.rs": "use super::Card;",
    "rules/mod.rs": "use crate::{cards::{self, Card as C}};",
    "bots/mod.rs": "",
    "store/mod.rs": "",
    "web/mod.rs": "",
    "web/ui/mod.rs": "use crate::rules::Game;",
    "web/table/mod.rs": "use super::ui::button;",
    "web/screens/mod.rs": "pub use home::Home;",
    "web/screens/home.rs": "use crate::web::table::Board;",
    "web/screens/data.rs": "",
}


def found(changes):
    with tempfile.TemporaryDirectory() as folder:
        for name, code in (SOUND | changes).items():
            file = Path(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(code)
        return list(faults(Path(folder)))


class Imports(unittest.TestCase):
    def test_imports_that_point_down_pass(self):
        self.assertEqual(found({}), [])

    def test_an_import_that_points_up_fails_however_it_is_written(self):
        for code in [
            "use crate::rules::Game;",
            "use crate::{\n    cards::Card,\n    rules::{self as r},\n};",
            "use super::super::rules::*;",
            "use crate::Game;",
            'fn f() { g(\'"\'); crate::rules::Game::new(""); }',
        ]:
            self.assertEqual(found({"cards/set.rs": code}), ["cards::set may not import rules"], code)

    def test_a_layer_may_not_import_from_its_own_height(self):
        self.assertEqual(found({"store/mod.rs": "use crate::bots::Level;"}), ["store may not import bots"])

    def test_the_page_has_layers_of_its_own(self):
        self.assertEqual(found({"web/ui/mod.rs": "use super::table::Board;"}), ["web::ui may not import web::table"])

    def test_screens_may_not_borrow_from_each_other(self):
        wrong = found({"web/screens/data.rs": "use super::Home;"})
        self.assertEqual(wrong, ["web::screens::data may not import web::screens::home"])

    def test_a_circle_fails_even_through_a_re_export(self):
        (fault,) = found({"cards/card.rs": "use super::set::CardSet;"})
        self.assertRegex(fault, "a circle.*cards::card -> cards::set")

    def test_a_new_module_must_be_given_a_layer(self):
        self.assertEqual(found({"extra.rs": ""}), ["extra is in no layer"])

    def test_comments_strings_and_tests_are_not_imports(self):
        code = (
            '// use crate::rules;\nconst A: &str = "crate::rules";\n#[cfg(test)]\nmod tests {\n    use crate::rules;\n}'
        )
        self.assertEqual(found({"cards/set.rs": code, "cards/tests.rs": "use crate::rules;"}), [])
