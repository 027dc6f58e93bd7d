package rest

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// Request is a call with the values for its arguments.
type Request struct {
	Call   *model.Call
	Params value.Map
	// Resource is the body for model.ArgResource.
	Resource value.Map
	// Fields are searched in order for the wire path of a model.ArgField.
	Fields []value.Map
	Mask   []string
	// Added and Removed hold the values of model.ArgAdded and model.ArgRemoved.
	Added, Removed []any
	// Repeat is asked before the request is sent again after an attempt that may have taken effect.
	// If it is nil, that is safe.
	Repeat func(context.Context) bool
	// Linger gives an attempt that is under way some time to finish after a cancellation.
	Linger bool
	// MayBeAbsent says that the request asks for what may well not exist. Some APIs answer that with 500 every time.
	MayBeAbsent bool

	// page is the query for a page after the first, as pairs. It goes over the call's own.
	page     map[string][]string
	monitors bool // it polls a monitor, whose target starts at the host and not at the root URL
	renewed  bool // its token has been refused once
}

// build returns the path with its query, and the body, which is nil if there is none.
func (r Request) build() (target string, body any, err error) {
	target, err = expand(r.Call.Path, r.Params, r.Call.Spellings.Path)
	if err != nil {
		return "", nil, err
	}
	query := pairs{}
	if r.Call.HasBody {
		body = value.Map{}
	}
	for _, arg := range r.Call.Args {
		switch v := value.Clone(r.argument(arg)); {
		case v == nil:
		case arg.Query != "":
			query.add(arg.Query, v, r.Call.Spellings.Query[arg.Query])
		case arg.Body == "":
			body = v
		default:
			object := value.Merge(value.AsMap(body))
			value.Put(object, value.Path(arg.Body), v)
			body = object
		}
	}
	r.complete(value.AsMap(body))
	maps.Copy(query, r.page)
	if len(query) > 0 {
		target += "?" + query.encode()
	}
	return target, body, nil
}

func (r Request) argument(arg model.Arg) any {
	switch arg.Kind {
	case model.ArgResource:
		return r.Resource
	case model.ArgField:
		for _, fields := range r.Fields {
			if v := value.At(fields, arg.From); v != nil {
				return v
			}
		}
	case model.ArgParam:
		return r.Params[arg.From]
	case model.ArgTemplate:
		if text, complete := ident.Format(model.Template(arg.From), r.Params); complete {
			return text
		}
	case model.ArgConst:
		return arg.Const
	case model.ArgMask:
		if len(r.Mask) > 0 {
			return strings.Join(r.Mask, ",")
		}
	case model.ArgMaskPaths:
		return listOrNil(value.List(r.Mask))
	case model.ArgAdded:
		return listOrNil(r.Added)
	case model.ArgRemoved:
		return listOrNil(r.Removed)
	case model.ArgRequestID:
		return uuid.NewString()
	}
	return nil
}

func listOrNil(items []any) any {
	if len(items) == 0 {
		return nil
	}
	return items
}

var wholeOperation = model.Piece{Text: "operation", Param: true, Slashes: true}

// expand fills in a path. No value can leave its place in it.
func expand(path model.Template, params value.Map, spellings map[string]model.Spelling) (string, error) {
	var err error
	filled := path.Fill(func(param model.Piece) string {
		text := value.Text(params[param.Text])
		spelling, styled := spellings[param.Text]
		if styled {
			text = pathSegment(params[param.Text], spelling)
		}
		segments := []string{text}
		if param.Slashes {
			segments = strings.Split(text, "/")
		}
		if strings.Join(segments, "") == "" {
			err = fmt.Errorf("%s has no value for %s", path, param.Text)
		} else if slices.Contains(segments, ".") || slices.Contains(segments, "..") {
			err = fmt.Errorf("%s cannot have the path segment . or .. in it", param.Text)
		}
		if styled {
			return text
		}
		escape := value.Escape
		if param == wholeOperation {
			escape = url.PathEscape // the server's own name goes back as Google's clients send it, colons and all
		}
		for i, segment := range segments {
			segments[i] = escape(segment)
		}
		return strings.Join(segments, "/")
	})
	return filled, err
}
