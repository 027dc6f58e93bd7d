package server

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/deploy/lifecycle"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

// List finds the resources of one type that exist, and gives the ids that import takes.
func (s *Server) List(req *rpc.ListRequest, stream rpc.ResourceProvider_ListServer) error {
	m, r, err := s.bundle.Resource(req.GetToken())
	if err != nil {
		return err
	}
	if r.Listing == nil {
		return fmt.Errorf("%s cannot be listed: the API has no method that gives the ids", req.GetToken())
	}
	from, err := readContinuation(req)
	if err != nil {
		return err
	}
	_, fields := r.Listing.Request(m, r)
	x := s.exchange(m, fields)
	given := x.declared(req.GetQuery())
	args, failures := x.checker(r.ID.Format, given).Check(nil, given)
	for _, failure := range failures {
		x.err = errors.Join(x.err, errors.New(failure.Reason))
	}
	if x.err != nil {
		return x.fail(nil)
	}
	if value.Contains[value.Unknown](args) {
		computed := &rpc.ListResponse_Computed_{Computed: &rpc.ListResponse_Computed{}}
		return stream.Send(&rpc.ListResponse{Response: computed})
	}
	ctx, done := s.bound(stream.Context(), defaultTimeout)
	defer done()
	manager := lifecycle.Manager{
		Resource: r, Types: x.types, Client: x.client, Settings: x.settings,
		Warn: func(message string) { s.Warn("", x.redact(message)) },
	}
	return x.fail(sendPage(stream, manager.List(ctx, args, from.Place), req.GetPageSize(), from.Left))
}

// sendPage sends up to size resources, and then the way to the rest. left is how many all pages may still have.
// Neither is a limit if it is below one.
func sendPage(
	stream rpc.ResourceProvider_ListServer, all iter.Seq2[lifecycle.Listed, error], size, left int64,
) error {
	var sent int64
	for listed, err := range all {
		if err != nil {
			return err
		}
		if size > 0 && sent == size {
			return sendContinuation(stream, continuation{Place: listed.Place, Left: max(left-sent, 0)})
		}
		result := &rpc.ListResponse_Result{Id: listed.ID, Name: listed.Name}
		err = stream.Send(&rpc.ListResponse{Response: &rpc.ListResponse_Result_{Result: result}})
		sent++
		if err != nil || sent == left {
			return err
		}
	}
	return nil
}

// continuation is what a continuation token holds. The provider keeps nothing between pages.
type continuation struct {
	Place lifecycle.Place `json:"place"`
	// Left is what is left of the first request's limit, if it had one.
	Left int64 `json:"left,omitempty"`
}

func readContinuation(req *rpc.ListRequest) (continuation, error) {
	if req.GetContinuationToken() == "" {
		return continuation{Left: req.GetLimit()}, nil
	}
	var c continuation
	encoded, err := base64.RawURLEncoding.DecodeString(req.GetContinuationToken())
	if err != nil || json.Unmarshal(encoded, &c) != nil {
		return c, errors.New("the continuation token is not one that this provider gave")
	}
	return c, nil
}

func sendContinuation(stream rpc.ResourceProvider_ListServer, c continuation) error {
	encoded, err := json.Marshal(c)
	if err != nil {
		return err
	}
	token := &rpc.ListResponse_Continuation{ContinuationToken: base64.RawURLEncoding.EncodeToString(encoded)}
	return stream.Send(&rpc.ListResponse{Response: &rpc.ListResponse_Continuation_{Continuation: token}})
}
