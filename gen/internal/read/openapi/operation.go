package openapi

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// operation is a method that has yet to get its collection and its name.
type operation struct {
	*api.Method
	route
	source *openapi3.Operation
	uses   []*definition
}

func (op *operation) paramNames() []string { return model.Template(op.Path).Params() }

func (c *converter) readOperations(doc *openapi3.T) []*operation {
	var operations []*operation
	items, schemes, usual := doc.Paths.Map(), schemesOf(doc), c.wholeServer(doc.Servers)
	for _, path := range sortedKeys(items) {
		sources := items[path].Operations()
		for _, verb := range sortedKeys(sources) {
			bare, _, _ := strings.Cut(path, "#") // some documents tell two operations on one path apart by a fragment
			bare = strings.TrimPrefix(bare, "/")
			op := &operation{route: parseRoute(bare), source: sources[verb], Method: &api.Method{
				Verb: verb, Path: c.api.BasePath + bare,
				Doc: cmp.Or(sources[verb].Description, sources[verb].Summary), Deprecated: sources[verb].Deprecated,
			}}
			at := c.main.top().child("paths").child(path).child(strings.ToLower(verb))
			c.working = at
			if len(op.segments) > api.MaxDepth ||
				slices.ContainsFunc(op.segments, func(s string) bool { return len(s) > api.MaxNameLength }) {
				c.fail(at.errorf("the path is over the limit of %d segments of %d bytes", api.MaxDepth,
					api.MaxNameLength))
			}
			if err := cmp.Or(c.readParameters(op, items[path], at), c.readRequest(op), c.readResponse(op)); err != nil {
				c.api.Gaps = append(c.api.Gaps,
					api.Gap{Pointer: c.pointer(at), Reason: err.Error(), Verb: verb, Path: bare})
				continue
			}
			c.readOwnServer(op, items[path], usual)
			c.checkSecurity(op.source.Security, doc, at)
			op.Security = schemes.securityOf(op.source, slices.Concat(op.source.Parameters, items[path].Parameters))
			operations = append(operations, op)
		}
	}
	c.api.Strict = true
	c.findSettings(operations)
	c.dropRepeatedPath(operations)
	c.relateServers(operations)
	spreadLinks(operations)
	seen := map[*api.Schema]bool{}
	for _, op := range operations {
		markNulls(op.Request, seen)
	}
	return operations
}

// spreadLinks takes every list to have a Link header if most do, since documents forget it here and there.
func spreadLinks(operations []*operation) {
	paged := slices.DeleteFunc(slices.Clone(operations), func(op *operation) bool {
		return op.Verb != http.MethodGet || !slices.ContainsFunc(op.Query, func(f *api.Field) bool {
			return strings.Contains(model.BareName(f.Name), "page")
		})
	})
	unlinked := slices.DeleteFunc(slices.Clone(paged), func(op *operation) bool { return op.Links })
	for _, op := range unlinked {
		op.Links = 2*len(unlinked) < len(paged)
	}
}

// slotParts returns what applies to the schema that an extension stands for.
func (c *converter) slotParts(op *operation, extensions object) composition {
	key, ok := extensions[definitionKey].(string)
	if !ok {
		return composition{{Type: &openapi3.Types{"string"}}}
	}
	op.uses = append(op.uses, c.definitions[key])
	return c.compose(nil, &openapi3.SchemaRef{Ref: key})
}

// readParameters reads the operation's parameters, and those of its path that it does not redefine.
func (c *converter) readParameters(op *operation, item *openapi3.PathItem, at node) error {
	inPath, seen := op.paramNames(), map[[2]string]bool{}
	for _, ref := range slices.Concat(op.source.Parameters, item.Parameters) {
		p := ref.Value
		if seen[[2]string{p.In, p.Name}] || c.isCredential(p) {
			continue
		}
		seen[[2]string{p.In, p.Name}] = true
		parts := c.slotParts(op, p.Extensions)
		f := c.field(p.Name, parts)
		f.Doc, f.Deprecated = cmp.Or(p.Description, f.Doc), p.Deprecated || f.Deprecated
		f.Required, f.ReadOnly = p.Required, false
		if p.Example != nil {
			f.Example = p.Example
		}
		switch {
		case p.In == openapi3.ParameterInQuery:
			op.Query = append(op.Query, f)
			noteSpelling(&op.Spellings.Query, p, f)
		case p.In == openapi3.ParameterInPath && slices.Contains(inPath, p.Name):
			f.Required, op.PathParams = true, append(op.PathParams, f)
			noteSpelling(&op.Spellings.Path, p, f)
			if p.Extensions[slashesKey] == true {
				op.Path = strings.ReplaceAll(op.Path, "{"+p.Name+"}", "{+"+p.Name+"}")
			}
		case p.In == openapi3.ParameterInPath:
			c.warnf(at, "the path has no parameter %q", p.Name)
		case !slices.Contains(ownHeaders, strings.ToLower(p.Name)):
			if err := op.readHeader(p.In, f, parts); err != nil {
				return err
			}
		}
	}
	for _, name := range inPath {
		if !seen[[2]string{openapi3.ParameterInPath, name}] {
			seen[[2]string{openapi3.ParameterInPath, name}] = true
			c.warnf(at, "the path's parameter %q is not declared, so it is taken to be a string", name)
			op.PathParams = append(op.PathParams,
				&api.Field{Name: name, Required: true, Schema: &api.Schema{Kind: api.String}})
		}
	}
	for _, fields := range [][]*api.Field{op.Query, op.PathParams} {
		slices.SortFunc(fields, func(a, b *api.Field) int { return cmp.Compare(a.Name, b.Name) })
	}
	return nil
}

func (op *operation) setHeader(name, value string) {
	if op.Header == nil {
		op.Header = map[string]string{}
	}
	op.Header[http.CanonicalHeaderKey(name)] = value
}
