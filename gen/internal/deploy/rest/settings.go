package rest

import (
	"fmt"
	"maps"
	"net/http"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/net/http/httpguts"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// CheckSettings returns an error if one of the calls needs a setting that has no value.
func (c *Client) CheckSettings(params value.Map, calls ...*model.Call) error {
	for _, call := range calls {
		for _, arg := range call.Settings {
			switch v := c.setting(arg, params); {
			case arg.Required && v == nil:
				return fmt.Errorf("%s needs the %s %s: give the provider its setting %s", call.Method,
					strings.Replace(arg.In, model.InQuery, "query parameter", 1), arg.Name, arg.Setting)
			case arg.In != model.InQuery && !httpguts.ValidHeaderFieldValue(strings.TrimSpace(value.Text(v))):
				return fmt.Errorf("the setting %s has a character that the %s %s cannot", arg.Setting, arg.In, arg.Name)
			}
		}
	}
	return nil
}

func (c *Client) setting(arg model.SettingArg, params value.Map) any {
	for _, v := range []any{params[arg.Param], c.Settings[arg.Setting], arg.Default} {
		if v != nil && v != "" {
			return v
		}
	}
	return nil
}

// withSettings returns a request's call and target with the values of the call's settings and tokens in them, and
// the boundary of a multipart form.
func (c *Client) withSettings(r Request, target string) (*model.Call, string, error) {
	isMultipart := r.Call.Header["Content-Type"] == model.MultipartType
	if len(r.Call.Settings)+len(r.Call.Tokens) == 0 && !isMultipart {
		return r.Call, target, nil
	}
	if err := c.CheckSettings(r.Params, r.Call); err != nil {
		return nil, "", err
	}
	call := *r.Call
	call.Header = map[string]string{}
	maps.Copy(call.Header, r.Call.Header)
	for _, name := range call.Tokens {
		call.Header[name] = uuid.NewString()
	}
	if isMultipart {
		call.Header["Content-Type"] = multipartWith + uuid.NewString()
	}
	path, _, _ := strings.Cut(target, "?")
	query := pairs{}
	maps.Copy(query, queryOf(target))
	var cookies []string
	for _, arg := range call.Settings {
		switch text := strings.TrimSpace(value.Text(c.setting(arg, r.Params))); {
		case text == "":
		case arg.In == model.InHeader:
			call.Header[arg.Name] = text
		case arg.In == model.InCookie:
			cookies = append(cookies, (&http.Cookie{Name: arg.Name, Value: text}).String())
		case strings.Join(query[arg.Name], "") == "":
			maps.Copy(query, pair(arg.Name, text))
		}
	}
	if cookies != nil {
		call.Header["Cookie"] = strings.Join(cookies, "; ")
	}
	return &call, strings.TrimSuffix(path+"?"+query.encode(), "?"), nil
}
