package server_test

import (
	"os"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/read/openapi"
)

func TestOpenAPIResource(t *testing.T) {
	path := casePath("openapi-composition", "openapi.yaml")
	hive := newStack(t, inferred(must(openapi.Read(path, must(os.ReadFile(path)), openapi.Options{})))).resource("Hive")
	const shown = `"title":"a","frames":0,"roof":{"kind":"pitched","degrees":30},"yields":{"May":1.5}`
	const program, live = `{"gateCode":"hush",` + shown +
		`}`, `{"id":"h/1","weight":20.5,"keeper":null,"spareRoof":null,` + shown + `}`
	const url = "hives/h%2F1"

	hive.wantFailures(`{"title":"a","frames":1,"roof":{"kind":"flat"}}`)
	hive.wantFailures(`{"title":"a","frames":1,"roof":{"kind":"pitched"}}`, "roof.degrees is required")
	hive.up(program, `POST hives `+program+` => 201 `+live, `GET `+url+` => `+live)
	hive.wantID("hives/h/1")
	hive.refresh(`GET `+url+` => `+live).wantDiff(program, "")
	wantProps(t, hive.outputs, `{"weight":20.5,"gateCode":secret("hush")}`)

	flatten := strings.NewReplacer(`"pitched","degrees":30`, `"flat"`).Replace
	hive.up(flatten(program), `GET `+url+` => `+live, `PUT `+url+` `+flatten(program)+` => {}`,
		`GET `+url+` => `+flatten(live))
	hive.destroy(`DELETE ` + url + ` => 204`)
}
