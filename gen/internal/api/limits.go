package api

// Limits that every reader keeps. Real documents nest 10 deep, and their longest name has 130 bytes.
const (
	MaxDepth      = 64
	MaxNameLength = 255
)

// CutEndlessNesting ends a chain of lists and maps with Any once it is MaxDepth long, or at once if
// it comes back to its start. A list of itself has no object to carry a name, so no SDK could spell it.
func CutEndlessNesting(start *Schema) {
	for s, depth := start, 0; s.Elem != nil; s, depth = s.Elem, depth+1 {
		if s.Elem == start || depth == MaxDepth {
			s.Elem = &Schema{}
		}
	}
}
