package standin_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestLifeOfAResource(t *testing.T) {
	c := start(t, "update-mask")
	c.expect(http.StatusNotFound, "GET "+kiln)
	made := c.ok("POST "+place+
		`kilns?kilnId=k {"locked":false,"displayName":"a","config":{"fuel":"gas","litTime":"2000-01-01T00:00:00Z"}}`,
		`"name":"projects/p/locations/l/kilns/k"`, `"litTime":"2026`, "!locked")
	c.expect(http.StatusConflict, "POST "+place+"kilns?kilnId=k {}", "ALREADY_EXISTS")

	change := "PATCH " + kiln +
		`?updateMask=config.peak_celsius,displayName {"locked":true,"config":{"peakCelsius":9},"etag":"` +
		made.at("etag") + `"}`
	c.ok(change, `"peakCelsius":9`, `"fuel":"gas"`, "!displayName", "!locked")
	c.expect(http.StatusConflict, change, "ABORTED")

	c.ok("DELETE " + kiln)
	c.expect(http.StatusNotFound, "DELETE "+kiln)
	requests := c.Requests("kilns.patch")
	if len(requests) != 2 || requests[0].Body["locked"] != true || requests[1].Status != http.StatusConflict {
		t.Errorf("recorded %+v", requests)
	}
}

func TestValuesThatAreNeverReadBack(t *testing.T) {
	c := start(t, "secrets")
	c.ok("POST "+place+`safes?safeId=s {"adminPassword":"x","tls":{"privateKey":"x","certificate":"c"}}`,
		`"tls":{"certificate":"c"}`, "!adminPassword")
	key := c.ok("POST "+place+"keys {}", "privateKeyData")
	c.ok("GET v1/"+key.at("name"), "publicKeyData", "!privateKeyData")
}

func TestWhoNamesAResource(t *testing.T) {
	c := start(t, "pubsub:v1", "iam:v1", "bigquery:v2", "dns:v1", "secretmanager:v1", "auto-naming")
	for _, row := range [][2]string{
		{`PUT v1/projects/p/topics/t {}`, "projects/p/topics/t"},
		{`POST v1/projects/p/roles {"roleId":"r","role":{}}`, "projects/p/roles/r"},
		{`POST bigquery/v2/projects/p/datasets {"datasetReference":{"datasetId":"d"}}`, "projects/p/datasets/d"},
		{
			`POST dns/v1/projects/p/managedZones/z/rrsets {"name":"a.","type":"A"}`,
			"projects/p/managedZones/z/rrsets/a./A",
		},
		{`POST v1/projects/p/secrets/s:addVersion {"payload":{}}`, "projects/p/secrets/s/versions/7000001"},
		{"POST " + place + `walks {"name":"projects/p/locations/l/walks/w"}`, "projects/p/locations/l/walks/w"},
	} {
		c.ok(row[0])
		if c.Resources()[row[1]] == nil {
			t.Errorf("%s did not make %s: %v", row[0], row[1], c.Resources())
		}
	}
	c.expect(http.StatusBadRequest, "POST "+place+`walks {"name":"projects/q/locations/l/walks/w"}`,
		"must have the form")
}

func TestWrappedUpdateAndPaging(t *testing.T) {
	c := start(t, "pubsub:v1")
	for _, name := range []string{"a", "b", "c"} {
		c.ok("PUT v1/projects/p/topics/" + name + " {}")
	}
	c.expect(http.StatusBadRequest, `PATCH v1/projects/p/topics/c {"topic":{}}`, "updateMask")
	c.ok(`PATCH v1/projects/p/topics/c {"topic":{"labels":{"k":"v"}},"updateMask":"labels"}`)
	first := c.ok("GET v1/projects/p/topics", "topics/a", "topics/b", "!topics/c")
	c.ok("GET v1/projects/p/topics?pageToken="+first.at("nextPageToken"), `"labels":{"k":"v"}`, "!topics/b",
		"!nextPageToken")
	c.ok("GET v1/projects/q/topics", "!topics")
}

func TestMergeAndReplace(t *testing.T) {
	c := start(t, "storage:v1")
	c.ok(`POST storage/v1/b?project=p {"name":"b","labels":{"a":"1","b":"2"},"storageClass":"COLDLINE"}`,
		`"kind":"storage#bucket"`)
	c.ok(`PATCH storage/v1/b/b {"labels":{"a":null}}`, `"labels":{"b":"2"}`, "COLDLINE")
	c.ok(`PUT storage/v1/b/b {"storageClass":"NEARLINE"}`, `"name":"b"`, "!labels")
	c.expect(http.StatusNoContent, "DELETE storage/v1/b/b")
	c.expect(http.StatusNotFound, "GET storage/v1/b/b/iam")
}

func TestOddMethods(t *testing.T) {
	c := start(t, "odd-methods")
	c.ok("GET v1/projects/p/settings", `"name":"projects/p/settings"`)
	c.ok(`PATCH v1/projects/p/settings?updateMask=ringSeconds {"ringSeconds":5}`, `"ringSeconds":5`)
	c.ok("GET v1/projects/p/features/f", "DISABLED")
	c.ok("POST v1/projects/p/features/f:enable {}", "ENABLED")
	c.ok("POST v1/projects/p/features/f:disable {}", "DISABLED")
	c.ok(`POST v1/projects/p/handsets:register {"handsetId":"h","handset":{"model":"m"}}`, "handsets/h")
	c.ok("POST v1/projects/p/handsets/h:unregister {}")
	c.expect(http.StatusNotFound, "GET v1/projects/p/handsets/h")
	c.expect(http.StatusNotFound, "GET v1/projects/p/calls/c")
}

func TestComputeEngine(t *testing.T) {
	c := start(t, "compute:v1")
	const global, region = "compute/v1/projects/p/global/", "compute/v1/projects/p/regions/r/"
	c.expect(http.StatusBadRequest, "POST "+region+`addresses {"name":"Upper"}`, "must match")

	insert := "POST " + region + `addresses?requestId=0b5e6e62-7a3c-4f0e-9d51-2c1f3a4b5c6d {"name":"a",` +
		`"network":"projects/p/global/networks/n"}`
	operation := c.ok(insert, `"status":"RUNNING"`)
	c.ok(insert, operation.at("name"))
	c.ok("POST "+region+"operations/"+operation.at("name")+"/wait", `"status":"DONE"`)
	address := c.ok("GET "+region+"addresses/a", `"network":"`+c.URL+global+`networks/n"`,
		`"selfLink":"`+operation.at("targetLink"))

	c.expect(http.StatusPreconditionFailed, "POST "+region+`addresses/a/setLabels {"labels":{"k":"v"}}`)
	c.ok("POST " + region + `addresses/a/setLabels {"labels":{"k":"v"},"labelFingerprint":"` +
		address.at("labelFingerprint") + `"}`)
	c.ok("GET "+region+"addresses/"+address.at("id"), `"labels":{"k":"v"}`, "!"+address.at("labelFingerprint"))

	c.ok("POST " + global + `targetHttpProxies {"name":"x"}`)
	c.ok(`POST compute/v1/projects/p/targetHttpProxies/x/setUrlMap {"urlMap":"m"}`)
	c.ok("GET "+global+"targetHttpProxies/x", `"urlMap":"m"`)

	policy := global + "securityPolicies/s"
	c.ok("POST " + global + `securityPolicies {"name":"s"}`)
	c.ok("POST " + policy + `/addRule {"priority":7,"action":"allow"}`)
	c.ok("POST " + policy + `/patchRule?priority=7 {"description":"d"}`)
	c.ok("GET "+policy+"/getRule?priority=7", `"action":"allow"`, `"description":"d"`)
	c.ok("GET "+policy, `"priority":7`)
	c.ok("POST " + policy + "/removeRule?priority=7")
	c.expect(http.StatusBadRequest, "GET "+policy+"/getRule?priority=7", "does not contain a rule")
	c.ok("GET "+policy, "!rules")

	c.ok("POST " + global + `networks/n/addPeering {"networkPeering":{"name":"other"}}`)
	c.ok("GET "+global+"networks/n", `"name":"other"`)
	c.ok("POST " + global + `networks/n/removePeering {"name":"other"}`)
	c.ok("GET "+global+"networks/n", "!peerings")
}

func TestIAMStyles(t *testing.T) {
	c := start(t, "iam", "deploymentmanager:v2", "storage:v1")
	const conditional = `"bindings":[{"role":"r","members":["b","a"],"condition":{"title":"t"}}]`
	const deployment = "deploymentmanager/v2/projects/p/global/deployments/d/"
	for _, style := range []struct {
		get, version3, set string
		conflict           int
	}{
		{
			"GET " + place + "lockers/x:getIamPolicy", "?options.requestedPolicyVersion=3",
			"POST " + place + `lockers/x:setIamPolicy {"policy":{%}}`, 409,
		},
		{
			"POST " + place + "rooms/x:getIamPolicy", ` {"options":{"requestedPolicyVersion":3}}`,
			"POST " + place + `rooms/x:setIamPolicy {"policy":{%}}`, 409,
		},
		{
			"GET " + deployment + "getIamPolicy", "?optionsRequestedPolicyVersion=3",
			"POST " + deployment + `setIamPolicy {"policy":{%}}`, 412,
		},
		{"GET storage/v1/b/b/iam", "?optionsRequestedPolicyVersion=3", "PUT storage/v1/b/b/iam {%}", 412},
	} {
		set := strings.Replace(style.set, "%", conditional+`,"version":3,"etag":"`+c.ok(style.get).at("etag")+`"`, 1)
		c.expect(http.StatusBadRequest, strings.Replace(style.set, "%", conditional, 1), "version 3")
		c.ok(set)
		c.expect(style.conflict, set)
		c.ok(style.get+style.version3, `"members":["a","b"]`, `"condition"`)
		c.ok(style.get, "r_withcond_", `!"condition"`)
	}
}
