package infer

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/model"
)

// locationParam passes over a lookup of the location itself, which the API's own server answers.
var locationParam = regexp.MustCompile(`(?:^|/)locations/(\{[^+}]+\})[/:]`)

// addHosts sends each call that names a location to that location's server, if an override says that it has one.
func addHosts(doc *facts.Document, m *model.Module) {
	hosts := doc.Overrides.Hosts()
	if hosts == nil {
		return
	}
	root, err := url.Parse(m.RootURL)
	if err != nil || root.Host == "" {
		doc.Overrides.Failf(hosts.Pos, "hosts cannot apply, since the document names no server")
		return
	}
	rootAt := func(host string) string { return root.Scheme + "://" + host + root.EscapedPath() }

	// Neither the global location nor a list across all locations (AIP-159) has a server of its own.
	m.Locations = &model.Locations{
		Region: hosts.Region.Text, Except: map[string]string{"global": m.RootURL, "-": m.RootURL},
	}
	for _, exception := range hosts.Except {
		m.Locations.Except[strings.ToLower(exception.Key)] = rootAt(exception.Value)
	}
	for _, call := range m.Calls() {
		if param := locationParam.FindStringSubmatch(string(call.Path)); param != nil {
			call.RootURL = rootAt(strings.Replace(hosts.Regional.Text, "{location}", param[1], 1))
			doc.Overrides.Applied(hosts.Pos)
		}
	}
}
