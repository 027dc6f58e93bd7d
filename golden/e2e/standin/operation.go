package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// operation is work that a client has to wait for. Its effect is there from the start.
type operation struct {
	schema    *schema
	key, root string
	target    *item
	response  Object
	failed    bool
	pollsLeft int
	done      bool
}

func isOperation(s *schema) bool {
	return s != nil && strings.HasSuffix(s.ID, "Operation") &&
		(s.Properties["done"] != nil || s.Properties["status"] != nil)
}

func (r *route) polls() bool {
	return isOperation(r.Response) && (r.getsOne() || r.name == "wait")
}

// start begins an operation on the item. One that the document gives no way to poll is done at once.
func (s *service) start(c *call, response *schema, it *item) Object {
	s.serial++
	o := &operation{
		schema: response, root: c.root, target: it, response: it.shown(c), pollsLeft: 1,
		failed: c.fault == FailOperation || c.fault == FailOperationLate,
	}
	if c.fault == SlowOperation {
		o.pollsLeft = 3
	}
	o.response["@type"] = "type.googleapis.com/" + it.schema.ID
	if c.deletes() {
		o.response = Object{"@type": "type.googleapis.com/google.protobuf.Empty"}
	}
	home := s.operationsFor(it.key, response)
	o.key, o.done = fmt.Sprintf("%s/operation-%s-%d", cmp.Or(home, "operations"), s.doc.Name, s.serial), home == ""
	s.operations[o.key] = o
	return o.shown()
}

// operationsFor returns the collection of operations that lies nearest to the key.
func (s *service) operationsFor(key string, response *schema) string {
	segments := strings.Split(key, "/")
	best, bestScore := "", 0
	for _, r := range s.routes {
		if !r.polls() || !r.getsOne() || r.Response != response || !strings.HasSuffix(r.shape, "/*") {
			continue
		}
		home := strings.Split(path.Dir(r.shape), "/")
		shared := 0
		for shared < min(len(home)-1, len(segments)) && (home[shared] == "*" || home[shared] == segments[shared]) {
			home[shared] = segments[shared]
			shared++
		}
		if score := 1000 + shared - 20*(len(home)-1-shared); score > bestScore {
			best, bestScore = strings.ReplaceAll(strings.Join(home, "/"), "*", "global"), score
		}
	}
	return best
}

func (s *service) poll(c *call) (Object, error) {
	o := s.operations[strings.TrimSuffix(c.key, "/wait")]
	if o == nil {
		return nil, notFound(c.key)
	}
	o.pollsLeft--
	o.done = o.done || o.pollsLeft <= 0 || c.name == "wait"
	return o.shown(), nil
}

func (o *operation) shown() Object {
	style := o.inStatusStyle
	if o.schema.Properties["done"] != nil {
		style = o.inLongrunningStyle
	}
	shown := style()
	maps.DeleteFunc(shown, func(name string, _ any) bool { return o.schema.Properties[name] == nil })
	return shown
}

// inLongrunningStyle follows AIP-151. The metadata's type is each API's own, so it promises nothing.
func (o *operation) inLongrunningStyle() Object {
	shown := Object{
		"name": o.key, "selfLink": o.root + o.key, "metadata": Object{"@type": "type.googleapis.com/OperationMetadata"},
	}
	switch {
	case o.done && o.failed:
		shown["done"], shown["error"] = true, o.failure()
	case o.done:
		shown["done"], shown["response"] = true, o.response
	}
	return shown
}

var inCloudDNS = map[string]string{"RUNNING": "pending", "DONE": "done"}

// inStatusStyle is the form of Compute Engine, Cloud SQL, Kubernetes Engine and Cloud DNS.
func (o *operation) inStatusStyle() Object {
	shown := Object{
		"name": path.Base(o.key), "selfLink": o.root + o.key, "status": "RUNNING",
		"targetLink": o.root + o.target.key, "targetId": cmp.Or(text(o.target.value["id"]), path.Base(o.target.key)),
	}
	if o.schema.Properties["name"] == nil {
		shown["id"] = shown["name"]
	}
	if o.done {
		shown["status"] = "DONE"
	}
	if o.done && o.failed {
		shown["error"], shown["httpErrorStatusCode"] = o.failure(), json.Number("503")
	}
	if slices.Contains(o.schema.Properties["status"].Enum, "done") {
		shown["status"] = inCloudDNS[text(shown["status"])]
	}
	return shown
}

func (o *operation) failure() Object {
	if o.schema.Properties["error"].fields()["errors"] != nil {
		return Object{"errors": []any{Object{"code": "ZONE_RESOURCE_POOL_EXHAUSTED", "message": FailureMessage}}}
	}
	return Object{"code": json.Number("8"), "message": FailureMessage}
}
