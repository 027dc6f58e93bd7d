from . import CrateLidArgs


def standard_lid() -> CrateLidArgs:
    return CrateLidArgs(hinge_count=2)
