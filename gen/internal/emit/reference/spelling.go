package reference

import "strings"

// Pages give a name as TypeScript has it, and the other languages' only where these rules and
// model.UsualPython do not. The site's scripts have the same rules.

// UsualGo gives a name, or each one of a dotted path, a capital.
func UsualGo(name string) string {
	capital := []byte(name)
	for i, c := range capital {
		if 'a' <= c && c <= 'z' && (i == 0 || name[i-1] == '.') {
			capital[i] = c - 'a' + 'A'
		}
	}
	return string(capital)
}

// UsualConstant is the name of an enum's value: "StandardHa" for "STANDARD_HA".
func UsualConstant(value string) string {
	var name strings.Builder
	for word := range strings.SplitSeq(strings.ToLower(value), "_") {
		name.WriteString(UsualGo(word))
	}
	return name.String()
}
