package comment

import (
	"cmp"

	"github.com/discogen/discogen/gen/internal/model"
)

// Credit names the API whose prose a module carries, for an SDK's README.
type Credit struct {
	Module string
	Source string // in Markdown
}

// Credits returns one for each module.
func Credits(index *model.Index) []Credit {
	credits := make([]Credit, len(index.Modules))
	for i := range index.Modules {
		m := &index.Modules[i].ModuleInfo
		credits[i] = Credit{m.Name, link(cmp.Or(m.Title, m.API)+" "+m.APIVersion, m.Link)}
	}
	return credits
}
