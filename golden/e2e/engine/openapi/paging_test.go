package openapi_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
)

// fillPage gives a collection a whole page of items, which come before any that the store makes.
func (s *store) fillPage(collection string) {
	s.edit(func() {
		for id := 100; id < 100+pageSize; id++ {
			s.items[fmt.Sprint(collection, "/", id)] = object{"id": id}
		}
	})
}

func TestAResourceOnTheSecondPage(t *testing.T) {
	for name, links := range map[string]bool{"by the Link header": true, "by the page parameter alone": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api, stack := newStore(t)
			api.edit(func() { api.links = links })
			api.fillPage("permits")
			permit := declaring("town:allotments/permit:Permit", object{"holder": "Ada"})
			stack.Up(permit, engine.Changes{"create": 2})
			stack.Refresh()
			stack.Preview(permit, nil)
			api.expectWrites(`POST permits {"holder":"Ada"}`)

			api.edit(func() { api.add("permits", object{"holder": "Grace"}) })
			permits := listing("town:allotments/listPermits:listPermits", nil)
			stack.Up(permits, engine.Changes{"delete": 1})
			stack.Up(permits, engine.Changes{}) // the permit is gone by now, and Grace's is the last
			if listed := stack.Outputs()["items"].([]any); len(listed) != pageSize+1 {
				t.Errorf("the list has %d permits, want %d", len(listed), pageSize+1)
			}
		})
	}
}

func TestAListWhosePagingIsUnknownDropsNothing(t *testing.T) {
	t.Parallel()
	api, stack := newStore(t)
	seal := declaring("town:depot/seal:Seal", object{"text": "wax"})
	stack.Up(seal, engine.Changes{"create": 2})

	api.fillPage("seals")
	output, err := stack.TryPulumi("refresh", "--yes", "--skip-preview")
	if err == nil || !strings.Contains(output, "`paging` override") {
		t.Errorf("the refresh gave %v:\n%s", err, output)
	}
	stack.Preview(seal, nil)
	stack.UpFails(listing("town:depot/listSeals:listSeals", nil), "`paging` override")
	stack.Destroy()
	api.expectWrites(`POST seals {"text":"wax"}`, "DELETE seals/9007199254740993")
}
