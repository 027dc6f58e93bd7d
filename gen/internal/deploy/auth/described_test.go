package auth

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestDescribedCredentials(t *testing.T) {
	module := &model.ModuleInfo{Credentials: []model.Credential{
		{Kind: model.Bearer, Setting: "token"},
		{Kind: model.Basic, Setting: "username", Password: "password"},
		{Kind: model.HeaderKey, Name: "X-Key", Setting: "header"},
		{Kind: model.QueryKey, Name: "key", Setting: "query"},
		{Kind: model.CookieKey, Name: "session", Setting: "cookie"},
	}}
	for want, settings := range map[string]value.Map{
		"a=1 map[]":                           {"accessToken": "another module's"},
		"a=1 map[Authorization:[Bearer t]]":   {"token": "t\n", "username": "u"},
		"a=1 map[Authorization:[Basic dTpw]]": {"username": "u", "password": "p"},
		"a=1&key=q%26r map[X-Key:[h]]":        {"header": "h", "query": "q&r"},
		"a=1 map[Cookie:[session=c]]":         {"cookie": "c"},
	} {
		request := httptest.NewRequest("GET", "/things?a=1", nil)
		if err := For(module, settings).Authorize(request); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(request.URL.RawQuery, " ", request.Header); got != want {
			t.Errorf("with %v the request has %s, want %s", settings, got, want)
		}
	}
}
