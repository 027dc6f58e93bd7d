"""Runs a piece of a Pulumi program on the real library, against its mocks."""

import asyncio

import pulumi
from pulumi.runtime import rpc
from pulumi.runtime.mocks import MockMonitor
from pulumi.runtime.sync_await import _sync_await

asyncio.set_event_loop(asyncio.new_event_loop())


class Engine(pulumi.runtime.Mocks):
    """Echoes a resource's inputs. Both resources and functions are also given `answer`."""

    def __init__(self, answer=None):
        self.answer = answer or {}
        self.resources = []
        self.calls = []
        self.requests = []
        engine = self

        class Monitor(MockMonitor):
            def RegisterResource(self, request):
                engine.requests.append(request)
                return super().RegisterResource(request)

            def Invoke(self, request):
                engine.requests.append(request)
                return super().Invoke(request)

        pulumi.runtime.set_mocks(self, preview=False, monitor=Monitor(self))

    def new_resource(self, args):
        self.resources.append(args)
        return args.resource_id or "made", args.inputs | self.answer

    def call(self, args):
        self.calls.append(args)
        return self.answer, []

    def sent(self, resource):
        """The inputs that the engine got for a resource."""
        value(resource.urn)
        return next(r.inputs for r in reversed(self.resources) if r.name == resource._name)

    def request(self, resource):
        value(resource.urn)
        return next(r for r in reversed(self.requests) if getattr(r, "name", None) == resource._name)


def value(output):
    return _sync_await(output.future())


def secret(plain):
    return rpc.wrap_rpc_secret(plain)
