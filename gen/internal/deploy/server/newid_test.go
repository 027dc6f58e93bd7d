package server_test

import (
	"fmt"
	"strings"
	"testing"
)

// orderLines has the status and the answer of its create left open.
const orderLines = `
openapi: 3.0.3
info: {title: Shop, version: '1'}
paths:
  /orders/{order_id}/lines:
    post:
      summary: Create a line
      requestBody: {content: {application/json: {schema: {properties: {sku: {type: string}}}}}}
      responses: {'%s': %s}
  /orders/{order_id}/lines/{line_id}:
    get: {responses: {'200': {content: {application/json: {schema: {$ref: '#/components/schemas/Line'}}}}}}
    delete: {}
components:
  schemas:
    Line: {properties: {id: {type: integer}, sku: {type: string}, status: {type: string}}}
    Job: {properties: {id: {type: integer}, status: {type: string}}}
`

// lineOf returns a line whose create is described as answering with a Location, and with a schema if one is named.
func lineOf(t *testing.T, status, schema string) *deployed {
	answer := "{headers: {Location: {}}}"
	if schema != "" {
		answer = "{headers: {Location: {}}, content: {application/json: {schema: {$ref: '#/components/schemas/" +
			schema + "'}}}}"
	}
	return newStack(t, openAPIText(fmt.Sprintf(orderLines, status, answer))).resource("Line")
}

const (
	pegLine  = `{"orderId":"1","sku":"peg"}`
	makeLine = `POST orders/1/lines {"sku":"peg"} => `
)

func TestTheIDOfSomethingElseIsNotTaken(t *testing.T) {
	for name, c := range map[string]struct {
		status, schema string
		requests       []string
	}{
		"a described job":    {"202", "Job", []string{makeLine + `202 {"id":7,"status":"queued"}`}},
		"an undescribed job": {"201", "Line", []string{makeLine + `202 {"id":7,"state":"queued"}`}},
		"the parent":         {"201", "", []string{makeLine + `201 {"id":1,"total":2,"lines":[{"id":7},{"id":9}]}`}},
		"a child's URL":      {"201", "", []string{makeLine + `201 @/orders/1/lines/9/notes/7`}},
		"another's line":     {"201", "", []string{makeLine + `201 @/orders/2/lines/7`}},
		"a job for the parent": {"202", "", []string{makeLine + `202 @/jobs/7`,
			`GET jobs/7 => {"status":"done","resource_id":1}`}},
		"a job's own page": {"202", "Line", []string{makeLine + `202 @/jobs/7/status {"id":7}`,
			`GET jobs/7/status => {"id":7,"status":"done"}`}},
	} {
		t.Run(name, func(t *testing.T) {
			line := lineOf(t, c.status, c.schema)
			wantError(t, line.tryUp(pegLine, c.requests...), "names no resource")
			line.wantID("")
		})
	}
}

func TestAJobsAnswerGivesTheIDAndACredential(t *testing.T) {
	const job = "{id: {type: integer}, line_id: {type: integer}, eta: {}, password: {type: string, format: password}}"
	document := fmt.Sprintf(orderLines, "202", "{content: {application/json: {schema: {properties: "+job+"}}}}")
	line := newStack(t, openAPIText(document)).resource("Line").up(pegLine,
		makeLine+`202 {"id":7,"line_id":9,"password":"hush"}`, `GET orders/1/lines/9 => {"id":9,"sku":"peg"}`)
	wantProps(t, line.outputs, `{"apiId":9,"password":secret("hush")}`)
}

func TestAJobWhoseURLEndsAsTheResourcesDoes(t *testing.T) {
	kiln := slowKiln(t, "hot", "202")
	err := kiln.tryUp(gas, makeKiln+`202 @/operations/kilns/7`, `GET operations/kilns/7 => {"status":"failed"}`)
	wantError(t, err, "operation /operations/kilns/7 failed")
	kiln.wantID("")
}

func TestAFirstReadThatContradictsTheCreate(t *testing.T) {
	const read = `GET orders/1/lines/7 => `
	for field, requests := range map[string][]string{
		"id":  {makeLine + `201 {"id":7,"sku":"peg"}`, read + `{"id":31,"sku":"peg"}`},
		"sku": {makeLine + `201 @/orders/1/lines/7`, read + `{"id":7,"sku":"theirs"}`},
	} {
		line := lineOf(t, "201", "Line")
		wantError(t, line.tryUp(pegLine, requests...), "orders/1/lines/7, but that has another "+field)
		line.wantID("")
	}
	// A server may rewrite an input.
	for _, requests := range [][]string{
		{makeLine + `201 @/orders/1/lines/7`, read + `{"id":7,"sku":"PEG-01"}`},
		{makeLine + `201 {"id":7,"sku":"1234"}`, read + `{"id":7,"sku":"1234"}`},
	} {
		lineOf(t, "201", "Line").up(pegLine, requests...).wantID("orders/1/lines/7")
	}
}

func TestANameThatTheServerRespells(t *testing.T) {
	const program, live = `{"house":"north","name":"My Almanac"}`, `{"id":4,"name":"my-almanac"}`
	const given, url = `GET journals/north/My%20Almanac => `, "journals/north/my-almanac"
	const create, read = `POST houses/north/journals {"name":"My Almanac"} => 201 `, `GET ` + url + ` => `
	s := newStack(t, openAPICase("created-under-another-path"))
	for _, answer := range []string{live, "@/" + url} {
		journal := s.resource("Journal").up(program, given+"404", create+answer, given+"404", read+live)
		journal.wantID(url)
		wantProps(t, journal.refresh(read+live).outputs, `{"name":"my-almanac"}`)
		journal.wantDiff(program, "")
		journal.destroy(`DELETE ` + url + ` => 204`)
	}

	// The next run knows where to look, and makes no second one.
	journal := s.resource("Journal")
	wantError(t, journal.tryUp(program, given+"404", create+live, given+"404", read+"401"), "401")
	journal.up(program, given+"404", read+live).destroy(`DELETE ` + url + ` => 204`)

	// A name that reads is kept, however answers show it.
	qualified := strings.Replace(live, "my-almanac", "north/My Almanac", 1)
	s.resource("Journal").up(program, given+"404", create+qualified, given+qualified).
		wantID("journals/north/My Almanac")
}
