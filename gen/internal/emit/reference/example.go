package reference

import (
	"github.com/discogen/discogen/gen/internal/emit/snippet"
)

// Example is one of a page's, as a program in each of snippet.Languages.
type Example struct {
	Title    string
	Programs [len(snippet.Languages)]string
}

func (b *Book) addExamples(page *Page) {
	for _, example := range page.Examples {
		written := Example{Title: example.Title}
		for _, language := range snippet.Languages {
			written.Programs[language] = snippet.Render(b.Package, b.Module, example, language)
		}
		page.Usage = append(page.Usage, written)
	}
}
