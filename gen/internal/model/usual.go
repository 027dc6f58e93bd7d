package model

// UsualPython is the snake_case of a name or a dotted path. model.json leaves out what it gives, so it has
// to stay as it is if the rules in naming change.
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
