package schema_test

import (
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
)

func TestPulumisGeneratorsTakeGoogleCloud(t *testing.T) {
	pkg := pulumigen.Bind(t, harness.Generate(t, "google-cloud", "--emit", "schema"))
	t.Logf("%d resources, %d functions, %d types", len(pkg.Resources), len(pkg.Functions), len(pkg.Types))
	if len(pkg.Resources) < 1000 {
		t.Errorf("only %d resources", len(pkg.Resources))
	}
	pulumigen.Judge(t, pkg)
}
