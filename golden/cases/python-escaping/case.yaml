only: [python/pulumi_acme/scribbles/note.py, python/pulumi_acme/scribbles/_enums.py]
