"""What our SDK does beyond Pulumi's own."""

import importlib
import json
import subprocess
import sys
import unittest
import warnings

import pulumi
from engine import Engine, value
from pulumi_acme import depot


class Types(unittest.TestCase):
    def test_dicts_and_classes_mix(self):
        engine = Engine()
        inner = {"inner_layers": [depot.CratePackingArgs(inner_layers=[{"filler_name": "straw"}])]}
        crate = depot.Crate("c", depot.CrateArgs(slot_count=1, packing=inner))
        self.assertEqual(engine.sent(crate)["packing"], {"innerLayers": [{"innerLayers": [{"fillerName": "straw"}]}]})

    def test_args_can_be_used_twice(self):
        Engine()
        args = depot.CrateArgs(slot_count=1, combination={"dial_code": "1"})
        depot.Crate("c", args)
        self.assertEqual(args, depot.CrateArgs(slot_count=1, combination={"dial_code": "1"}))

    def test_fields_named_like_the_methods_of_dict(self):
        engine = Engine()
        lid = {"hinge_count": 2, "values": ["v"], "items": {"k": "i"}}
        first = depot.Crate("a", slot_count=1, lid=lid)
        got = value(first.lid)
        self.assertEqual((got.values, got.items, got.keys), (["v"], {"k": "i"}, []))
        self.assertEqual(json.loads(json.dumps(got)), lid)
        self.assertEqual(value(pulumi.Output.all(first.lid)), [lid])
        second = depot.Crate("b", slot_count=1, lid=first.lid)
        self.assertEqual(engine.sent(second)["lid"], engine.sent(first)["lid"])

    def test_fields_named_like_builtins(self):
        Engine()
        mapping = depot.Mapping("m", str="s", int=1, locals="l", outputs={"int": 2, "locals": "n"})
        self.assertEqual(value(pulumi.Output.all(mapping.str, mapping.int, mapping.outputs.int)), ["s", 1, 2])
        self.assertEqual(value(depot.Mapping.get("n", "id", locals="l").locals), "l")

    def test_an_input_property_has_its_docs(self):
        self.assertEqual(depot.CrateLidArgs.hinge_count.__doc__, "How many hinges.\n\nTwo is usual.")


class Deprecation(unittest.TestCase):
    def assert_warns_here(self, text, use):
        with self.assertWarnsRegex(DeprecationWarning, text) as caught:
            result = use()
        self.assertEqual(caught.filename, __file__)
        return result

    def test_resource_and_function(self):
        engine = Engine({"plankCount": 1})
        pallet = self.assert_warns_here("Pallet is deprecated: .*Skid", lambda: depot.Pallet("p"))
        self.assertEqual(engine.request(pallet).type, "acme:depot/pallet:Pallet")
        self.assert_warns_here("get_pallet is deprecated: .*`depot.get_skid`", lambda: depot.get_pallet("p"))
        self.assert_warns_here("get_pallet_output is deprecated", lambda: depot.get_pallet_output("p"))

    def test_field(self):
        Engine()
        text = 'old_tag is deprecated: Tags are "gone".'
        crate = self.assert_warns_here(text, lambda: depot.Crate("c", slot_count=1, old_tag="t"))
        self.assertEqual(value(self.assert_warns_here(text, lambda: crate.old_tag)), "t")

    def test_former_field_name(self):
        engine = Engine()
        crate = self.assert_warns_here("colour is deprecated: .*`paint_color`", lambda: depot.Crate("c", slot_count=1, colour="red"))
        self.assertEqual(engine.sent(crate)["colour"], "red")

    def test_enum_value(self):
        Engine()
        self.assertEqual(self.assert_warns_here("CrateFinish.TARRED", lambda: depot.CrateFinish.TARRED), "TARRED")

    def test_module(self):
        Engine()
        former = self.assert_warns_here("orchard is deprecated", lambda: importlib.import_module("pulumi_acme.orchard"))
        self.assertTrue(hasattr(former, "Tree"))

    def test_nothing_else_warns(self):
        Engine({"oldTag": "t"})
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            value(depot.Crate("c", slot_count=1, paint_color="red", finish=depot.CrateFinish.PAINTED).urn)
            value(pulumi.Output.json_dumps(vars(depot.get_crate("c"))))
        self.assertEqual([w for w in caught if " is deprecated: " in str(w.message)], [])


class Loading(unittest.TestCase):
    def fresh(self, program):
        return subprocess.check_output([sys.executable, "-W", "error", "-c", program], text=True).split()

    def test_only_what_is_in_use_is_loaded(self):
        loaded = self.fresh("import sys, pulumi_acme as acme; acme.depot.Crate; print(*sys.modules)")
        public = {name[12:] for name in loaded if name.startswith("pulumi_acme.") and "._" not in name}
        self.assertEqual(public, {"provider", "depot", "depot.crate", "depot.helpers", "depot.outputs"})

    def test_a_function_wins_over_its_file(self):
        program = """
from pulumi_acme.depot.get_crate import GetCrateResult
from pulumi_acme.depot import *
print(*(type(thing).__name__ for thing in (get_crate, get_skid, CrateLidArgs, standard_lid)))
"""
        self.assertEqual(self.fresh(program), ["function", "function", "type", "function"])

    def test_a_hand_written_file_is_exported(self):
        self.assertEqual(depot.standard_lid().hinge_count, 2)
