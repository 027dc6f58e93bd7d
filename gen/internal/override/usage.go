package override

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// Usage records, for one module, what became of the rules that were tried on it. It is plain data,
// so that it can be kept with a module that is not inferred again.
type Usage struct {
	API     string   `json:"api"`
	Version string   `json:"version"`
	Matched []string `json:"matched,omitempty"` // the places of the rules that matched
	// Misses are the rules that matched nothing in this module.
	Misses []Problem `json:"misses,omitempty"`
}

// Check returns the rules that matched nothing in any module. The built-in ones are left out unless
// asked for, since a user may pin a release that they were not written for.
func (s *Set) Check(usages []Usage, builtinToo bool) yamlfile.Problems {
	if s == nil {
		return nil
	}
	settled := map[string]bool{}
	var problems yamlfile.Problems
	for _, usage := range usages {
		for _, place := range usage.Matched {
			settled[place] = true
		}
		problems = append(problems, usage.Misses...)
	}
	// Of several misses of one rule the longest has a suggestion, if any has.
	problems = append(problems, s.idleFiles(usages)...)
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(len(b.Message), len(a.Message)) })
	return sorted(slices.DeleteFunc(problems, func(p Problem) bool {
		drop := settled[p.Pos.String()] || IsBuiltin(p.Pos) && !builtinToo
		settled[p.Pos.String()] = true
		return drop
	}))
}

// idleFiles returns the user's files that are about no API in use.
func (s *Set) idleFiles(usages []Usage) (problems []Problem) {
	var sources []string
	for _, usage := range usages {
		sources = append(sources, usage.API, usage.API+":"+usage.Version)
	}
	for _, file := range s.files {
		used := slices.ContainsFunc(usages, func(u Usage) bool { return file.covers(u.API, u.Version) })
		if !used && file.API.Text != "" && !IsBuiltin(file.API.Pos) {
			message := fmt.Sprintf("no source is the API %q%s", file.API.Text, yamlfile.Suggest(file.API.Text, sources))
			problems = append(problems, Problem{Pos: file.API.Pos, Message: message})
		}
	}
	return problems
}

func sorted(problems yamlfile.Problems) yamlfile.Problems {
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Column, b.Pos.Column))
	})
	return problems
}
