package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/golden/e2e/harness"
)

type listing struct {
	Function string
	Given    map[string]string
}

type function struct {
	Name string
	Args []*field
}

func (l *life) noteListing(ctx context.Context) error {
	if l.resource.Listing != nil && l.depth == 0 {
		l.unlisted = l.list(ctx)
	}
	return nil
}

// judgeListing holds a failure to list to unlisted.txt, which has the form of failures.txt.
func (l *life) judgeListing(t *testing.T) {
	switch isKnown := slices.Contains(strings.Fields(harness.Read(t, "unlisted.txt")), l.resource.Token); {
	case l.unlisted != nil && !isKnown:
		t.Errorf("%s: list: %v", l.resource.Token, l.unlisted)
	case l.unlisted == nil && isKnown:
		t.Errorf("%s is listed: take it out of unlisted.txt", l.resource.Token)
	}
}

// list looks for the resource's id, a resource at a time, in the list of where it lies.
func (l *life) list(ctx context.Context) error {
	request := &rpc.ListRequest{Token: l.resource.Token, Query: encode(l.query()), PageSize: 1}
	var ids []string
	for more := true; more; {
		stream, err := l.provider.List(ctx, request)
		more = false
		for err == nil {
			var response *rpc.ListResponse
			response, err = stream.Recv()
			if next := response.GetContinuation(); next != nil {
				request.ContinuationToken, more = next.ContinuationToken, true
			} else if err == nil {
				ids = append(ids, response.GetResult().GetId())
			}
		}
		if !errors.Is(err, io.EOF) {
			return err
		}
	}
	if !slices.Contains(ids, l.id) {
		return fmt.Errorf("%s is not among %q", l.id, ids)
	}
	return nil
}

// query gives each argument of the list the value that the resource has for it, and makes up any other that is needed.
func (l *life) query() properties {
	listing, state, query := l.resource.Listing, l.output.AsMap(), properties{}
	for _, arg := range l.listArguments() {
		for _, f := range l.resource.Fields {
			isSame := listing.Given[f.Param] == arg.Param || arg.Required && f.Name == arg.Name
			if isSame && state[f.Name] != "" && query[arg.Name] == nil {
				query[arg.Name] = state[f.Name]
			}
		}
		if arg.Required && query[arg.Name] == nil && arg.Setting == "" {
			query[arg.Name] = l.name
		}
	}
	return query
}

func (l *life) listArguments() []*field {
	listing := l.resource.Listing
	for _, f := range l.Functions {
		if f.Name == listing.Function {
			return f.Args
		}
	}
	isNoArgument := func(f *field) bool { return listing.Given[f.Param] == "" }
	return slices.DeleteFunc(slices.Clone(l.resource.Fields), isNoArgument)
}
