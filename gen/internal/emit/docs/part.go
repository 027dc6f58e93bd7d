package docs

import (
	"cmp"

	"github.com/discogen/discogen/gen/internal/emit/reference"
	"github.com/discogen/discogen/gen/internal/emit/snippet"
	"github.com/discogen/discogen/gen/internal/plumbing/markdown"
)

// part is what a module gives to the pages outside it.
type part struct {
	Linked []string // the resources of other modules that it links to
	Sample *sample  // nil if no resource has an example
}

// sample is an example that could stand for the whole package.
type sample struct {
	Reviewed bool
	Uses     int
	Fences   []string // one for each of snippet.Languages
}

// compare puts first the example of a resource that was reviewed, and then the shorter one.
func (s *sample) compare(other *sample) int {
	switch {
	case s.Reviewed == other.Reviewed:
		return cmp.Compare(s.Uses, other.Uses)
	case s.Reviewed:
		return -1
	}
	return 1
}

// sample returns the module's best.
func (m module) sample() (best *sample) {
	var example reference.Example
	for _, page := range m.Pages {
		if page.Resource == nil || page.Resource.IAM != nil || page.Deprecated != nil || len(page.Usage) == 0 {
			continue
		}
		s := &sample{Reviewed: page.Reviewed != "", Uses: len(page.Examples[0].Uses)}
		if best == nil || s.compare(best) < 0 {
			best, example = s, page.Usage[0]
		}
	}
	if best == nil {
		return nil
	}
	for _, language := range snippet.Languages {
		best.Fences = append(best.Fences, markdown.Fence(language.ID(), example.Programs[language]))
	}
	return best
}
