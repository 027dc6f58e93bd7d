package standin_test

import (
	"net/http"
	"testing"
)

const (
	place = "v1/projects/p/locations/l/"
	kiln  = place + "kilns/k"
)

func TestRefusesWhatTheDocumentDoesNotAllow(t *testing.T) {
	c := start(t, "update-mask", "redis:v1")
	c.ok("POST " + place + `kilns?kilnId=k {"config":{"fuel":"gas"}}`)
	instance := "POST " + place + "instances?instanceId=i "
	for request, message := range map[string]string{
		"GET v1/projects/p/kilns/k":                                           "no method",
		"PUT " + kiln + " {}":                                                 "no method",
		"GET " + kiln + "?view=FULL":                                          `Unknown name \"view\"`,
		"DELETE " + kiln + " {}":                                              "takes no body",
		"POST " + place + "kilns {}":                                          `\"kilnId\" is missing`,
		"POST " + place + "kilns?kilnId=a&kilnId=b {}":                        "not repeated",
		"PATCH " + kiln + " {":                                                "Invalid JSON",
		"PATCH " + kiln + ` {"config":{"colour":"red"}}`:                      `Unknown name \"colour\" at 'config'`,
		"PATCH " + kiln + ` {"locked":"yes"}`:                                 "'locked' (boolean)",
		"PATCH " + kiln + ` {"labels":{"a":1}}`:                               "'labels.a' (string)",
		"PATCH " + kiln + ` {"config":{"peakCelsius":1.5}}`:                   "(integer int32)",
		"PATCH " + kiln + "?updateMask=colour {}":                             "not a field",
		"PATCH " + kiln + "?updateMask=config.litTime {}":                     "output only",
		"PATCH " + kiln + "?updateMask=name {}":                               "names the resource",
		"PATCH " + kiln + `?updateMask=config {"config":{"fuel":"wood"}}`:     "immutable",
		instance + `{"memorySizeGb":1}`:                                       `\"tier\" of Instance is missing`,
		instance + `{"tier":"GOLD"}`:                                          "must be one of",
		instance + `{"persistenceConfig":{"rdbSnapshotStartTime":"tonight"}}`: "google-datetime",
		"GET " + place + "instances?pageSize=many":                            "'pageSize'",
		"GET " + place + "instances?pageToken=bm8":                            "page token",
	} {
		c.expect(http.StatusBadRequest, request, message)
	}
	if got := len(c.Resources()); got != 1 {
		t.Errorf("%d resources, want the kiln alone", got)
	}
}

func TestRefusesARequestWithNoToken(t *testing.T) {
	c := start(t, "update-mask")
	response, err := http.Get(c.URL + kiln)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusUnauthorized {
		t.Errorf("got %s", response.Status)
	}
}

func TestAdmitsWhatItCannotTell(t *testing.T) {
	c := start(t, "pubsub:v1")
	c.ok("PUT v1/projects/p/topics/t {}")
	c.expect(http.StatusBadRequest, "POST v1/projects/p/topics/t:publish {}", "UNIMPLEMENTED")
}
