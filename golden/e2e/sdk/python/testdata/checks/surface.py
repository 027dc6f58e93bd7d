"""Prints what a program can name in some modules of the SDK, a line for each thing."""

import enum
import importlib
import inspect
import sys

import pulumi_acme


def describe(thing):
    if inspect.isfunction(thing):
        return list(inspect.signature(thing).parameters)
    if issubclass(thing, enum.Enum):
        return [f"{name}={member.value}" for name, member in thing.__members__.items()]
    if hasattr(thing, "__total__"):
        return sorted(thing.__annotations__)
    return sorted(name for name, member in vars(thing).items() if isinstance(member, property))


for module_name in sys.argv[1:]:
    module = importlib.import_module(f"pulumi_acme.{module_name}")
    outputs = module.outputs  # which makes Pulumi's SDK load the module
    for prefix, holder, names in (
        (module_name, module, dir(module)),
        (f"{module_name}.outputs", outputs, sorted(outputs.__all__)),
    ):
        for name in names:
            thing = getattr(holder, name)
            if getattr(thing, "__module__", "").startswith(module.__name__):
                print(f"{prefix}.{name}", *describe(thing))
print("Provider", *describe(pulumi_acme.Provider))
print("ProviderArgs", *describe(pulumi_acme.ProviderArgs))
