import unittest

from engine import Engine, value
from pulumi_acme import sheds


class Unions(unittest.TestCase):
    def test_a_discriminator_picks_the_variant(self):
        engine = Engine()
        for kind in "flat", "pitched":
            shed = sheds.Shed(kind, roof={"roof_kind": kind, "felt_layers": 2})
            self.assertEqual(engine.sent(shed)["roof"], {"roofKind": kind, "feltLayers": 2})
            self.assertIn(kind.title(), type(value(shed.roof)).__name__)
            self.assertEqual(value(shed.roof).felt_layers, 2)

    def test_without_one_the_keys_do(self):
        engine = Engine()
        shed = sheds.Shed("s", doors=["arch", {"hinge_count": 2}, {"door_width": 1}])
        self.assertEqual(engine.sent(shed)["doors"], ["arch", {"hingeCount": 2}, {"doorWidth": 1}])
        arch, hinged, either = value(shed.doors)
        self.assertEqual((arch, hinged.hinge_count, either), ("arch", 2, {"doorWidth": 1}))

    def test_one_or_many(self):
        Engine()
        for owners in "a", ["a", "b"]:
            self.assertEqual(value(sheds.Shed("s", owners=owners).owners), owners)
