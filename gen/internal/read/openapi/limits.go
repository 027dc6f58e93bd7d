package openapi

import (
	"github.com/discogen/discogen/gen/internal/api"
)

const (
	// maxFiles is the most files that one description may be spread over.
	maxFiles = 10_000
	// maxFileDepth leaves room for schemas of api.MaxDepth levels, each of which takes two in the file.
	maxFileDepth = 4 * api.MaxDepth
	// maxPointerLength bounds the pointer of an object or a list, which each of its members repeats.
	maxPointerLength = 4096
	// maxChain bounds the stack. It is far above api.MaxDepth, since a chain of schemas can wander
	// through a whole description.
	maxChain = 10_000
	// References multiply what is copied, and nested choices make merging exponential. So reading gets
	// one step for each byte of the description, and spareSteps more. Real documents use a small part.
	spareSteps = 500_000
	// cheapPerStep is how many bytes of text, or looks at a variant, count as one step.
	cheapPerStep = 64
)

// checkExtent refuses a value that nests too deep, or whose keys make too long a pointer.
func checkExtent(at node, depth int) error {
	if depth >= maxFileDepth {
		return at.errorf("nested deeper than the limit of %d levels", maxFileDepth)
	}
	for _, member := range at.containers() {
		if len(member.pointer) > maxPointerLength {
			return at.errorf("a key here makes a JSON pointer longer than the limit of %d bytes", maxPointerLength)
		}
		if err := checkExtent(member, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// spend counts work that is done for a node, and reports whether reading can go on.
func (t *tidier) spend(at node, steps int) bool {
	t.spent += steps
	if t.spent > spareSteps+t.size && t.err == nil {
		t.fail(at.errorf("references and choices combine in more than the limit of %d ways", spareSteps+t.size))
	}
	return t.err == nil
}

// stepsToCopy is what a value costs each time that a reference repeats it.
func stepsToCopy(value any) int {
	steps := 1
	switch value := value.(type) {
	case string:
		steps += len(value) / cheapPerStep
	case object:
		for key, member := range value {
			steps += len(key)/cheapPerStep + stepsToCopy(member)
		}
	case []any:
		for _, item := range value {
			steps += stepsToCopy(item)
		}
	}
	return steps
}
