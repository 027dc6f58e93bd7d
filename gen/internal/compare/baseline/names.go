package baseline

import (
	"cmp"
	"slices"
)

type releasedModule struct {
	version string
	names   map[string]string
}

// Names maps the Key of each resource, function and type to the name under which it was released.
// If that version of the API was not released, they are the names of the version that was.
func (b *Baseline) Names(api, version string) map[string]string {
	modules := b.names()[api]
	for _, m := range modules {
		if m.version == version || len(modules) == 1 {
			return m.names
		}
	}
	return nil
}

// readNames runs on every generate, so it parses only the lines of modules and their members.
func (b *Baseline) readNames() map[string][]releasedModule {
	modules := map[string][]releasedModule{}
	names := map[string]string{}
	for _, l := range b.lines {
		key, rest := l.split()
		if l.depth > 0 || key != moduleKey && !slices.Contains(memberKeys, key) {
			continue
		}
		if key == moduleKey {
			names = map[string]string{}
		}
		name, attrs, err := parseNamed(rest)
		value := func(key string) string {
			value, _ := lookUp(attrs, key)
			return value
		}
		switch {
		case err != nil || value("renamedTo") != "":
		case key == moduleKey:
			version := cmp.Or(value("apiVersion"), value("version")) // The second is format 1's key.
			modules[value("api")] = append(modules[value("api")], releasedModule{version, names})
		default:
			names[value("key")] = name
		}
	}
	return modules
}
