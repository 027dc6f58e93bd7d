package ident_test

import (
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestOnlyAPathIsCut(t *testing.T) {
	const metric, service = "projects/{project}/metrics/{id}", "{+parent}/services/{id}"
	for _, test := range []struct {
		format                   model.Template
		text, name, inCollection string
	}{
		{metric, "a/b", "a/b", "a/b"},
		{metric, "projects/p/metrics/a/metrics/b", "a/metrics/b", "a/metrics/b"},
		{metric, "https://host/v2/projects/p/metrics/a%2Fb", "a/b", "a/b"},
		{metric, "folders/1/metrics/a/b", "folders/1/metrics/a/b", "a/b"},
		{metric, "metrics/a", "metrics/a", "a"},
		{metric, "projects/p/sinks/a", "projects/p/sinks/a", "projects/p/sinks/a"},
		{service, "a/b", "a/b", "a/b"},
		{service, "projects/services/services/web", "web", "web"},
		{"{owner}/{id}", "a/b", "a/b", "a/b"},
		{"{owner}/{id}", "https://host/repos/a/b?v=1", "https://host/repos/a/b?v=1", "b"},
	} {
		if got := ident.Name(test.format, "id", test.text); got != test.name {
			t.Errorf("the name in %s is %s, want %s", test.text, got, test.name)
		}
		if got := ident.InCollection(test.format, "id", test.text); got != test.inCollection {
			t.Errorf("in its collection %s is %s, want %s", test.text, got, test.inCollection)
		}
	}
}
