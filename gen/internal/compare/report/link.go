package report

import (
	"path"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/compare/diff"
	"github.com/discogen/discogen/gen/internal/model"
)

// linker finds where in a module's files its changes show. It knows only that a resource or function has
// a file named after it, and that a type is declared under its name.
type linker struct {
	everywhere []sign
	byFile     map[string][]sign // by the member's bare name
	byType     map[string][]sign
}

// sign says what shows a change, within the file or the declaration that holds its subject.
type sign struct {
	change *diff.Change
	// words are the subject's names, of which a stretch has to have one. With none, any stretch will do.
	words []string
	// own says that the place is the subject's own, so a change is linked to it even if it lacks the words.
	own bool
}

// inEveryFile lists the changes that show in each file of their module, or of the package's own.
var inEveryFile = []diff.Kind{
	diff.ModuleAdded, diff.ModuleRemoved, diff.ModuleRenamed, diff.PackageRenamed, diff.PackageChanged,
}

func newLinker(changes []*diff.Change, homes func(string) []string) *linker {
	l := &linker{byFile: map[string][]sign{}, byType: map[string][]sign{}}
	for _, change := range changes {
		if slices.Contains(inEveryFile, change.Kind) {
			l.everywhere = append(l.everywhere, sign{change: change})
			continue
		}
		if change.Name == "" && len(change.Words) > 0 { // A module's description has no file or declaration of its own.
			l.everywhere = append(l.everywhere, sign{change: change, words: []string{opening(change.Words)}})
			continue
		}
		seen := map[*diff.Name]bool{}
		for _, n := range change.Names {
			l.addSubject(change, n, homes)
			l.addHeld(change, n, seen)
		}
	}
	return l
}

// opening returns the first words of the new text of a word diff, or of the old if that is all there is.
func opening(spans []diff.Span) string {
	const enough = 8
	var words []string
	for _, span := range spans {
		if span.Op != "removed" || len(spans) == 1 {
			words = append(words, strings.Fields(span.Text)...)
		}
	}
	return strings.Join(words[:min(enough, len(words))], " ")
}

func (l *linker) addSubject(change *diff.Change, n *diff.Name, homes func(string) []string) {
	// Most changes of behaviour are the provider's alone, so only their words link them to a file.
	s, holder := sign{change: change, own: change.Severity != diff.Behaviour}, n
	if n.Kind != diff.MemberName && n.Kind != diff.TypeName && len(n.In) > 0 {
		s.words, holder = n.Spellings(), n.In[0]
	} else if !s.own {
		return
	}
	if constant := n.Latest().Go; n.Kind == diff.ValueName { // In Go it is a declaration of its own.
		l.byType[constant] = append(l.byType[constant], sign{change: change})
	}
	for _, name := range holder.Spellings() {
		switch holder.Kind {
		case diff.MemberName:
			l.byFile[model.BareName(name)] = append(l.byFile[model.BareName(name)], s)
		case diff.TypeName:
			l.byType[name] = append(l.byType[name], s)
			if homes != nil && (s.words != nil || change.Severity == diff.Docs) {
				for _, home := range homes(name) {
					l.byType[home] = append(l.byType[home], sign{change, s.words, change.Severity == diff.Docs})
				}
			}
		}
	}
}

// addHeld adds the types that come or go with a subject.
func (l *linker) addHeld(change *diff.Change, n *diff.Name, seen map[*diff.Name]bool) {
	for _, held := range n.Holds {
		if seen[held] {
			continue
		}
		seen[held] = true
		if held.Kind == diff.TypeName && change.Severity != diff.Behaviour {
			name := held.Latest().TypeScript
			l.byType[name] = append(l.byType[name], sign{change: change})
		}
		l.addHeld(change, held, seen)
	}
}

// declaring returns the signs for the type that an identifier names, or is a helper of.
func (l *linker) declaring(identifier string) []sign {
	signs := slices.Clip(l.byType[identifier])
	for _, helper := range typeHelpers {
		if name, found := strings.CutSuffix(identifier, helper.Suffix); found {
			signs = append(signs, l.byType[name]...)
		}
	}
	return signs
}

// link notes in each stretch of a file the changes that show there.
func (l *linker) link(file string, stretches []stretch) {
	stem, _, _ := strings.Cut(path.Base(file), ".")
	inFile := slices.Concat(l.everywhere, l.byFile[model.BareName(stem)])
	linked := map[*diff.Change]bool{}
	mark := func(s *stretch, change *diff.Change) {
		s.worst = max(s.worst, change.Severity)
		if !linked[change] {
			linked[change], s.firstOf = true, append(s.firstOf, change)
		}
	}
	type fallback struct {
		*stretch
		change *diff.Change
	}
	var fallbacks []fallback
	for i := range stretches {
		s := &stretches[i]
		for _, signs := range [][]sign{inFile, l.declaring(s.declared)} {
			for _, sign := range signs {
				switch done := linked[sign.change]; {
				case done && s.worst >= sign.change.Severity: // There is nothing more to learn.
				case sign.words == nil || slices.ContainsFunc(sign.words, s.mentions):
					mark(s, sign.change)
				case sign.own && !done:
					fallbacks = append(fallbacks, fallback{s, sign.change})
				}
			}
		}
	}
	for _, f := range fallbacks {
		if !linked[f.change] {
			mark(f.stretch, f.change)
		}
	}
}

// mentions reports whether the stretch has a word, and not only as a part of a longer one.
func (s *stretch) mentions(word string) bool {
	for from := 0; ; from++ {
		at := strings.Index(s.text[from:], word)
		if at < 0 {
			return false
		}
		from += at
		end := from + len(word)
		if (from == 0 || !isWordByte(s.text[from-1])) && (end == len(s.text) || !isWordByte(s.text[end])) {
			return true
		}
	}
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_'
}
