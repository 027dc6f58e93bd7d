package server_test

import "testing"

func TestANameKeepsItsSlashes(t *testing.T) {
	const id, metric = "projects/p/metrics/nginx/requests", `{"filter":"f","name":"nginx/requests"}`
	const get = `GET v2/projects/p/metrics/nginx%2Frequests => ` + metric
	s := onGoogle(t, "logging", "v2")
	s.resource("Metric").up(metric, `POST v2/projects/p/metrics `+metric+` => `+metric, get).wantID(id)

	imported := s.resource("Metric").withID(id).refresh(get)
	imported.wantDiff(metric, "")
	wantError(t, imported.tryDiff(`{"filter":"f","name":"apache/requests"}`), "changing name replaces")
}

func TestAnImportMayNumberTheProjectInAParent(t *testing.T) {
	const id = "projects/123/services/web"
	service := onGoogle(t, "monitoring", "v3").resource("Service").withID(id).
		refresh(`GET v3/` + id + ` => {"name":"` + id + `"}`)
	service.wantDiff(`{"parent":"projects/demo","serviceId":"web"}`, "")
	for _, other := range []string{"projects/456", "workspaces/demo"} {
		service.wantDiff(`{"parent":"`+other+`","serviceId":"web"}`, "parent:UPDATE_REPLACE")
	}
}
