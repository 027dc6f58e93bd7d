package python_test

import (
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
	"github.com/discogen/discogen/golden/e2e/harness/pulumigen"
	"github.com/discogen/discogen/golden/e2e/harness/pycheck"
	"github.com/discogen/discogen/golden/e2e/harness/randomapi"
)

var (
	awkwardWords = strings.Fields(`None True any args bool class config dict enum get id import int items keys list locals
		mapping mro name opts outputs property provider pulumi return self sequence state str super typing urn value values
		_t _fields __init__ 2fa a_b aB AB @type x-y é`)
	awkwardProse = []string{
		`"`, `"""`, `'''`, `\`, `\N{`, `\x`, `\u`, "\n", "\n\n", "\r", "\t", "\f", "\x00", "\u2028", "\ufeff", " ", "word",
		"\n:param x: ", "# coding: ascii", "{{% ref x %}}", "{{.}}",
	}
)

// The documents make one package, so that Python starts only once.
func TestRandomNamesAndProse(t *testing.T) {
	documents := randomapi.Write(t, 60, awkwardWords, awkwardProse)
	out := harness.Generate(t, append(documents, "--package", "acme", "--emit", "schema,python")...)
	if resources := pulumigen.Bind(t, out).Resources; len(resources) < len(documents) {
		t.Fatalf("%d documents gave only %d resources", len(documents), len(resources))
	}
	pycheck.Conforms(t, out)
}
