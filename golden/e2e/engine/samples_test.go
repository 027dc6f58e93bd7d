package engine_test

import (
	"fmt"
	"testing"

	"github.com/discogen/discogen/golden/e2e/engine"
)

const zone = "projects/demo/zones/us-central1-a/"

func TestResizeRequestSample(t *testing.T) {
	stack, server := start(t, "compute:v1")
	stack.Up(cloud.Python(t, "testdata/programs/resize_request.py"), engine.Changes{"create": 4})
	const template, manager = "projects/demo/regions/us-central1/instanceTemplates/a3-dws", zone +
		"instanceGroupManagers/a3-dws"
	expectResources(t, server, template, manager, manager+"/resizeRequests/a3-dws")
	resources := server.Resources()
	got, want := fmt.Sprint(resources[manager]["versions"]), fmt.Sprintf("[map[instanceTemplate:%s]]",
		resources[template]["selfLink"])
	if got != want {
		t.Errorf("the versions are %s, want %s", got, want)
	}
	destroy(t, stack, server)
}

func TestReservationSample(t *testing.T) {
	stack, server := start(t, "compute:v1")
	stack.Up(cloud.TypeScript(t, "testdata/programs/reservation.ts"), engine.Changes{"create": 4})
	expectResources(t, server, "projects/demo/global/instanceTemplates/instance-template",
		zone+"reservations/gce-reservation",
		"projects/demo/zones/us-central1-b/reservations/gce-reservation-sharing-policy")
	destroy(t, stack, server)
}

func TestClusterSample(t *testing.T) {
	stack, server := start(t, "hypercomputecluster:v1")
	stack.Up(cloud.TypeScript(t, "testdata/programs/cluster.ts"), engine.Changes{"create": 2})
	expectResources(t, server, "projects/demo/locations/us-central1/clusters/mycluster1")
	destroy(t, stack, server)
}
