package infer

import (
	"github.com/discogen/discogen/gen/internal/infer/names"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

func (a assembly) function(info *model.ModuleInfo, o *names.Owner, declared *names.Function) *model.Function {
	s, lookup, module := o.Calls.Subject, declared.Lookup, a.declared.Module
	signature := a.typed.Signatures[declared]
	f := &model.Function{
		Token: module.Token(declared.Name), Name: declared.Name, Python: declared.Python, Go: declared.Go,
		Key: declared.Key.Own, Symbols: declared.Symbols, Kind: lookup.Kind, Beta: lookup.Method.Beta,
		Args: signature.Args, Results: signature.Results, ID: lookup.ID, Call: lookup.Call, Find: lookup.Find,
		Why: &model.Why{Exists: rule.Lookup.Reason(), Name: declared.Why},
	}
	if lookup.Result == nil {
		f.Resource = a.ownerToken(o)
	}

	text := a.doc.Prose.Read(lookup.Method.Doc).Doc
	switch {
	case f.Kind == model.GetIAMPolicy:
		text = "Reads the IAM policy of one " + a.phrase(o) + "."
	case f.Find != nil:
		text = "Reads one " + a.phrase(o) + "."
	case f.Call.Paging != nil:
		f.Notes = []string{"It reads every page of the answer."}
	}
	docs := page{doc: a.doc, docs: &f.Docs, lineage: &f.Lineage, why: f.Why}
	docs.describe(info, s, lookup.Method, text)
	for _, given := range s.Overrides {
		docs.deprecate(given.Value.Deprecated, given.Pos)
	}
	for _, given := range declared.Overrides {
		docs.deprecate(given.Value.Deprecated, given.Pos)
		docs.rewrite(given.Value.Docs)
	}

	current := declared.Current.Name
	if token := module.CurrentToken(current); token != f.Token {
		f.Lineage = names.Renamed(token, module.Current+"."+current)
	}
	for _, former := range declared.Copies {
		f.Formerly = append(f.Formerly, former.Name)
	}
	return f
}
