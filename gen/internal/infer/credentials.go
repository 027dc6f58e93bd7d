package infer

import (
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// credentialsOf makes secret settings of the ways to authenticate that a document lists. Unless the
// package is named for the module, each starts with the module's name: one API's token must never go to another.
func credentialsOf(doc *facts.Document, module names.Module) (settings []model.Field, credentials []model.Credential) {
	listed := doc.API.Credentials
	table := naming.NewTable(len(listed))
	add := func(words naming.Words, description string) string {
		wanted := words.Camel()
		if module.Current != strings.ReplaceAll(module.Package, "-", "") {
			wanted = module.Current + words.Pascal()
		}
		name, _ := table.Claim(description, wanted, "")
		env := strings.ToUpper(module.Current + "_" + words.Snake() + strings.TrimPrefix(name, wanted))
		settings = append(settings, model.Field{Name: name, Secret: true, Env: []string{env}, Doc: description})
		return name
	}
	firstKey := slices.IndexFunc(listed, func(c api.Credential) bool { return c.Name != "" })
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
			if i > firstKey {
				words = append(words, distinctWords(doc.Speller.Split(given.Name))...)
			}
			where := strings.Replace(given.Kind, "query", "query parameter", 1)
			credential.Setting = add(words, "The key to send in the "+where+" "+prose.Code(given.Name)+".")
		}
		credentials = append(credentials, credential)
	}
	return settings, credentials
}

// distinctWords returns what tells one key's name from another's: X-Api-Admin-Key gives admin.
func distinctWords(name naming.Words) naming.Words {
	return slices.DeleteFunc(slices.Clone(name), func(word string) bool {
		return word == "x" || word == "api" || word == "key"
	})
}
