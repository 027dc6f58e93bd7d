package report

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/discogen/discogen/gen/internal/compare/diff"
)

// The page has to open quickly, so past these sizes a file has its counts and only part of its diff.
const (
	fileDiffSize = 100 << 10
	pageDiffSize = 16 << 20
)

// FileSet gathers the files that differ, and holds little more of their diffs than the page has room for.
type FileSet struct {
	changes map[string][]*diff.Change // by module, under its old name too

	mu     sync.Mutex
	files  []File
	linked map[*diff.Change]bool
	kept   []claim
	size   int // of the kept
	// refused is the best claim that did not fit, once there is one.
	refused *claim
}

// claim is a part's turn for the page's room.
type claim struct {
	*Part
	// tier is 0 for what breaks in a changed file, 1 for a place that a change links to, and 2 for the rest.
	tier  int
	turn  int
	path  string
	index int
}

// compare puts first, in each tier, the parts that show the worst changes. Among those the files take turns,
// so that a few huge ones cannot crowd out the rest.
func (c claim) compare(d claim) int {
	return cmp.Or(c.tier-d.tier, cmp.Compare(d.worst, c.worst), c.turn-d.turn,
		cmp.Compare(c.path, d.path), c.index-d.index)
}

// NewFileSet returns an empty set, whose files will be linked to these changes.
func NewFileSet(changes []diff.Change) *FileSet {
	s := &FileSet{changes: map[string][]*diff.Change{}, linked: map[*diff.Change]bool{}}
	for i := range changes {
		change := &changes[i]
		s.changes[change.Module] = append(s.changes[change.Module], change)
		if change.Kind == diff.ModuleRenamed {
			former := change.Names[0].Old.TypeScript
			s.changes[former] = append(s.changes[former], change)
		}
	}
	return s
}

// Add compares the files of a module. It may be called from several goroutines, and in any order.
func (s *FileSet) Add(m Module) { m.compare(s.changes[m.Name], s.add) }

func (s *FileSet) add(f File) {
	claims := f.claims()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = append(s.files, f)
	for _, link := range f.Links {
		s.linked[link.Change] = true
	}
	for _, c := range claims {
		if s.refused != nil && c.compare(*s.refused) > 0 {
			c.Text = ""
			continue
		}
		c.Text = strings.Clone(c.Text) // or it would hold on to the whole diff
		s.kept, s.size = append(s.kept, c), s.size+len(c.Text)
	}
	if s.size > pageDiffSize*5/4 {
		s.trim()
	}
}

func (s *FileSet) isLinked(change *diff.Change) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.linked[change]
}

// claims returns those of the parts that fit the file's room, and leaves out the others. Where a changed
// file breaks programs, only the page's room counts.
func (f *File) claims() []claim {
	claims, before := make([]claim, len(f.Parts)), map[diff.Severity]int{}
	for i, part := range f.Parts {
		before[part.worst] += len(part.Text)
		claims[i] = claim{part, 2, before[part.worst], f.Path, i}
		if part.linked {
			claims[i].tier, claims[i].turn = 1, len(part.Text)
		}
		if part.worst == diff.Breaking && f.Status == "changed" {
			claims[i].tier = 0
		}
	}
	slices.SortFunc(claims, claim.compare)
	room := fileDiffSize
	return slices.DeleteFunc(claims, func(c claim) bool {
		if c.tier > 0 {
			room -= len(c.Text)
		}
		if room < 0 {
			c.Text = ""
		}
		return room < 0
	})
}

// trim leaves out the parts that do not fit the page.
func (s *FileSet) trim() {
	slices.SortFunc(s.kept, claim.compare)
	for s.size > pageDiffSize {
		last := s.kept[len(s.kept)-1]
		s.kept, s.size, s.refused = s.kept[:len(s.kept)-1], s.size-len(last.Text), &last
		last.Text = ""
	}
}

// Files returns the files, those with the worst changes first.
func (s *FileSet) Files() []File {
	s.trim()
	slices.SortFunc(s.files, func(a, b File) int {
		return cmp.Or(cmp.Compare(b.worst(), a.worst()), cmp.Compare(a.Path, b.Path))
	})
	return s.files
}
