package link

import (
	"context"
	"errors"
	"slices"

	"github.com/discogen/discogen/gen/internal/deploy/rest"
	"github.com/discogen/discogen/gen/internal/deploy/value"
)

var errTaken = errors.New("its parent has gained an entry with the same keys: import that, or choose another")

// writeParent reads an entry's parent, changes its list and writes that with the etag just read. An add is
// made again if someone else came between; the caller does so for the other steps, after a read of its own.
func (w Writer) writeParent(ctx context.Context, r rest.Request) (op *rest.Operation, err error) {
	again := func(err error) bool { return r.Call == w.Life.Create && rest.IsConflict(err) && !rest.IsUnsure(err) }
	err = w.Client.RetryWrite(ctx, again, func() error {
		op = nil
		parent, err := w.readParent(ctx, r.Params)
		if err != nil {
			return err
		}
		items, err := w.edited(rest.Items(parent, w.Life.Read.Result), r)
		if err != nil {
			return err
		}
		value.Put(parent, value.Path(w.Life.Read.Result), items)
		write := r
		write.Call, write.Fields = r.Call.IfMatch(value.Text(parent[w.Life.Link.IfMatch])), []value.Map{parent}
		op, err = w.Client.Run(ctx, write)
		return err
	})
	return op, err
}

// readParent refuses an answer that is not the parent, since writing its list back would remove every other entry.
func (w Writer) readParent(ctx context.Context, params value.Map) (value.Map, error) {
	read := *w.Life.Read
	read.Result = ""
	parent, err := w.Client.Fetch(ctx, rest.Request{Call: &read, Params: params}, nil)
	if list := value.At(parent, w.Life.Read.Result); list != nil && value.AsList(list) == nil {
		return nil, rest.UnexpectedAnswer(&read)
	}
	return parent, err
}

// edited returns a parent's list as a request's step leaves it. The other entries stay just as they were read.
func (w Writer) edited(items []any, r rest.Request) ([]any, error) {
	at := slices.IndexFunc(items, func(item any) bool { return rest.Matches(item, w.Life.Find, r.Params) })
	switch isAdd := r.Call == w.Life.Create; {
	case isAdd && at >= 0:
		return nil, errTaken
	case isAdd:
		return append(items, r.Resource), nil
	case at < 0:
		return nil, rest.ErrNotFound
	case r.Call == w.Life.Delete:
		return slices.Delete(items, at, at+1), nil
	}
	items[at] = r.Resource
	return items, nil
}
