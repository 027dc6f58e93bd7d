"""What holds for our SDK and for the one that Pulumi generates from our schema alike."""

import unittest

import pulumi
import pulumi_acme as acme
from engine import Engine, secret, value
from pulumi_acme import depot


class Resources(unittest.TestCase):
    def test_dicts_reach_the_engine_under_pulumi_names(self):
        engine = Engine()
        crate = depot.Crate(
            "c",
            slot_count=3,
            finish=depot.CrateFinish.BARE_WOOD,
            labels={"cost_centre": "a", "teamName": "b"},
            lid=pulumi.Output.from_input({"hinge_count": 2}),
            spares_by_bay={"north_bay": {"hinge_count": 1}},
            stacks=[[{"hinge_count": 4}], []],
            packing={"inner_layers": [{"inner_layers": [{"filler_name": "straw"}]}]},
            extra={"kept_as": [{"it_is": True}]},
        )
        self.assertEqual(engine.request(crate).type, "acme:depot/crate:Crate")
        self.assertEqual(engine.request(crate).version, "1.2.3-rc.1")
        self.assertEqual(engine.request(crate).pluginDownloadURL, "https://example.invalid/plugins")
        self.assertEqual(
            engine.sent(crate),
            {
                "slotCount": 3,
                "finish": "BARE_WOOD",
                "labels": {"cost_centre": "a", "teamName": "b"},
                "lid": {"hingeCount": 2},
                "sparesByBay": {"north_bay": {"hingeCount": 1}},
                "stacks": [[{"hingeCount": 4}], []],
                "packing": {"innerLayers": [{"innerLayers": [{"fillerName": "straw"}]}]},
                "extra": {"kept_as": [{"it_is": True}]},
            },
        )

    def test_args_overload(self):
        engine = Engine()
        args = depot.CrateArgs(slot_count=1, finish="NOT_YET_KNOWN", lid=depot.CrateLidArgs(hinge_count=2))
        args.wood_kind = "oak"
        want = {"slotCount": 1, "finish": "NOT_YET_KNOWN", "lid": {"hingeCount": 2}, "woodKind": "oak"}
        self.assertEqual(engine.sent(depot.Crate("a", args)), want)
        named = depot.Crate("b", args=args, opts=pulumi.ResourceOptions(protect=True, ignore_changes=["slot_count"]))
        self.assertEqual(engine.sent(named), want)
        self.assertTrue(engine.request(named).protect)
        self.assertEqual(engine.request(named).ignoreChanges, ["slotCount"])

    def test_wrong_arguments(self):
        Engine()
        with self.assertRaisesRegex(TypeError, "Missing required property 'slot_count'"):
            depot.Crate("c")
        with self.assertRaisesRegex(TypeError, "pack_time"):
            depot.Crate("c", slot_count=1, pack_time="an output")

    def test_outputs_are_typed(self):
        lid = {"hingeCount": 2, "sealTime": "noon"}
        Engine({"packTime": "dawn", "lid": lid, "sparesByBay": {"northBay": lid}, "stacks": [[lid]]})
        crate = depot.Crate("c", slot_count=3, packing={"inner_layers": [{"filler_name": "straw"}]})
        self.assertEqual(value(crate.pack_time), "dawn")
        self.assertIs(type(value(crate.slot_count)), int)
        self.assertIsNone(value(crate.weight))
        self.assertIsInstance(value(crate.lid), depot.outputs.CrateLid)
        self.assertEqual(value(crate.lid)["seal_time"], "noon")
        self.assertEqual(value(crate.spares_by_bay)["northBay"].hinge_count, 2)
        self.assertEqual(value(crate.stacks[0][0].seal_time), "noon")
        self.assertEqual(value(crate.packing).inner_layers[0].filler_name, "straw")

    def test_get(self):
        engine = Engine({"slotCount": 8})
        crate = depot.Crate.get("c", "projects/p/crates/c", pack_time="dawn")
        self.assertEqual(value(crate.slot_count), 8)
        self.assertEqual(engine.sent(crate), {"packTime": "dawn"})
        self.assertEqual(engine.resources[-1].resource_id, "projects/p/crates/c")

    def test_secret_object(self):
        engine = Engine()
        for combination in {"dial_code": "1234"}, depot.CrateCombinationArgs(dial_code="1234"):
            crate = depot.Crate("c", slot_count=1, combination=combination)
            self.assertEqual(engine.sent(crate)["combination"], secret({"dialCode": "1234"}))
            self.assertEqual(engine.request(crate).additionalSecretOutputs, ["combination"])

    def test_a_renamed_resource_has_an_alias(self):
        engine = Engine()
        request = engine.request(depot.Skid("s"))
        self.assertIn("acme:depot/pallet:Pallet", str(request.aliases) + str(request.aliasURNs))

    def test_a_reference_becomes_a_typed_resource(self):
        Engine()
        urn = value(depot.Skid("s", plank_count=5).urn)
        registered = pulumi.runtime.rpc.get_resource_module("acme", "depot/skid", "1.2.3-rc.1")
        skid = registered.construct("s", "acme:depot/skid:Skid", urn)
        self.assertIsInstance(skid, depot.Skid)


class Functions(unittest.TestCase):
    def test_both_forms(self):
        engine = Engine({"slotCount": 8, "lid": {"hingeCount": 2}})
        result = depot.get_crate(crate_id="c", project="p")
        self.assertIsInstance(result, depot.GetCrateResult)
        self.assertEqual((result.slot_count, result.lid.hinge_count, result.weight), (8, 2, None))
        self.assertEqual(value(depot.get_crate_output(pulumi.Output.from_input("d")).lid.hinge_count), 2)
        self.assertEqual(
            [(call.token, call.args) for call in engine.calls],
            [
                ("acme:depot/getCrate:getCrate", {"crateId": "c", "project": "p"}),
                ("acme:depot/getCrate:getCrate", {"crateId": "d"}),
            ],
        )
        self.assertEqual([r.version for r in engine.requests if hasattr(r, "tok")], ["1.2.3-rc.1"] * 2)

    def test_a_result_can_be_awaited(self):
        Engine({"slotCount": 8})

        async def slots():
            return (await depot.get_crate("c")).slot_count

        self.assertEqual(value(pulumi.Output.from_input(slots())), 8)


class Settings(unittest.TestCase):
    def test_provider(self):
        engine = Engine()
        provider = acme.Provider("p", project="mine", access_token="t", default_labels={"cost_centre": "a"})
        self.assertEqual(engine.request(provider).type, "pulumi:providers:acme")
        self.assertEqual(
            engine.sent(provider),
            {"project": "mine", "accessToken": secret("t"), "defaultLabels": '{"cost_centre": "a"}'},
        )
        self.assertEqual(value(provider.project), "mine")
        skid = depot.Skid("s", pulumi.ResourceOptions(provider=provider))
        self.assertIn("pulumi:providers:acme::p", engine.request(skid).provider)

    def test_config(self):
        pulumi.runtime.set_all_config({"acme:billingProject": "payer"})
        self.assertEqual((acme.config.billing_project, acme.config.zone), ("payer", None))
