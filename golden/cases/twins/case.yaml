only: [model.json, go/yard/wagon.go, python/pulumi_acme/yard/_enums.py, python/pulumi_acme/yard/outputs.py,
  typescript/types/enums/yard.ts, typescript/types/input/yard.ts]
