package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

const slowKilns = `
openapi: 3.0.3
info: {title: Pottery, version: '1'}
paths:
  /kilns:
    post:
      requestBody: &body {content: {application/json: {schema: {$ref: '#/components/schemas/Kiln'}}}}
      responses: {'202': {description: Accepted}}
  /kilns/{id}:
    get: {responses: {'200': *body}}
    put: {requestBody: *body, responses: {'202': {description: Accepted}}}
    delete: {responses: {'202': {description: Accepted}}}
components:
  schemas:
    Kiln:
      properties:
        id: {type: string, readOnly: true}
        fuel: {type: string}
        status: {type: string, readOnly: true, enum: [STATES]}
`

func slowKiln(t *testing.T, states, createStatus string) *deployed {
	document := strings.Replace(strings.Replace(slowKilns, "STATES", states, 1), "202", createStatus, 1)
	return newStack(t, openAPIText(document)).resource("Kiln")
}

func kilnIs(status string) string {
	return `GET kilns/k1 => {"id":"k1","fuel":"gas","status":"` + status + `"}`
}

const gas, makeKiln = `{"fuel":"gas"}`, `POST kilns {"fuel":"gas"} => `

func TestTheIDOfAResourceThatIsMadeLater(t *testing.T) {
	const job = `GET jobs/7 => `
	for name, requests := range map[string][]string{
		"the Location is the resource": {makeKiln + `202 @/kilns/k1`, `GET kilns/k1 => 404`, `GET kilns/k1 => 404`},
		"a 201 has another body":       {makeKiln + `201 @kilns/k1 {"ok":true}`},
		"the job redirects": {makeKiln + `202 @/jobs/7 {"id":"7"}`, job + `202`, job + `303 @/kilns/k1`,
			kilnIs("hot")},
		"the job has a URL": {makeKiln + `202 @/jobs/7`, job + `{"id":7,"status":"IN_PROGRESS"}`,
			job + `{"id":7,"status":"done","resourceLocation":"https://example.com/kilns/k1"}`},
		"the job has an id": {makeKiln + `202 @/jobs/7`, job + `{"job":{"id":"7","state":"queued"}}`,
			job + `{"job":{"id":"7","state":"succeeded","resource_id":"k1"}}`},
		"the job has a result": {makeKiln + `202 @/jobs/7`, job + `{"done":false}`,
			job + `{"done":true,"result":{"id":"k1"}}`},
		"the job turns into the resource": {makeKiln + `202 @/jobs/7`, job + `202 @/jobs/8?a=b`,
			`GET jobs/8?a=b => {"id":"k1","fuel":"gas"}`},
		"the job names a kiln": {makeKiln + `202 @/jobs/7 {"id":7,"state":"queued"}`,
			job + `{"id":7,"state":"succeeded","kiln_id":"k1"}`},
		"the job has a status page": {makeKiln + `202 @/jobs/7/status`, `GET jobs/7/status => {"id":7,"status":"hmm"}`,
			`GET jobs/7/status => {"id":7,"status":"hmm","resource_id":"k1"}`},
		"the Location is a version of it": {makeKiln + `201 @/api/v2/kilns/k1/_history/7`},
		"the answer has a URL":            {makeKiln + `201 {"location":"/kilns/k1"}`},
		"the resource has a status page":  {makeKiln + `202 @/kilns/k1/status`, `GET kilns/k1/status => 200`},
	} {
		t.Run(name, func(t *testing.T) {
			slowKiln(t, "hot, cold", "202").up(gas, append(requests, kilnIs("hot"))...).wantID("kilns/k1")
		})
	}
}

func TestAJobThatMakesNothing(t *testing.T) {
	for answer, want := range map[string]string{
		`{"id":"7","status":"failed","error":{"message":"no gas"}}`: "operation /jobs/7 failed: no gas",
		`{"id":"7","status":"succeeded"}`:                           "names no resource",
	} {
		kiln := slowKiln(t, "hot", "202")
		wantError(t, kiln.tryUp(gas, makeKiln+`202 @/jobs/7`, `GET jobs/7 => `+answer), want)
		kiln.wantID("")
	}
}

func TestAJobEndsOnlyInAFinalState(t *testing.T) {
	for _, working := range []string{
		`{"id":"7","status":"deploying"}`, `{"id":"7","status":"executing"}`, `{"id":"7","completed":false}`,
		`{"data":{"id":"7","status":"running"},"meta":{}}`, `{"data":{"id":"7","attributes":{"status":"pending"}}}`,
		`{"status":"success","data":{"state":"CREATE_IN_PROGRESS"}}`, `{"status":{"phase":"Queued"}}`,
	} {
		t.Run(working, func(t *testing.T) {
			kiln := slowKiln(t, "hot", "202").up(gas, makeKiln+`202 @/jobs/7`, `GET jobs/7 => `+working,
				`GET jobs/7 => {"status":"done","resource_id":"k1"}`, kilnIs("hot"))
			wantError(t, kiln.tryDestroy(`DELETE kilns/k1 => 202 @/jobs/8`, `GET jobs/8 => `+working,
				`GET jobs/8 => {"data":{"status":"DELETE_FAILED","error":{"message":"too hot"}},"meta":{}}`), "too hot")
		})
	}
}

func TestAJobInAnUnknownStateGivesWayToItsResource(t *testing.T) {
	kiln := slowKiln(t, "hot, deleting, error", "202").up(gas, makeKiln+`202 @/jobs/7`, `GET jobs/7 => {"id":"8"}`,
		`GET jobs/7 => {"status":"upload_complete","resource_id":"k1"}`, `GET kilns/k1 => 404`, kilnIs("hot"))
	kiln.destroy(`DELETE kilns/k1 => 202 @/jobs/8`, `GET jobs/8 => {"status":"hmm"}`,
		kilnIs("deleting"), kilnIs("deleting"), `GET kilns/k1 => 404`)
}

func TestALocationOnAnotherHostIsNotPolled(t *testing.T) {
	kiln, other := slowKiln(t, "hot", "202"), newScript(t)
	kiln.up(gas, makeKiln+`202 @`+other.url+`/jobs/7 {"id":"k1"}`, kilnIs("hot")).wantID("kilns/k1")
}

func TestALaterRunTakesUpAJob(t *testing.T) {
	kiln := slowKiln(t, "hot", "202")
	wantError(t, kiln.tryUp(gas, makeKiln+`202 @/jobs/7`, `GET jobs/7 => 400`), "waiting for operation /jobs/7")
	kiln.refresh(`GET jobs/7 => {"status":"done","resource_id":"k1"}`, kilnIs("hot")).wantID("kilns/k1")
}

func TestAnUpdateAndADeleteWaitForTheirJobs(t *testing.T) {
	kiln := slowKiln(t, "hot", "202").up(gas, makeKiln+`201 @/kilns/k1`, kilnIs("hot"))
	kiln.up(`{"fuel":"wood"}`, kilnIs("hot"), `PUT kilns/k1 {"fuel":"wood"} => 202 @/jobs/8`,
		`GET jobs/8 => 202`, `GET jobs/8 => 204`, `GET kilns/k1 => {"id":"k1","fuel":"wood"}`)
	wantError(t, kiln.tryDestroy(`DELETE kilns/k1 => 202 @/jobs/9`, `GET jobs/9 => {"state":"Canceled"}`), "Canceled")
	kiln.destroy(`DELETE kilns/k1 => 202 @/jobs/9`, `GET jobs/9 => {"state":"running"}`, `GET jobs/9 => {"state":"ok"}`)
}

func TestAStatusThatSaysNotReady(t *testing.T) {
	const made = makeKiln + `201 {"id":"k1"}`
	kiln := slowKiln(t, "new, active, 'off', resizing, errored", "202").
		up(gas, made, kilnIs("new"), kilnIs("new"), kilnIs("active"))
	wantProps(t, kiln.outputs, `{"status":"active"}`)
	wood := strings.NewReplacer("gas", "wood").Replace
	kiln.up(wood(gas), kilnIs("resizing"), kilnIs("off"), `PUT kilns/k1 {"fuel":"wood"} => {}`,
		wood(kilnIs("resizing")), wood(kilnIs("active")))

	failed := kiln.resource("Kiln")
	wantError(t, failed.tryUp(gas, made, kilnIs("new"), kilnIs("errored")), `its status is "errored"`)
	failed.wantID("kilns/k1")

	// An invitation is pending until a person accepts it.
	slowKiln(t, "pending, active", "201").up(gas, made, kilnIs("pending"))

	doubtful := slowKiln(t, "pending, ready", "201")
	doubtful.up(gas, append([]string{made}, slices.Repeat([]string{kilnIs("pending")}, 36)...)...)
	doubtful.wantWarning(`kilns/k1 exists, and its status is "pending"`)
}

func TestTheWordsWithinAStatus(t *testing.T) {
	for _, states := range []string{
		"PENDING_CREATE, ACTIVE, ERROR", "CREATE_IN_PROGRESS, CREATE_COMPLETE, CREATE_FAILED", "BUILD, ACTIVE, ERROR",
	} {
		const made = makeKiln + `202 {"id":"k1"}`
		is := strings.Split(states, ", ")
		kiln := slowKiln(t, states, "202").up(gas, made, kilnIs(is[0]), kilnIs(is[1]))
		wantError(t, kiln.tryDestroy(kilnIs(is[1]), `DELETE kilns/k1 => 202`, kilnIs(is[2])), is[2])
		wantError(t, kiln.resource("Kiln").tryUp(gas, made, kilnIs(is[0]), kilnIs(is[2])), is[2])
	}
	slowKiln(t, "pending_approval, ready", "202").up(gas, makeKiln+`202 {"id":"k1"}`, kilnIs("pending_approval"))
}

// kilnsWith returns the module of the slow kilns under a rule, and the faults in that.
func kilnsWith(states, rule string) (*model.Module, string) {
	document := []byte(strings.Replace(slowKilns, "STATES", states, 1))
	rules := []byte("resources: {Kiln: " + rule + "}")
	set := must(override.Load(false, []override.Source{{Path: "o.yaml", Data: rules}}))
	read := must(openapi.Read("openapi.yaml", document, openapi.Options{}))
	result := must(infer.Run(infer.Input{Package: "test", API: read, Overrides: set}))
	return result.Modules[0], fmt.Sprint(set.Check([]override.Usage{result.Usage}, false))
}

func TestAnExcludedStatusIsNotWaitedFor(t *testing.T) {
	module, _ := kilnsWith("creating, hot", "{fields: {status: {exclude: true}}}")
	newStack(t, module).resource("Kiln").up(gas, makeKiln+`201 {"id":"k1"}`, kilnIs("creating"))
}

func TestATombstoneIsGone(t *testing.T) {
	for _, gone := range []string{"deleted", "TERMINATED", "Destroyed"} {
		kiln := slowKiln(t, "hot, deleting, "+gone, "201").up(gas, makeKiln+`201 {"id":"k1"}`, kilnIs("hot"))
		kiln.destroy(kilnIs("hot"), `DELETE kilns/k1 => 202`, kilnIs("deleting"), kilnIs(gone))
		kiln.refresh(kilnIs(gone)).wantID("")
	}
	// Beside deleted, it is the state of one that still exists.
	slowKiln(t, "terminated, deleted", "201").withID("kilns/k1").refresh(kilnIs("terminated")).wantID("kilns/k1")
}

func TestAConditionThatCannotBeMetIsAnError(t *testing.T) {
	for values, want := range map[string]string{
		"[delted]": `status is never "delted"; did you mean "deleted"?`, "[x*]": `status is never "x*"`,
		`[deleted, del*, ""]`: "",
	} {
		_, faults := kilnsWith("hot, deleted", "{gone: {field: status, is: "+values+"}}")
		if !strings.Contains(faults, want) || (faults == "") != (want == "") {
			t.Errorf("%s gives the faults %s, want %s", values, faults, want)
		}
	}
}
