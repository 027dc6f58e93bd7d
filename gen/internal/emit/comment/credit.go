package comment

import (
	"cmp"
	"strings"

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
		credits[i] = Credit{m.Name, sourceOf(m)}
	}
	return credits
}

func sourceOf(m *model.ModuleInfo) string {
	source := markdownText.Replace(strings.Join(strings.Fields(cmp.Or(m.Title, m.API)+" "+m.APIVersion), " "))
	if m.Link == "" {
		return source
	}
	return "[" + source + "](" + markdownURL.Replace(m.Link) + ")"
}

var (
	markdownText = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`)
	markdownURL  = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", `\`, "%5C", "\n", "%0A", "\r", "%0D")
)
