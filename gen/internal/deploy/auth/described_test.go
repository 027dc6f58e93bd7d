package auth

import (
	"fmt"
	"net/http/httptest"
	"strings"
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
		request := httptest.NewRequest("GET", "https://things.invalid/?a=1", nil)
		if err := For(module, settings).Authorize(request); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(request.URL.RawQuery, " ", request.Header); got != want {
			t.Errorf("with %v the request has %s, want %s", settings, got, want)
		}
	}
}

func TestAKeyLeavesTheQueryAsItIsWritten(t *testing.T) {
	if got := withKey("ids=a%2Cb,c&key=old&path=a/b;c", "key", "new"); got != "ids=a%2Cb,c&path=a/b;c&key=new" {
		t.Errorf("the query is %s", got)
	}
}

// The requests here are only built.
func TestOnlyTheUserChoosesPlainHTTPForCredentials(t *testing.T) {
	module := &model.ModuleInfo{Credentials: []model.Credential{{Kind: model.Bearer, Setting: "token"}}}
	for _, test := range []struct {
		url      string
		settings value.Map
		want     string
	}{
		{"http://shop.invalid/", value.Map{"token": "t"}, "|nothing was sent to http://shop.invalid"},
		{"http://shop.invalid/", value.Map{"token": "t", "endpoint": "http://shop.invalid"}, "Bearer t|<nil>"},
		{"http://shop.invalid/", value.Map{}, "|<nil>"},
		{"http://localhost:8080/", value.Map{"token": "t"}, "Bearer t|<nil>"},
	} {
		request := httptest.NewRequest("GET", test.url, nil)
		err := For(module, test.settings).Authorize(request)
		if got := fmt.Sprint(request.Header.Get("Authorization"), "|", err); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s with %v gives %s, want %s", test.url, test.settings, got, test.want)
		}
	}
}

func TestAClientsSecretGoesToNoPlaceholder(t *testing.T) {
	credential := model.Credential{TokenURL: "https://your-domain.invalid/token", TokenURLSetting: "tokenUrl"}
	if got, err := (described{}).tokenURL(credential); got != "" || !strings.Contains(fmt.Sprint(err), "tokenUrl") {
		t.Errorf("the token URL is %q, %v", got, err)
	}
	const own = "https://login.invalid/token"
	if got, err := (described{settings: value.Map{"tokenUrl": own}}).tokenURL(credential); got != own || err != nil {
		t.Errorf("with its setting the token URL is %q, %v", got, err)
	}
}
