package source

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// versionForm takes apart v1, v1.4, v2beta1, v1p3beta1, reports_v1 and alpha.
var versionForm = regexp.MustCompile(`^(?:[a-z]+_)?(?:v(\d+)(?:[.p](\d+))?)?([a-z]*)(\d*)`)

// newest returns the newest stable version, else the newest preview.
func newest(versions []string) string {
	return slices.MaxFunc(versions, func(a, b string) int {
		return cmp.Or(slices.Compare(rank(a), rank(b)), strings.Compare(a, b))
	})
}

func rank(version string) []int {
	parts := versionForm.FindStringSubmatch(version)
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // an absent part counts as zero
		return n
	}
	stable := 0
	if parts[3] == "" {
		stable = 1
	}
	maturity := slices.Index([]string{"alpha", "beta"}, parts[3])
	return []int{stable, number(parts[1]), number(parts[2]), maturity, number(parts[4])}
}
