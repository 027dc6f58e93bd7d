package python

import (
	"cmp"
	"regexp"
	"strings"
)

var pythonPrerelease = regexp.MustCompile(`^(?:(a)(?:lpha)?|(b)(?:eta)?|(rc)|(dev))[.-]?(\d*)$`)

// pythonVersion turns a semantic version into one that PEP 440 allows. A pre-release that Python has
// no word for becomes a development release with a local label.
func pythonVersion(semantic string) string {
	version, label, _ := strings.Cut(semantic, "+")
	version, prerelease, _ := strings.Cut(version, "-")
	if known := pythonPrerelease.FindStringSubmatch(prerelease); known != nil {
		version += strings.Replace(cmp.Or(known[1:5]...), "dev", ".dev", 1) + cmp.Or(known[5], "0")
	} else if prerelease != "" {
		version, label = version+".dev0", prerelease+"."+label
	}
	if words := strings.FieldsFunc(label, func(r rune) bool { return r == '.' || r == '-' }); len(words) > 0 {
		version += "+" + strings.Join(words, ".")
	}
	return version
}
