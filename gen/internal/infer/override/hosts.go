package override

import (
	"cmp"
	"regexp"

	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Hosts says that each location of an API has a server of its own.
type Hosts struct {
	Pos      yamlfile.Pos         `json:"-"`
	Regional Word                 `json:"regional" jsonschema:"required" jsonschema_description:"The host of a location, such as {location}-api.example.com."`
	Except   yamlfile.Map[string] `json:"except,omitempty" jsonschema_description:"The host of each location that does not follow regional."`
	Region   Word                 `json:"region,omitzero" jsonschema_description:"A regular expression. Of a location that matches it, such as a zone, only the first group goes in the host."`
}

// Hosts returns the last file's rule for hosts, or nil.
func (r *Rules) Hosts() (hosts *Hosts) {
	for _, file := range r.Files {
		hosts = cmp.Or(file.Hosts, hosts)
	}
	return hosts
}

var (
	plainHost = regexp.MustCompile(`^[-a-z0-9]+(\.[-a-z0-9]+)+$`)
	// Two labels follow the one with the location, so that no location can choose the domain.
	regionalHost = regexp.MustCompile(`^([-a-z0-9]+\.)*[-a-z0-9]*\{location\}[-a-z0-9]*(\.[-a-z0-9]+){2,}$`)
)

func (v *validator) hosts(file *File) {
	hosts, earlier := file.Hosts, len(v.problems)
	if hosts == nil {
		return
	}
	if !regionalHost.MatchString(hosts.Regional.Text) {
		v.failf(hosts.Pos, "hosts needs regional: a host in lower case with {location} once, before its domain, "+
			"as in {location}-api.example.com")
	}
	for _, exception := range hosts.Except {
		if !plainHost.MatchString(exception.Value) {
			v.failf(exception.Pos, "%q is not a host in lower case", exception.Value)
		}
	}
	if region, err := regexp.Compile(hosts.Region.Text); err != nil {
		v.failf(hosts.Region.Pos, "%v", err)
	} else if hosts.Region.Text != "" && region.NumSubexp() == 0 {
		v.failf(hosts.Region.Pos, "region needs a group, for the part of a location that goes in the host")
	}
	if len(v.problems) > earlier {
		file.Hosts = nil
	}
}
