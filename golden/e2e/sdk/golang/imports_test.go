package golang

// A generated SDK imports this, and is built from this module's go.mod, which has to keep what it needs.
import _ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
