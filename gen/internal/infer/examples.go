package infer

import (
	"github.com/discogen/discogen/gen/internal/example"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/yamlfile"
)

// addGivenExamples gives resources and functions the overrides' examples.
func (b *builder) addGivenExamples() {
	for _, o := range b.owners {
		if o.current != nil {
			continue
		}
		for _, rule := range o.Overrides {
			if o.resource != nil {
				b.readExamples(&o.resource.Docs, o.resource.Name, rule.Value.Examples)
			}
		}
		for _, f := range o.functions {
			for _, rule := range f.rules {
				if f.current == nil {
					b.readExamples(&f.Docs, f.Name, rule.Value.Examples)
				}
			}
		}
	}
}

func (b *builder) readExamples(docs *model.Docs, name string, nodes []yamlfile.Node) {
	for _, node := range nodes {
		given, problems := example.Read(b.module, name, node)
		for _, problem := range problems {
			b.Rules.Failf(problem.Pos, "%s", problem.Message)
		}
		if len(problems) == 0 {
			docs.Examples = append(docs.Examples, given)
		}
	}
}
