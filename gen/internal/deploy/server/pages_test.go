package server_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

// inShort spells out the schemas of the documents here. An object is <fields>.
var inShort = strings.NewReplacer("$posts", "{items: {properties: {id: {type: string}}}}", "$s", "{type: string}",
	"$i", "{type: integer}", "$b", "{type: boolean}", "<", "{properties: {", ">", "}}")

// postsAt is the path /posts, whose GET takes some parameters, each a name and a schema, and gives an answer.
func postsAt(parameters, answer, rest string) string {
	var query []string
	for parameter := range strings.SplitSeq(parameters, "; ") {
		if name, schema, given := strings.Cut(parameter, " "); given {
			query = append(query, "{in: query, name: '"+name+"', schema: "+schema+"}")
		}
	}
	return inShort.Replace("openapi: 3.0.3\ninfo: {title: Test}\npaths:\n  /posts: {get: {parameters: [" +
		strings.Join(query, ", ") + "], responses: {200: " + inJSON(answer) + "}}" + rest)
}

func inJSON(schema string) string { return "{content: {application/json: {schema: " + schema + "}}}" }

var postID = regexp.MustCompile(`"([a-c])"`)

// Each list has the posts a and b. It is read by a list function, and by a get function if no path gives one post.
func TestEachUsualStyleOfPaging(t *testing.T) {
	const a, b = `[{"id":"a"}]`, `[{"id":"b"}]`
	for name, test := range map[string]struct {
		parameters, answer, args string
		requests                 []string
	}{
		"HAL": {"page $i", "<_embedded: <posts: $posts>, _links: <next: <href: $s>>>", `{}`, []string{
			`GET posts => {"_embedded":{"posts":` + a + `},"_links":{"next":{"href":"/posts?page=2"}}}`,
			`GET posts?page=2 => {"_embedded":{"posts":` + b + `}}`,
		}},
		"an envelope": {"page {type: integer, default: 1}", "<data: <items: $posts, has_more: $b>>", `{}`, []string{
			`GET posts => {"data":{"items":` + a + `,"has_more":true}}`,
			`GET posts?page=2 => {"data":{"items":` + b + `,"has_more":false}}`,
		}},
		"warnings beside the list": {"page $i", "<pots: $posts, warnings: $posts, total_pages: $i>", `{}`, []string{
			`GET posts => {"pots":` + a + `,"total_pages":2}`, `GET posts?page=1 => {"pots":` + a + `,"total_pages":2}`,
			`GET posts?page=2 => {"pots":` + b + `,"total_pages":2}`, `GET posts?page=3 => 404`,
		}},
		"two lists": {"offset $i", "<jugs: $posts, mugs: $posts>", `{}`, []string{
			`GET posts => {"jugs":` + a + `}`, `GET posts?offset=1 => {"mugs":` + b + `}`, `GET posts?offset=2 => {}`,
		}},
		"a list of links": {"marker $s", "<pots: $posts, links: {items: <rel: $s, href: $s>}>", `{}`, []string{
			`GET posts => {"pots":` + a + `,"links":[{"rel":"next","href":"/posts?marker=m"}]}`,
			`GET posts?marker=m => {"pots":` + b + `}`,
		}},
		"strings": {"cursor $s", "<names: {items: $s}, next_cursor: $s>", `{}`, []string{
			`GET posts => {"names":["a"],"next_cursor":"c"}`, `GET posts?cursor=c => {"names":["b"]}`,
		}},
		"a URL, and no parameter": {"", "<data: $posts, next: $s>", `{}`, []string{
			`GET posts => {"data":` + a + `,"next":"/posts?c=2"}`, `GET posts?c=2 => {"data":` + b + `}`,
		}},
		"after is a date": {"after {type: string, format: date}", "<data: $posts>", `{"after":"2024"}`, []string{
			`GET posts?after=2024 => {"data":` + a + `,"next":"/posts?after=2025"}`,
			`GET posts?after=2025 => {"data":` + b + `}`,
		}},
		"from may be a date": {"from $s; limit $i", "<data: $posts, next: $s>", `{"from":"2024","limit":1}`, []string{
			`GET posts?from=2024&limit=1 => {"data":` + a + `,"next":"/posts?c=2"}`,
			`GET posts?c=2&from=2024&limit=1 => {"data":` + b + `}`,
		}},
		"a next id": {"from_id $s", "<data: $posts, next_id: $s, total: $i>", `{}`, []string{
			`GET posts => {"data":` + a + `,"next_id":"n","total":2}`, `GET posts?from_id=n => {"data":` + b + `}`,
		}},
		"a last id": {"after $s; limit $i", "<data: $posts, has_more: $b, last_id: $s>", `{}`, []string{
			`GET posts => {"data":` + a + `,"has_more":true,"last_id":"x"}`,
			`GET posts?after=x => {"data":` + b + `,"has_more":false,"last_id":"y"}`,
		}},
		"after, and a flag alone": {"after $s", "<data: $posts, has_more: $b>", `{}`, []string{
			`GET posts => {"data":` + a + `,"has_more":true}`,
			`GET posts?after=a => {"data":` + b + `,"has_more":false}`,
		}},
		"a cursor": {"cursor $s", "<data: $posts, has_more: $b, cursor: $s>", `{}`, []string{
			`GET posts => {"data":` + a + `,"has_more":true,"cursor":"m"}`,
			`GET posts?cursor=m => {"data":` + b + `,"has_more":false,"cursor":"n"}`,
		}},
		"a next cursor that stays": {"cursor $s", "<data: $posts, has_more: $b, next_cursor: $s>", `{}`, []string{
			`GET posts => {"data":` + a + `,"has_more":true,"next_cursor":"m"}`,
			`GET posts?cursor=m => {"data":` + b + `,"has_more":false,"next_cursor":"m"}`,
		}},
		"a start from 1": {"start {type: integer, default: 1}; count $i", "<data: $posts>", `{}`, []string{
			`GET posts => {"data":` + a + `}`, `GET posts?start=2 => {"data":` + b + `}`, `GET posts?start=3 => {}`,
		}},
		"AWS": {"NextToken $s; MaxResults $i", "<Posts: $posts, NextToken: $s>", `{}`, []string{
			`GET posts => {"Posts":` + a + `,"NextToken":"t+/="}`,
			`GET posts?NextToken=t%2B%2F%3D => {"Posts":` + b + `}`,
		}},
		"OData": {"$top $i", "<value: $posts, '@odata.nextLink': $s>", `{}`, []string{
			`GET posts => {"value":` + a + `,"@odata.nextLink":"https://other.invalid/posts?$skiptoken=t"}`,
			`GET posts?%24skiptoken=t => {"value":` + b + `}`,
		}},
		"Azure": {"", "<value: $posts, nextLink: $s>", `{}`, []string{
			`GET posts => {"value":` + a + `,"nextLink":"https://other.invalid/posts?skip=t%3D"}`,
			`GET posts?skip=t%3D => {"value":` + b + `,"nextLink":null}`,
		}},
		"Kubernetes": {"continue $s; limit $i", "<items: $posts, metadata: <continue: $s>>", `{"limit":1}`, []string{
			`GET posts?limit=1 => {"items":` + a + `,"metadata":{"continue":"t"}}`,
			`GET posts?continue=t&limit=1 => {"items":` + b + `,"metadata":{}}`,
		}},
		"Twilio": {"Page $i; PageToken $s", "<pots: $posts, next_page_uri: $s, page: $i>", `{}`, []string{
			`GET posts => {"pots":` + a + `,"page":0,"next_page_uri":"/posts.json?Page=1&PageToken=t"}`,
			`GET posts?Page=1&PageToken=t => {"pots":` + b + `,"page":1,"next_page_uri":null}`,
		}},
	} {
		for function, rest := range map[string]string{
			"getPost": "}", "listPosts": "}\n  /posts/{id}: {get: {responses: {200: " + inJSON("<id: $s>") + "}}}",
		} {
			t.Run(name+" by "+function, func(t *testing.T) {
				s := newStack(t, openAPIText(postsAt(test.parameters, test.answer, rest)))
				got, err := s.invoke(function, test.args, test.requests...)
				ids := postID.FindAllString(string(must(json.Marshal(got.AsMap()))), -1)
				if strings.Join(ids, "") != `"a""b"` || err != nil {
					t.Errorf("got %v, %v", got.AsMap(), err)
				}
			})
		}
	}
}

func TestAGetFunctionFollowsALinkHeader(t *testing.T) {
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := `{"data":[{"id":"b"}],"included":[{"id":"x"},{"id":"y"}]}`
		if r.URL.RawQuery == "" {
			w.Header().Set("Link", `</posts?page=2>; rel="next"`)
			answer = `{"data":[{"id":"a"}],"included":[{"id":"x"}]}`
		}
		must(w.Write([]byte(answer)))
	}))
	defer api.Close()
	s := newStack(t, openAPIText(postsAt("", "<data: $posts, included: $posts>", "}")))
	s.url = api.URL
	s.restart(nil, `{}`)
	wantProps(t, must(s.invoke("getPost", `{}`)), `{"data":[{"id":"a"},{"id":"b"}],"included":[{"id":"x"},{"id":"y"}]}`)
}

func TestAGetFunctionFailsOnlyOnSignsOfMore(t *testing.T) {
	s := newStack(t, openAPIText(postsAt("", "<tags: {items: $s}>", "}")))
	_, err := s.invoke("getPost", `{}`, `GET posts => {"tags":["a"],"has_more":true}`)
	wantError(t, err, "says that more pages follow")
	must(s.invoke("getPost", `{}`, `GET posts => {"tags":["a"],"pages":320,"total_count":9,"next":{"title":"b"}}`))

	s = newStack(t, openAPIText(postsAt("", "<id: $s, tags: {items: $s}, next: $s>", "}")))
	must(s.invoke("getPost", `{}`, `GET posts => {"id":"a","tags":["a"],"next":"/posts?id=b"}`))
}

func TestThePagingOverrideFitsAGetFunction(t *testing.T) {
	document := postsAt("cursor $s; per_page $i", "<pots: $posts, resume: $s>", "}")
	with := func(paging string) *stack {
		overrides := must(override.Load(false, []override.Source{{Path: "o.yaml", Data: []byte(paging)}}))
		described := must(openapi.Read("openapi.yaml", []byte(document), openapi.Options{}))
		result := must(infer.Run(infer.Input{Package: "test", API: described, Overrides: overrides}))
		return newStack(t, result.Modules[0])
	}
	const first = `GET posts => {"pots":[{"id":"a"}],"resume":"r"}`
	_, err := newStack(t, openAPIText(document)).invoke("getPost", `{}`, first)
	wantError(t, err, "`paging` override")
	must(with("{api: test, paging: {query: cursor, count: none}}").invoke("getPost", `{}`, first))

	// A list with a way to its next page is a list function, unless it is read as one thing.
	document = strings.ReplaceAll(document, "/posts", "/shelf")
	s := with("{api: test, paging: {query: cursor, next: resume}}")
	wantProps(t, must(s.invoke("getShelf", `{}`, strings.Replace(first, "posts", "shelf", 1),
		`GET shelf?cursor=r => {"pots":[{"id":"b"}]}`)), `{"pots":[{"id":"a"},{"id":"b"}]}`)
	must(s.invoke("getShelf", `{"cursor":"r","perPage":1}`, `GET shelf?cursor=r&per_page=1 => {"resume":"s"}`))
}

// readFromList is a resource that only the list of posts shows.
func readFromList(t *testing.T, parameters, answer, key string) *deployed {
	post := inJSON("<" + key + ": $s, text: $s>")
	rest := ", post: {requestBody: " + post + ", responses: {201: " + post + "}}}\n  /posts/{" + key + "}: {delete: {}}"
	return newStack(t, openAPIText(postsAt(parameters, answer, rest))).resource("Post")
}

func TestARefreshDropsNoResourceThatALaterPageMayHave(t *testing.T) {
	const answer = "<data: {items: <id: $s, text: $s>}, total: $i>"
	const first = `GET posts => {"data":[{"id":"x"}],"total":250`
	post := readFromList(t, "from_id $s", answer, "id").withID("posts/h")
	post.refresh(first+`,"next_id":"h"}`, `GET posts?from_id=h => {"data":[{"id":"h","text":"t"}]}`).wantID("posts/h")

	post = readFromList(t, "", answer, "id").withID("posts/h")
	wantError(t, post.tryRead(first+`}`), "may not be whole")
}

func TestANameIsNotTakenForOneThatEndsInIt(t *testing.T) {
	post := readFromList(t, "", "{items: <name: $s, text: $s>}", "name").withID("posts/bug")
	post.refresh(`GET posts => [{"name":"kind/bug","text":"theirs"},{"name":"bug","text":"ours"}]`)
	wantProps(t, post.inputs, `{"text":"ours"}`)
	post.refresh(`GET posts => [{"name":"https://blog.invalid/posts/bug","text":"by its URL"}]`)
	wantProps(t, post.inputs, `{"text":"by its URL"}`)
	post.refresh(`GET posts => [{"name":"kind/bug"}]`).wantID("")
}

func TestAResourceThatIsAListIsReadWhole(t *testing.T) {
	const names = "<names: {items: $s}>"
	document := postsAt("cursor $s", names, ", put: {summary: Replace all, requestBody: "+inJSON(names)+"}}")
	topics := newStack(t, openAPIText(strings.Replace(document, "/posts", "/topics", 1)))
	resource := topics.resource(topics.module.Resources[0].Name).withID("topics")
	resource.refresh(`GET topics => {"names":["a"],"next_cursor":"c"}`, `GET topics?cursor=c => {"names":["b"]}`)
	wantProps(t, resource.inputs, `{"names":["a","b"]}`)
}
