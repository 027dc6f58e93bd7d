package diff

import (
	"fmt"

	"golang.org/x/mod/semver"
)

// Bump returns "major", "minor", "patch" or "none": the least that the changes call for, accepted
// ones included.
func Bump(changes []Change) string {
	var worst Severity
	for _, change := range changes {
		if change.Kind != OverrideUnmatched {
			worst = max(worst, change.Severity)
		}
	}
	return [...]string{
		"none", Docs: "patch", Additive: "minor", Deprecation: "minor", Behaviour: "minor", Breaking: "major",
	}[worst]
}

// NextVersion applies a bump to a version, or returns "" if that is not a semantic version. Before
// 1.0 each bump moves one place to the right. A prerelease leads to its release if that is a big enough step.
func NextVersion(version, bump string) string {
	var major, minor, patch int
	if _, err := fmt.Sscanf(semver.Canonical("v"+version), "v%d.%d.%d", &major, &minor, &patch); err != nil {
		return ""
	}
	if bump == "none" {
		return version
	}
	if major == 0 {
		bump = map[string]string{"major": "minor", "minor": "patch", "patch": "patch"}[bump]
	}
	released := semver.Prerelease("v"+version) == ""
	switch {
	case bump == "major" && (released || minor > 0 || patch > 0):
		major, minor, patch = major+1, 0, 0
	case bump == "minor" && (released || patch > 0):
		minor, patch = minor+1, 0
	case released:
		patch++
	}
	return fmt.Sprintf("%d.%d.%d", major, minor, patch)
}
