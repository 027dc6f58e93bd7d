package server_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

// openAPICase infers the module of a golden case that is an OpenAPI document.
func openAPICase(name string) *model.Module {
	return openAPIText(string(must(os.ReadFile(casePath(name, "openapi.yaml")))))
}

func openAPIText(document string) *model.Module {
	return inferred(must(openapi.Read("openapi.yaml", []byte(document), openapi.Options{})))
}

// wantHeader checks a header of the scripted requests with that verb, from now on.
func (s *stack) wantHeader(verb, name, want string) {
	s.onRequest = func(r *http.Request) {
		if got := r.Header.Get(name); r.Method == verb && got != want {
			s.t.Errorf("%s %s has the %s %q, want %q", verb, r.URL, name, got, want)
		}
	}
}

func TestFormBodies(t *testing.T) {
	line := newStack(t, openAPICase("form-bodies")).resource("Line")
	line.wantHeader("POST", "Content-Type", model.FormType)
	const a, b = `{"id":"l1","label":"a","metered":false}`, `{"id":"l1","label":"b & c","metered":false}`

	line.wantFailures(`{}`, "label is required")
	line.up(`{"label":"a","metered":false}`, `POST lines label=a&metered=false => 201 `+a, `GET lines/l1 => `+a)
	line.wantID("lines/l1")
	line.wantDiff(`{"label":"b & c","metered":false}`, "label:UPDATE")
	line.up(`{"label":"b & c","metered":false}`, `GET lines/l1 => `+a,
		`POST lines/l1 label=b+%26+c&metered=false => `+b, `GET lines/l1 => `+b)
	line.destroy(`DELETE lines/l1 => 204`)
}

const nestedForm = `
openapi: 3.0.3
info: {title: Post, version: '1'}
paths:
  /parcels:
    post:
      requestBody:
        content:
          application/x-www-form-urlencoded:
            encoding: {stops: {style: deepObject, explode: true}, codes: {explode: false}}
            schema:
              properties:
                FriendlyName: {type: string}
                size: {anyOf: [{properties: {outerCm: {type: integer}}}, {type: string, enum: ['']}]}
                stops: {type: array, items: {type: string}}
                codes: {type: array, items: {type: integer}}
                tags: {type: array, items: {type: string}}
                goods: {type: array, items: {properties: {sku: {type: string}}}}
                free: {}
      responses: &parcel
        '200':
          content:
            application/json:
              schema: {properties: {id: {type: string}, friendly_name: {type: string}}}
  /parcels/{id}:
    get: {responses: *parcel}
    delete:
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {additionalProperties: false}}}}
`

func TestAFormWithNestedKeys(t *testing.T) {
	parcel := newStack(t, openAPIText(nestedForm)).resource("Parcel")
	const live = `{"id":"p1","friendly_name":"n"}`
	parcel.up(`{"friendlyName":"n","size":{"outerCm":3},"stops":["x","y"],"codes":[1,2],"tags":["a","b"],`+
		`"goods":[{"sku":"s"}],"free":{"k":1}}`,
		`POST parcels FriendlyName=n&codes=1,2&free=%7B%22k%22%3A1%7D&goods%5B0%5D%5Bsku%5D=s&`+
			`size%5BouterCm%5D=3&stops%5B0%5D=x&stops%5B1%5D=y&tags=a&tags=b => `+live,
		`GET parcels/p1 => `+live)
	parcel.refresh(`GET parcels/p1 => {"id":"p1","friendly_name":"drifted"}`)
	wantProps(t, parcel.inputs, `{"friendlyName":"drifted"}`)
	parcel.wantHeader("DELETE", "Content-Type", "")
	parcel.destroy(`DELETE parcels/p1 => 204`)
}

func TestAFormInVersion2(t *testing.T) {
	note := newStack(t, openAPIText(`
swagger: '2.0'
info: {title: Pad, version: '1'}
paths:
  /notes:
    post:
      parameters:
      - {name: lines, in: formData, type: integer, required: true}
      - {name: tags, in: formData, type: array, items: {type: string}, collectionFormat: pipes}
      - {name: scan, in: formData, type: file}
      responses: &note
        '200': {schema: {properties: {id: {type: string}, lines: {type: integer}}}}
  /notes/{id}:
    get: {responses: *note}
    delete: {}
`)).resource("Note")
	const live = `{"id":"n1","lines":2}`
	note.wantFailures(`{}`, "lines is required")
	note.up(`{"lines":2,"tags":["a","b"]}`, `POST notes lines=2&tags=a%7Cb => `+live, `GET notes/n1 => `+live)
}

func TestAMultipartForm(t *testing.T) {
	document := strings.NewReplacer(model.FormType, model.MultipartType,
		"free: {}", "scan: {type: string, format: binary}").Replace(nestedForm)
	var parts []string
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			form := must(r.MultipartReader())
			for part, err := form.NextPart(); err == nil; part, err = form.NextPart() {
				parts = append(parts,
					fmt.Sprintf("%s=%s %s", part.FormName(), must(io.ReadAll(part)), part.Header["Content-Type"]))
			}
		}
		fmt.Fprint(w, `{"id":"p1","friendly_name":"a & b"}`)
	}))
	defer api.Close()
	s := newStack(t, openAPIText(document))
	s.url = api.URL
	s.restart(nil, `{}`)
	parcel := s.resource("Parcel")
	parcel.wantFailures(`{"scan":"x"}`, "there is no property scan")
	parcel.up(`{"friendlyName":"a & b","size":{"outerCm":3},"stops":["x"],"codes":[1,2],"tags":["a","b"],` +
		`"goods":[{"sku":"s"}]}`)
	want := []string{
		"codes=1,2 []", "FriendlyName=a & b []", `goods={"sku":"s"} [application/json]`,
		`size={"outerCm":3} [application/json]`, "stops[0]=x []", "tags=a []", "tags=b []",
	}
	if !slices.Equal(parts, want) {
		t.Errorf("the parts are %q, want %q", parts, want)
	}
}

func TestARequiredHeaderIsASetting(t *testing.T) {
	warden := newStack(t, openAPICase("required-header")).resource("Warden")
	const program, live = `{"title":"a"}`, `{"id":"w1","title":"a"}`
	warden.wantFailures(program,
		"rota.wardens.create needs the header X-Acting-User: give the provider its setting rotaActingUser")

	warden.restart(nil, `{"rotaActingUser":"a\nb"}`)
	warden.wantFailures(program, "the setting rotaActingUser has a character that the header X-Acting-User cannot")

	warden.restart(nil, `{"rotaActingUser":"ada"}`)
	warden.wantHeader("POST", "X-Acting-User", "ada")
	warden.up(program, `POST wardens `+program+` => 201 `+live, `GET wardens/w1 => `+live)
	warden.wantHeader("GET", "X-Acting-User", "")
	warden.refresh(`GET wardens/w1 => ` + live)
}

func TestAHeaderKeepsClearOfTheCredentialsSettings(t *testing.T) {
	document := string(must(os.ReadFile(casePath("required-header", "openapi.yaml"))))
	newStack(t, openAPIText(strings.Replace(document, "X-Acting-User", "Token", 1))).resource("Warden").
		wantFailures(`{}`, "rota.wardens.create needs the header Token: give the provider its setting rotaTokenHeader")
}

func TestARequestHasAllThatItsSchemaRequires(t *testing.T) {
	s := newStack(t, openAPICase("required-but-not-sent"))
	oven := func(label string) string {
		return `{"data":{"id":"o1","type":"ovens","attributes":{"label":"` + label + `"}}}`
	}
	s.resource("Oven").
		up(`{"attributes":{"label":"a"}}`,
			`POST ovens {"data":{"type":"ovens","attributes":{"label":"a"}}} => 201 `+oven("a"),
			`GET ovens/o1 => `+oven("a")).
		up(`{"attributes":{"label":"b"}}`,
			`GET ovens/o1 => `+oven("a"), `PATCH ovens/o1 `+oven("b")+` => {}`, `GET ovens/o1 => `+oven("b"))

	const a, b = `{"id":"t1","label":"a"}`, `{"id":"t1","label":"b"}`
	s.resource("Tray").up(`{"label":"a"}`, `POST trays {"label":"a"} => 201 `+a, `GET trays/t1 => `+a).
		up(`{"label":"b"}`, `GET trays/t1 => `+a, `PUT trays/t1 `+b+` => `+b, `GET trays/t1 => `+b)

	const rack = `{"id":"r1","type":"rack","label":"a"}`
	for _, program := range []string{`{"label":"a"}`, `{"label":"a","type":"rack"}`} {
		s.resource("Rack").up(program, `POST racks {"label":"a","type":"rack"} => 201 `+rack, `GET racks/r1 => `+rack)
	}

	const shift = `{"id":"s1","label":"a","overtime":null}`
	s.resource("Shift").
		up(`{"label":"a"}`, `POST shifts {"label":"a","overtime":null} => 201 `+shift, `GET shifts/s1 => `+shift)
}

const clearable = `
openapi: 3.0.3
info: {title: Desk, version: '1'}
paths:
  /lamps:
    post:
      requestBody: &body {content: {application/json: {schema: {$ref: '#/components/schemas/Lamp'}}}}
      responses: &lamp {'200': *body}
  /lamps/{id}:
    get: {responses: *lamp}
    patch: {description: WORDS, requestBody: *body, responses: *lamp}
    delete: {}
components:
  schemas:
    Lamp:
      properties:
        id: {type: string, readOnly: true}
        owner: {type: string, nullable: true}
        note: {type: string}
        watts: {type: integer, default: 40}
        lit: {type: boolean}
        tags: {type: array, items: {type: string}}
        shade: {nullable: true, properties: {colour: {type: string}}}
        bought: {type: string, format: date}
        extra: {}
        bulbs:
          type: array
          items: {required: [make], properties: {slot: {type: integer}, make: {type: string, nullable: true}}}
`

func TestNullIsSentOnlyWhereItIsAllowed(t *testing.T) {
	const kept = `"bulbs":[{"slot":1,"make":null}],"extra":{"a":"b"}`
	const set = `"owner":"o","note":"n","watts":60,"lit":true,"tags":["t"],"shade":{"colour":"red"},` +
		`"bought":"2020-01-01"`
	const cleared = `"owner":null,"note":"","watts":40,"lit":false,"tags":[],"shade":null`
	for words, want := range map[string]string{
		"Overwrites all fields.": `{` + cleared + `,` + kept + `}`,
		"Updates a lamp.":        `{` + cleared + `}`,
		"Applies a merge patch.": `{"owner":null,"note":null,"watts":null,"lit":null,"tags":null,"shade":null,` +
			`"bought":null}`,
	} {
		lamp := newStack(t, openAPIText(strings.Replace(clearable, "WORDS", words, 1))).resource("Lamp")
		const given, live = `"bulbs":[{"slot":1}],"extra":{"a":"b"}`, `{"id":"l1",` + set + `,` + kept + `}`
		lamp.up(`{`+set+`,`+given+`}`, `POST lamps {`+set+`,`+kept+`} => `+live, `GET lamps/l1 => `+live)
		lamp.up(`{`+given+`}`, `GET lamps/l1 => `+live, `PATCH lamps/l1 `+want+` => {}`,
			`GET lamps/l1 => {"id":"l1",`+cleared+`,`+kept+`}`)
	}
}

const versioned = `
openapi: 3.0.3
info: {title: Test, version: '2024-05-01'}
servers: [{url: 'https://example.com/api/v1'}]
paths:
  /v1/keys:
    parameters: &common
    - {name: api-version, in: query, required: true, schema: {type: string}}
    - {name: X-Dialect, in: header, schema: {type: string, default: plain}}
    post:
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}}]
      requestBody: &body
        {content: {application/json: {schema: {properties: {id: {type: string}, cut: {type: string}}}}}}
      responses: &key {'200': *body}
  /v1/keys/{id}:
    parameters: *common
    get: {responses: *key}
    delete: {}
`

func TestAParameterThatIsTheSameEverywhereIsASetting(t *testing.T) {
	module := openAPIText(versioned)
	if module.RootURL != "https://example.com/api/" {
		t.Errorf("the root is %s, and each path starts with v1", module.RootURL)
	}
	s := newStack(t, module)
	const live = `{"id":"k1","cut":"a"}`
	life := func(program, version string) {
		query := "?api-version=" + version
		key := s.resource("Key").
			up(program, `POST v1/keys`+query+` {"cut":"a"} => `+live, `GET v1/keys/k1`+query+` => `+live)
		key.wantID("keys/k1")
		key.destroy(`DELETE v1/keys/k1` + query + ` => 204`)
	}
	s.wantHeader("POST", "X-Dialect", "plain")
	life(`{"cut":"a"}`, "2024-05-01")

	s.restart(nil, `{"apiVersion":"next","dialect":"terse"}`)
	s.wantHeader("DELETE", "X-Dialect", "terse")
	life(`{"cut":"a"}`, "next")
	life(`{"cut":"a","apiVersion":"own"}`, "own")
	must(s.invoke("getKey", `{"keyId":"k1"}`, `GET v1/keys/k1?api-version=next => `+live))
	must(s.invoke("getKey", `{"keyId":"k1","apiVersion":"own"}`, `GET v1/keys/k1?api-version=own => `+live))

	var tokens []string
	s.onRequest = func(r *http.Request) { tokens = append(tokens, r.Header.Get("Idempotency-Key")) }
	const create = `POST v1/keys?api-version=next {"cut":"a"} => `
	s.resource("Key").up(`{"cut":"a"}`, create+`429`, create+live, `GET v1/keys/k1?api-version=next => `+live)
	if len(tokens[0]) != 36 || tokens[1] != tokens[0] || tokens[2] != "" {
		t.Errorf("the idempotency keys are %q, want one for both attempts at the create", tokens)
	}

	s.url += "/v1"
	s.restart(nil, `{}`)
	life(`{"cut":"a"}`, "2024-05-01")
}

func TestAnEndpointMayEndInTheServersPath(t *testing.T) {
	const paths = `
paths:
  /usual: {get: {responses: &ok {'200': {content: {application/json: {schema: {properties: {a: {}}}}}}}}}
  /newer: {servers: [{url: /api/v2}], get: {responses: *ok}}
`
	for server, endings := range map[string][]string{
		"/api/v1": {"", "/api/v1", "/api/v1/"}, "https://shop.invalid/api/v1": {"/api/v1"},
	} {
		s := newStack(t, openAPIText("openapi: 3.0.3\ninfo: {title: Test}\nservers: [{url: '"+server+"'}]"+paths))
		proxy := s.url + "/proxy"
		for _, ending := range endings {
			s.url = proxy + ending
			s.restart(nil, `{}`)
			must(s.invoke("getUsual", `{}`, `GET proxy/api/v1/usual => {}`))
			must(s.invoke("getNewer", `{}`, `GET proxy/api/v2/newer => {}`))
		}
	}
}

func TestAVersionInEveryPathIsASetting(t *testing.T) {
	document := strings.NewReplacer("/v1/keys", "/{version}/keys",
		"{name: api-version, in: query, required: true, schema: {type: string}}",
		"{name: version, in: path, required: true, schema: {type: string, default: v2}}").Replace(versioned)
	s := newStack(t, openAPIText(document))
	const live = `{"id":"k1","cut":"a"}`
	s.resource("Key").up(`{"cut":"a"}`, `POST v2/keys {"cut":"a"} => `+live, `GET v2/keys/k1 => `+live)
	s.restart(nil, `{"apiVersion":"v3"}`)
	s.resource("Key").up(`{"cut":"a"}`, `POST v3/keys {"cut":"a"} => `+live, `GET v3/keys/k1 => `+live)
}

func TestAFunctionsArgumentsFollowTheirStyles(t *testing.T) {
	s := newStack(t, openAPIText(`
openapi: 3.0.3
info: {title: Finder, version: '1'}
paths:
  /books:
    get:
      parameters:
      - {name: filter, in: query, style: deepObject, schema: {properties: {by_name: {type: string}}}}
      - {name: near, in: query, schema: {properties: {lat: {type: number}}}}
      - {name: ids, in: query, explode: false, schema: {type: array, items: {type: integer}}}
      - {name: shelf, in: query, allowReserved: true, schema: {type: string}}
      - {name: year, in: query, style: deepObject, schema: {anyOf: [{type: integer}, {properties: {gt: {}}}]}}
      responses:
        '200': {content: {application/json: {schema: {type: array, items: {properties: {id: {type: string}}}}}}}
`))
	must(s.invoke("listBooks", `{"filter":{"by_name":"a"},"near":{"lat":1.5},"ids":[1,2],"year":{"gt":1990}}`,
		`GET books?filter%5Bby_name%5D=a&ids=1,2&lat=1.5&year%5Bgt%5D=1990 => []`))
	must(s.invoke("listBooks", `{"year":1990,"shelf":"a/b"}`, `GET books?shelf=a/b&year=1990 => []`))
}

func TestAnAnswerThatIsOnePageIsReadToItsEnd(t *testing.T) {
	s := newStack(t, openAPIText(`
openapi: 3.0.3
info: {title: Pottery, version: '1'}
paths:
  /shelf:
    get:
      parameters: [{name: page, in: query, schema: {type: integer}}]
      responses:
        '200':
          content:
            application/json:
              schema: {properties: {has_more: {type: boolean}, pots: {type: array, items: {properties: {id: {}}}}}}
`))
	shelf := must(s.invoke("getShelf", `{}`, `GET shelf => {"has_more":true,"pots":[{"id":"a"}]}`,
		`GET shelf?page=1 => {"has_more":false,"pots":[{"id":"b"}]}`))
	wantProps(t, shelf, `{"hasMore":false,"pots":[{"id":"a"},{"id":"b"}]}`)
	shelf = must(s.invoke("getShelf", `{"page":3}`, `GET shelf?page=3 => {"has_more":true,"pots":[{"id":"c"}]}`))
	wantProps(t, shelf, `{"hasMore":true,"pots":[{"id":"c"}]}`)
}

func TestAListThatForgetsItsLinkHeaderIsLikeTheOthers(t *testing.T) {
	const document = `
openapi: 3.0.3
info: {title: Pottery, version: '1'}
paths:
  /jugs:
    get:
      parameters: &paged [{name: per_page, in: query}, {name: cursor, in: query}]
      responses:
        '200':
          content: &list {application/json: {schema: {type: array, items: {properties: {id: {}}}}}}
  /mugs: &linked {get: {parameters: *paged, responses: {'200': {headers: {Link: {}}, content: *list}}}}
  /urns: *linked
`
	must(newStack(t, openAPIText(document)).invoke("listJugs", `{}`, `GET jugs => [{"id":1}]`))
	unlinked := openAPIText(strings.Replace(document, "Link:", "Other:", 1))
	_, err := newStack(t, unlinked).invoke("listJugs", `{}`, `GET jugs => [{"id":1}]`)
	wantError(t, err, "may not be whole")
}
