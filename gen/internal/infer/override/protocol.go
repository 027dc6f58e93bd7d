package override

import (
	"cmp"
	"slices"

	"github.com/discogen/discogen/gen/internal/infer/convention"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/plumbing/yamlfile"
)

// Paging says how an API's lists continue. It applies to each list method that has the parameter.
type Paging struct {
	Pos   yamlfile.Pos `json:"-"`
	Query string       `json:"query" jsonschema:"required" jsonschema_description:"The query parameter that asks for a page."`
	Next  string       `json:"next,omitempty" jsonschema_description:"The dotted path at which an answer holds the parameter's next value, or a URL that has it."`
	Count string       `json:"count,omitempty" jsonschema:"enum=pages,enum=items,enum=id,enum=none" jsonschema_description:"In place of next: the parameter counts pages or items, or takes the last item's id, until a page is empty. With none, one answer is the whole list."`
	First *int         `json:"first,omitempty" jsonschema_description:"The number of the first page or item. The default is 1 for pages and 0 for items."`
}

// isComplete reports whether the rule gives its parameter, and one way to find the next value.
func (p *Paging) isComplete() bool {
	if p.Next != "" {
		return p.Query != "" && p.Count == ""
	}
	return p.Query != "" && slices.Contains([]string{"pages", "items", "id", None}, p.Count)
}

// Start returns the number of the first page or item.
func (p *Paging) Start() int {
	switch {
	case p.First != nil:
		return *p.First
	case p.Count == model.ByPages:
		return 1
	}
	return 0
}

// Wait describes an API's operations. It applies to each call whose answer holds one.
type Wait struct {
	Pos    yamlfile.Pos `json:"-"`
	In     string       `json:"in,omitempty" jsonschema_description:"The dotted path of the operation in an answer. Left out, the answer is the operation."`
	ID     string       `json:"id,omitempty" jsonschema_description:"The field of the operation that identifies it. The default is id."`
	Poll   Word         `json:"poll" jsonschema:"required" jsonschema_description:"The method that reads one operation; its last path parameter takes the id."`
	Done   *Condition   `json:"done" jsonschema:"required" jsonschema_description:"The states in which the operation has ended well."`
	Failed *Condition   `json:"failed,omitempty" jsonschema_description:"The states of the same field in which it has failed."`
	Error  string       `json:"error,omitempty" jsonschema_description:"The field that describes a failure. The operation has failed if it ends with something there."`
	Target string       `json:"target,omitempty" jsonschema_description:"The field that holds the id of a new resource, if create answers with the operation alone."`
}

// IDField returns the field of the operation that identifies it.
func (w *Wait) IDField() string { return cmp.Or(w.ID, "id") }

// Endings returns the states in which the operation has ended, well or not.
func (w *Wait) Endings() []string {
	if w.Failed == nil {
		return w.Done.Is
	}
	return slices.Concat(w.Done.Is, w.Failed.Is)
}

// Conventions returns the set that a reader chose, with each file's changes made in turn.
func (r *Rules) Conventions(set convention.Set) convention.Set {
	for _, file := range r.Files {
		if file.Conventions != nil {
			set = file.Conventions.Apply(set)
		}
	}
	return set
}

// Paging returns the last file's rule for paging, or nil.
func (r *Rules) Paging() (paging *Paging) {
	for _, file := range r.Files {
		paging = cmp.Or(file.Paging, paging)
	}
	return paging
}

// Wait returns the last file's rule for operations, or nil.
func (r *Rules) Wait() (wait *Wait) {
	for _, file := range r.Files {
		wait = cmp.Or(file.Wait, wait)
	}
	return wait
}

func (r *Rules) expectProtocol() {
	if hosts := r.Hosts(); hosts != nil {
		r.open(hosts.Pos, "call with locations/{...} in its path", hosts.Regional.Text)
	}
	if paging := r.Paging(); paging != nil {
		r.open(paging.Pos, "list method with that query parameter, and with next in its answer", paging.Query)
	}
	if wait := r.Wait(); wait != nil {
		r.open(wait.Pos, "operation in the answer of a call that changes a resource", cmp.Or(wait.In, wait.Poll.Text))
	}
}
