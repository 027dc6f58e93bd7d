package infer

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
	"github.com/discogen/discogen/gen/internal/prose"
)

// credentials makes secret settings of the ways to authenticate that a description lists. Unless
// the package is named for the module, each starts with the module's name: one API's token must
// never go to another.
func (b *builder) credentials() (settings []*model.Field, credentials []model.Credential) {
	module, listed := b.moduleName.current, b.API.Credentials
	names := naming.NewTable(len(listed))
	add := func(words naming.Words, doc string) string {
		wanted := words.Camel()
		if module != strings.ReplaceAll(b.Package, "-", "") {
			wanted = module + words.Pascal()
		}
		name, _ := names.Claim(doc, wanted, "")
		env := strings.ToUpper(module + "_" + words.Snake() + strings.TrimPrefix(name, wanted))
		settings = append(settings, &model.Field{Name: name, Secret: true, Env: []string{env}, Doc: doc})
		return name
	}
	isKey := func(c api.Credential) bool { return c.Name != "" }
	for i, given := range listed {
		credential := model.Credential{Kind: model.CredentialKind(given.Kind), Name: given.Name}
		switch credential.Kind {
		case model.Bearer:
			credential.Setting = add(naming.Words{"token"}, "The bearer token to send with each request.")
		case model.Basic:
			credential.Setting = add(naming.Words{"username"}, "The user's name, for HTTP basic authentication.")
			credential.Password = add(naming.Words{"password"}, "The password, for HTTP basic authentication.")
		default:
			words := naming.Words{"api", "key"}
			if i > slices.IndexFunc(listed, isKey) {
				words = append(words, slices.DeleteFunc(slices.Clone(b.Speller.Split(given.Name)), func(word string) bool {
					return word == "x" || word == "api" || word == "key"
				})...)
			}
			where := strings.Replace(given.Kind, "query", "query parameter", 1)
			credential.Setting = add(words, "The key to send in the "+where+" "+codeSpan(given.Name)+".")
		}
		credentials = append(credentials, credential)
	}
	return settings, credentials
}

// addressCalls gives each call the server and the headers that its method has of its own.
func (b *builder) addressCalls() {
	special := map[string]*api.Method{}
	for m := range b.API.Methods() {
		if m.RootURL != "" || m.Header != nil {
			special[m.ID] = m
		}
	}
	address := func(call *model.Call) {
		if m := special[call.Method]; m != nil {
			call.RootURL, call.Header = m.RootURL, m.Header
		}
	}
	for _, r := range b.module.Resources {
		for _, call := range r.Calls() {
			address(call.Call)
		}
	}
	for _, f := range b.module.Functions {
		address(f.Call)
	}
}

// withServerDefault documents what the server assumes for a field. It is never sent, so that the
// server stays free to change it.
func withServerDefault(doc string, value any) string {
	if value == nil {
		return doc
	}
	encoded, _ := json.Marshal(value) // it was read from JSON
	return appendParagraph(doc, "The API's default is "+codeSpan(string(encoded))+".")
}

func codeSpan(text string) string {
	return "`" + strings.NewReplacer("`", "'", "\n", " ").Replace(prose.Printable(text)) + "`"
}
