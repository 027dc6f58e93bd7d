"""The golden cases, as Python sees them."""

import inspect
import unittest

import pulumi
from engine import Engine, secret, value
from pulumi_acme import Provider as PackageProvider
from pulumi_acme import grove, keycutter, scribbles, wordsmith


def parameters(cls):
    return inspect.signature(cls).parameters


class NameCollisions(unittest.TestCase):
    def test_four_resources(self):
        engine = Engine()
        for name in "Widget", "WidgetOutput", "Provider", "Index":
            token = engine.request(getattr(wordsmith, name)(name, location="l")).type
            self.assertEqual(token, f"acme:wordsmith/{name[0].lower()}{name[1:]}:{name}")
        self.assertIsNot(wordsmith.Provider, PackageProvider)

    def test_every_awkward_field_is_set_and_read(self):
        engine = Engine()
        awkward = [
            name
            for name in parameters(wordsmith.WidgetArgs)
            if "Awkwardly" in (getattr(wordsmith.WidgetArgs, name).__doc__ or "")
        ]
        self.assertEqual(len(awkward), 16)
        values = {name: f"value of {name}" for name in awkward} | {"state": "ON"}
        widget = wordsmith.Widget(resource_name="w", opts=pulumi.ResourceOptions(protect=True), location="l", **values)
        self.assertEqual({name: value(getattr(widget, name)) for name in values}, values)
        self.assertLessEqual(set(values.values()), set(engine.sent(widget).values()))
        self.assertTrue(engine.request(widget).protect)
        self.assertEqual(value(widget.id), "made")
        self.assertTrue(value(widget.urn).endswith("Widget::w"))


class DocEscaping(unittest.TestCase):
    def test_docstrings_hold_the_text(self):
        for name, text in {
            "win_path": "Such as C:\\users\\xavier\\N or \\d+\\W, ending in \\",
            "triple": "Wrap in \"\"\"three quotes\"\"\" or '''these'''.",
            "tail": 'Ends with a "quote"',
            "braces": "Keeps {{ .Name }}, ${HOME}, %s and {{% note %}} as typed.",
        }.items():
            for cls in scribbles.Note, scribbles.NoteArgs, scribbles.GetNoteResult:
                self.assertEqual(getattr(cls, name).__doc__, text)
        self.assertIn('"""Known as "navy\\""""', inspect.getsource(scribbles.NoteInk))

    def test_old_is_deprecated(self):
        Engine()
        with self.assertWarnsRegex(DeprecationWarning, "old is deprecated"):
            scribbles.Note("n", location="l", old="o")


class Secrets(unittest.TestCase):
    def test_outputs(self):
        engine = Engine()
        self.assertEqual(engine.request(keycutter.Key("k", location="l")).additionalSecretOutputs, ["privateKeyData"])

    def test_inputs(self):
        engine = Engine()
        sent = engine.sent(keycutter.Safe("s", location="l", admin_password="open", kms_key_name="k"))
        self.assertEqual((sent["adminPassword"], sent["kmsKeyName"]), (secret("open"), "k"))


class FieldBehaviour(unittest.TestCase):
    def required(self, cls):
        return {name for name, p in parameters(cls).items() if p.default is p.empty}

    def test_required(self):
        self.assertEqual(self.required(grove.TreeArgs) - {"location"}, {"variety", "row"})
        self.assertEqual(self.required(grove.TreeWateringArgs), {"litres"})

    def test_outputs_are_not_inputs(self):
        inputs = parameters(grove.TreeArgs)
        for name in "plant_time", "girth", "health":
            self.assertTrue(hasattr(grove.Tree, name))
        self.assertFalse({"plant_time", "girth", "health", "validate_only", "request_id"} & set(inputs))
        self.assertIn("(Output)", grove.TreeWateringArgs.next_time.__doc__)
        self.assertNotIn("output", grove.TreeArgs.location.__doc__.lower())
