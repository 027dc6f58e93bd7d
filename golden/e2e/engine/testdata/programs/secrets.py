import os

import pulumi
import pulumi_gcp as gcp

gcp.keycutter.Safe(
    "safe",
    location="l",
    admin_password=os.environ["PASSWORD"],
    kms_key_name=pulumi.Output.secret("marked-by-the-program"),
    tls={"certificate": "public-certificate", "private_key": "nested-private-key"},
)
pulumi.export("private_key", gcp.keycutter.Key("key", location="l").private_key_data)
