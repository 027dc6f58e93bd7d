package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/typed"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// This file finds the id of a new resource. A wrong one would have a later delete remove somebody else's, so an
// id counts only on evidence that it is the resource's own.

// awaitID waits for a create's operation, and takes the id from it. A job in an unknown state is polled until
// there is a resource to watch in its place.
func (in *instance) awaitID(ctx context.Context, op *rest.Operation) error {
	for {
		err := in.Client.Await(ctx, op)
		in.learnID(op)
		if !errors.Is(err, rest.ErrUnknownState) || in.id() != "" {
			return err
		}
	}
}

// learnID takes the last part of the id from what an operation says so far. A name that the program gave stays,
// and the server's way to spell it is the next place to look.
func (in *instance) learnID(op *rest.Operation) {
	part := in.idPart()
	if part == nil {
		return
	}
	switch found := in.partIn(op, part); {
	case in.Resource.ID.Assigned == nil:
		in.expect(found)
	case found != "":
		in.params[part.Param] = found
	case part.Opaque && op.Done(): // a name that the program gave, and that the answer does not repeat
		given := lastPart(in.Resource.ID.Format, part, value.At(in.encode(in.declared), part.Wire))
		if given != "" {
			in.params[part.Param] = given
		}
	}
}

// idPart says where answers show the last part of the id. It is nil if only the program decides that.
func (in *instance) idPart() *model.Assigned {
	id := in.Resource.ID
	if id.Assigned != nil {
		return id.Assigned
	}
	if f := in.nameField(); f != nil {
		return &model.Assigned{Param: f.Param, Wire: f.Wire, Opaque: true}
	}
	return nil
}

// nameField returns the input that is the last part of the id and that the server may spell otherwise, or nil.
func (in *instance) nameField() *model.Field {
	params, create := in.Resource.ID.Format.Params(), in.life.Create
	if len(params) == 0 || create.Item == "" || in.life.Link != nil || in.Resource.ID.Assigned != nil {
		return nil
	}
	f := typed.WithParam(in.fields, params[len(params)-1])
	isOnlyInPath := f != nil && slices.Contains(create.Path.Params(), f.Param) && !in.Resource.ID.IsRenamedBy(f)
	if f == nil || f.Wire == "" || isOnlyInPath {
		return nil
	}
	return f
}

// partIn returns the last part of the id as a create's operation gives it, or nothing.
func (in *instance) partIn(op *rest.Operation, part *model.Assigned) string {
	format := in.Resource.ID.Format
	return cmp.Or(
		lastPart(format, part, value.At(in.resourceIn(op), part.Wire)),
		lastPart(format, part, op.Target()),
		lastPart(format, part, op.IDAt(part.In)),
		op.Located(part.Param),
		in.namedByJob(op, part),
	)
}

// lastPart reads the last part of an id from the value that an answer has for it.
func lastPart(format model.Template, part *model.Assigned, v any) string {
	before, _, _ := strings.Cut(string(format), "/{"+part.Param+"}")
	if part.Opaque && !strings.Contains(value.Text(v), path.Base(before)+"/") {
		return value.Text(v)
	}
	return ident.Last(format, part.Param, v)
}

// namedByJob returns the id in a job's field such as kiln_id or resource_id, or nothing.
func (in *instance) namedByJob(op *rest.Operation, part *model.Assigned) string {
	names := []string{model.BareName(in.Resource.Name + part.Wire)}
	if strings.Contains(part.Param, "_") {
		names = append(names, model.BareName(part.Param))
	}
	id := op.NamedByJob(names...)
	// The resource of a job that makes a child may well be the parent.
	vague := op.NamedByJob("resourceid", "targetid", "targetresourceid")
	isParent := func(param string) bool { return param != part.Param && value.Text(in.params[param]) == vague }
	if id == "" && !slices.ContainsFunc(in.Resource.ID.Format.Params(), isParent) {
		id = vague
	}
	if strings.Contains(id, "/") {
		return "" // a path counts only if it is the resource's whole one
	}
	return id
}

// resourceIn returns the resource, or a bare holder of its id, from a create's operation. It is nil if there is none.
func (in *instance) resourceIn(op *rest.Operation) value.Map {
	part := cmp.Or(in.idPart(), &model.Assigned{})
	var bodies []value.Map
	switch {
	case part.In != "": // the answer is something else
	case !op.IsDeferred() && !part.Undescribed:
		return op.Result()
	case !part.Undescribed || op.Name() == "": // beside a job's URL, an undescribed answer is most likely the job
		bodies = append(bodies, op.Result())
	}
	bodies = append(bodies, op.Yielded()...)
	for _, body := range op.InPlaceOfJob() {
		if agreed, _ := in.compareTexts(body); agreed {
			bodies = append(bodies, body)
		}
	}
	for _, body := range bodies {
		id := value.Text(value.At(body, part.Wire))
		isNamed := id != "" && !op.IsJob(id) || in.Resource.ID.Assigned == nil && body != nil
		if isNamed && in.isAboutIt(body, op.IsDeferred()) {
			return body
		}
	}
	return nil
}

// isAboutIt reports whether an object of which the document says nothing sure is the resource, or holds its id.
func (in *instance) isAboutIt(body value.Map, deferred bool) bool {
	isOwn := func(key string) bool { return typed.WithWire(in.fields, key) != nil }
	agreed, _ := in.compareTexts(body)
	return agreed || model.IsAboutResource(value.Keys(body), isOwn, deferred)
}

// answered returns what a create has shown of the resource, which may be more than any read will. An answer that is
// something else may still hold a credential, and counts for that alone.
func (in *instance) answered(op *rest.Operation) value.Map {
	if !in.life.Create.Returns {
		return nil
	}
	if body := in.resourceIn(op); body != nil {
		return body
	}
	secrets := value.Map{}
	for f := range typed.Current(in.fields) {
		if f.Secret || in.Types.Holds(&f.Type, func(inner *model.Field) bool { return inner.Secret }) {
			value.Set(secrets, f.Wire, op.Result()[f.Wire])
		}
	}
	return secrets
}

// contradiction names a field which shows that what was read at the id that the server gave is not the new
// resource, or returns nothing. Servers rewrite inputs, so those count only if none of them is left.
func (in *instance) contradiction(op *rest.Operation, live value.Map) string {
	if in.Resource.ID.Assigned == nil || in.life.Create.Item == "" {
		return ""
	}
	var answer value.Map
	if in.life.Create.Returns {
		answer = in.resourceIn(op)
	}
	for _, key := range []string{"id", "uuid"} {
		said, shown := value.Text(answer[key]), value.Text(live[key])
		if said != "" && said != "0" && shown != "" && !strings.EqualFold(said, shown) {
			return key
		}
	}
	if answer != nil && !op.IsDeferred() {
		return ""
	}
	if agreed, differs := in.compareTexts(live); !agreed {
		return differs
	}
	return ""
}

// compareTexts reports whether a body has any of the program's texts, and names one in which it differs.
func (in *instance) compareTexts(body value.Map) (agreed bool, differs string) {
	shown := in.decode(body)
	unshown := in.comparer().Unshown(in.declared, shown)
	letters := func(v any) string { return strings.ReplaceAll(words(value.Text(v)), " ", "") }
	for f := range typed.Current(in.fields) {
		want, got := letters(in.declared[f.Name]), letters(shown[f.Name])
		switch {
		case f.Type.Kind != model.KindString || f.Param != "" || f.Secret || f.Rewritten || want == "" || got == "":
		case !slices.Contains(unshown, f.Name) || strings.Contains(got, want) || strings.Contains(want, got):
			agreed = true
		default:
			differs = f.Name
		}
	}
	return agreed, differs
}
