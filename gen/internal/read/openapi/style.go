package openapi

import (
	"cmp"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// oldStyles holds what each value of styleKey comes to.
var oldStyles = map[string]api.Spelling{
	"csv": {Style: model.StyleForm}, "ssv": {Style: model.StyleSpaces}, "tsv": {Style: model.StyleTabs},
	"pipes": {Style: model.StylePipes}, "multi": {Style: model.StyleForm, Explode: true},
	"json": {Style: model.StyleJSON},
}

// spellingOf applies OpenAPI's defaults. A style that it does not define counts as the usual one.
func spellingOf(style string, explode *bool, usual string) api.Spelling {
	known := []string{model.StyleSpaces, model.StylePipes, model.StyleDeep}
	if usual == model.StyleSimple {
		known = []string{model.StyleLabel, model.StyleMatrix}
	}
	if !slices.Contains(known, style) {
		style = usual
	}
	return api.Spelling{Style: style, Explode: *cmp.Or(explode, new(style == model.StyleForm))}
}

// noteSpelling records how a parameter of the query or the path is written, unless that is as plain text.
func noteSpelling(spellings *map[string]api.Spelling, p *openapi3.Parameter, f *api.Field) {
	spelling, isOld := oldStyles[asText(p.Extensions[styleKey])]
	if !isOld && p.In == openapi3.ParameterInPath {
		spelling = spellingOf(p.Style, p.Explode, model.StyleSimple)
	} else if !isOld {
		spelling = spellingOf(p.Style, p.Explode, model.StyleForm)
	}
	spelling.Reserved = p.AllowReserved && p.In == openapi3.ParameterInQuery
	marksScalars := slices.Contains([]string{model.StyleLabel, model.StyleMatrix, model.StyleJSON}, spelling.Style)
	if isScalar(f.Schema) && !marksScalars && !spelling.Reserved {
		return
	}
	if spelling.Style == model.StyleMatrix {
		spelling.Key = p.Name
	}
	if *spellings == nil {
		*spellings = map[string]api.Spelling{}
	}
	(*spellings)[p.Name] = spelling
}

func isScalar(s *api.Schema) bool { return s.Kind >= api.String && s.Kind <= api.Boolean }
