package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// answerFields makes the fields, and the types, of an answer that no resource shares.
func (b *builder) answerFields(at place, sources []*api.Field) []*model.Field {
	fields := b.bodyFields(at, sources)
	b.fillTypes()
	return fields
}

// addItems gives a list function its one result. The items' fields come later, once their types have names.
func (b *builder) addItems(at place, f *function) {
	items := ownDraft(model.Field{Name: "items", Role: model.RoleItems, Doc: "What was found."})
	items.Type = model.Type{Kind: model.KindList, Elem: &model.Type{Kind: model.KindObject}}
	f.Results = b.finishFields(at, []*draft{items})
	t := typing{builder: b, at: at, draft: items, wrappers: 1}
	node := t.newNode(t.typeName(), t.key(), "Type")
	node.object, node.rank = &model.Object{Key: node.key}, [2]int{-1}
	t.use(node, items.Type.Elem)
	f.item = node.object
}

// finishFunction gives a function its results, and ties it to its other names.
func (b *builder) finishFunction(o *owner, f *function) {
	answer := f.own
	if answer == nil {
		answer = readable(o)
	}
	switch {
	case f.item == nil:
		f.Results = withArguments(asResults(answer, true), f)
	case len(answer) > 0:
		f.item.Fields = asResults(answer, false)
	default: // overrides left the items no field
		*f.Results[0].Type.Elem = emptyObject()
		b.module.Objects = slices.DeleteFunc(b.module.Objects, func(o *model.Object) bool { return o == f.item })
	}
	current := f
	if f.current != nil {
		current = f.current
		current.Formerly = append(current.Formerly, f.Name)
	}
	if token := model.Token(b.Package, b.moduleName.current, current.Name); token != f.Token {
		f.Lineage = renamed(token, b.moduleName.current+"."+current.Name)
	}
}

// readable returns those of an owner's fields that reading it gives.
func readable(o *owner) []*model.Field {
	var elsewhere []string
	if o.resource != nil {
		for wire, reason := range o.Resource.Outputs {
			if reason == rule.ShownOnce {
				elsewhere = append(elsewhere, wire)
			}
		}
		for _, extra := range o.resource.Lifecycle.Extras {
			elsewhere = append(elsewhere, extra.Into)
		}
	}
	fields := slices.DeleteFunc(slices.Clone(o.fields), func(f *model.Field) bool {
		return f.Wire == "" || f.InputOnly || slices.Contains(elsewhere, f.Wire)
	})
	if len(fields) == 0 {
		return slices.DeleteFunc(slices.Clone(o.fields), func(f *model.Field) bool { return f.Wire == "" })
	}
	return fields
}

// asResults copies fields without what only an input has. They keep their types.
func asResults(fields []*model.Field, top bool) []*model.Field {
	copies := make([]model.Field, len(fields))
	results := make([]*model.Field, len(fields))
	for i, f := range fields {
		copies[i] = model.Field{
			Name: f.Name, Python: f.Python, Go: f.Go, Wire: f.Wire, Alias: f.Alias, Type: f.Type, Doc: strings.TrimSuffix(strings.TrimSuffix(f.Doc, labelsNote), "\n\n"),
			Lineage: f.Lineage, Beta: f.Beta, Secret: f.Secret, Always: f.Always && top,
		}
		results[i] = &copies[i]
	}
	return results
}

// withArguments adds to a function's results its id, and the arguments that say where the thing lies.
func withArguments(results []*model.Field, f *function) []*model.Field {
	for _, arg := range f.Args {
		taken := slices.ContainsFunc(results, func(r *model.Field) bool { return strings.EqualFold(r.Name, arg.Name) })
		if arg.Required && !taken {
			echo := asResults([]*model.Field{arg}, true)[0]
			echo.Param, echo.Always = arg.Param, true
			results = append(results, echo)
		}
	}
	if f.ID != "" {
		results = append(results, &model.Field{
			Name: "id", Python: "id", Go: "Id", Role: model.RoleID, Type: stringType, Always: true,
			Doc: "The id that Pulumi knows it by: `" + f.ID.ForDocs() + "`.",
		})
	}
	sortFields(results)
	return results
}
