package reference

import "strings"

// Pages give a name as TypeScript has it, and the other languages' only where these rules do not. The site's
// scripts have the same rules.

// UsualPython is the snake_case of a name or a dotted path.
func UsualPython(name string) string {
	snake := make([]byte, 0, len(name)+8)
	for _, c := range []byte(name) {
		if 'A' <= c && c <= 'Z' {
			snake, c = append(snake, '_'), c-'A'+'a'
		}
		snake = append(snake, c)
	}
	return string(snake)
}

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
