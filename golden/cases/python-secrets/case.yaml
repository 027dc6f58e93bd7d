# The files that are left out are their templates, word for word.
omit: [model.json, python/pulumi_acme/_*_types.py, python/pulumi_acme/_deprecation.py, python/pulumi_acme/_loading.py]
