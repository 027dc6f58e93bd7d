import pulumi
from pulumi_town import depot

crate = depot.Crate("crate", label="pears")
depot.Tag("tag", crate_id=crate.api_id, text="ripe")
pulumi.export("found", depot.get_crate_output(crate_id=crate.api_id).api_id)
