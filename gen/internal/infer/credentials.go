package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/facts"
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/naming"
	"github.com/discogen/discogen/gen/internal/plumbing/prose"
)

// ownSettings makes the settings that a document calls for. Unless the package is named for the module, each
// starts with the module's name: one API's token must never go to another.
type ownSettings struct {
	doc    *facts.Document
	module names.Module
	table  *naming.Table
	fields []model.Field

	credentials []model.Credential // in the order of the API's
	parameters  map[parameter]model.Field
}

func ownSettingsOf(doc *facts.Document, module names.Module) *ownSettings {
	s := &ownSettings{doc: doc, module: module, table: naming.NewTable(len(doc.API.Credentials))}
	s.addCredentials()
	s.addParameters()
	return s
}

// add names a setting, and returns it.
func (s *ownSettings) add(words naming.Words, f model.Field) model.Field {
	wanted := words.Camel()
	if s.module.Current != strings.ReplaceAll(s.module.Package, "-", "") {
		wanted = s.module.Current + words.Pascal()
	}
	f.Name, _ = s.table.Claim(f.Doc, wanted, "")
	f.Env = []string{strings.ToUpper(s.module.Current + "_" + words.Snake() + strings.TrimPrefix(f.Name, wanted))}
	s.fields = append(s.fields, f)
	return f
}

// addCredentials makes settings of the ways to authenticate that the document lists.
func (s *ownSettings) addCredentials() {
	var firstKey *api.Credential
	for _, given := range s.doc.API.Credentials {
		add := func(description string, words ...string) string { return s.addPart(given, words, description, true) }
		credential := model.Credential{Kind: model.CredentialKind(given.Kind)}
		switch credential.Kind {
		case model.Bearer:
			credential.Setting = add("The bearer token to send.", "token")
		case model.Basic:
			credential.Setting = add("The user's name, for HTTP basic authentication.", "username")
			credential.Password = add("The password, for HTTP basic authentication.", "password")
		case model.Client:
			at := prose.Code(given.Name)
			credential.TokenURL = given.Name
			credential.Setting = add("An OAuth client's id, to get tokens from "+at+".", "client", "id")
			credential.Password = add("The OAuth client's secret. It is sent to "+at+".", "client", "secret")
			credential.TokenURLSetting = s.addPart(given, naming.Words{"token", "url"},
				"A URL that takes the place of "+at+", and so gets the client's secret.", false)
		default:
			words := naming.Words{"api", "key"}
			firstKey = cmp.Or(firstKey, &given)
			if given.Kind != firstKey.Kind || given.Name != firstKey.Name {
				words = append(words, distinctWords(s.doc.Speller.Split(given.Name))...)
			}
			credential.Name = given.Name
			credential.Setting = add("The key to send in the "+placeOf(given.Kind, given.Name)+".", words...)
		}
		s.credentials = append(s.credentials, credential)
	}
}

// addPart adds one setting of a credential, and returns its name. That of a further credential ends in its scheme's.
func (s *ownSettings) addPart(of api.Credential, words naming.Words, description string, isSecret bool) string {
	if of.Scheme != "" {
		description += " It is only for the requests that ask for " + prose.Code(of.Scheme) + "."
	}
	if of.Further {
		words = append(words, distinctWords(s.doc.Speller.Split(of.Scheme))...)
	}
	return s.add(words, model.Field{Secret: isSecret, Doc: description}).Name
}

// security names a method's credentials by their settings. It returns nil where that comes to all of them.
func (s *ownSettings) security(m *api.Method) *model.Security {
	if m == nil || m.Security == nil {
		return nil
	}
	if slices.Equal(m.Security.Credentials, s.doc.API.Credentials) && len(m.Security.Scopes) == 0 {
		return nil
	}
	security := &model.Security{Scopes: m.Security.Scopes}
	for _, named := range m.Security.Credentials {
		security.Credentials = append(security.Credentials,
			s.credentials[slices.Index(s.doc.API.Credentials, named)].Setting)
	}
	return security
}

func placeOf(in, name string) string {
	if in == model.InQuery || in == model.InPath {
		in += " parameter"
	}
	return in + " " + prose.Code(name)
}

// distinctWords returns what tells one key's name from another's: X-Api-Admin-Key gives admin.
func distinctWords(name naming.Words) naming.Words {
	return slices.DeleteFunc(slices.Clone(name), func(word string) bool {
		return word == "x" || word == "api" || word == "key"
	})
}
