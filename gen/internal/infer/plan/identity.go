package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

// planIdentity finds the resource's address, and for each part of it the input or the answer that supplies it.
func (l *lifecycle) planIdentity() error {
	if err := l.checkOwnership(); err != nil {
		return err
	}
	own, err := l.findAddress()
	if err != nil {
		return err
	}
	for i, param := range own {
		if err := l.supply(param, i == len(own)-1); err != nil {
			return err
		}
	}
	for _, param := range l.self.params {
		if !slices.Contains(own, param) {
			l.joinBodyField(param)
		}
	}
	if name := l.Item.Field("name"); name != nil && len(own) == 0 && l.read.ByName {
		l.Outputs["name"] = rule.NameFromPath
	}
	if l.readsList() {
		for _, param := range own {
			l.Life.Find = append(l.Life.Find, model.Match{Wire: l.wireOf(param), Param: param.Var})
		}
	}
	l.ID.Format = l.queriedScope() + cmp.Or(l.self.route.id(), model.Template(l.Noun.Camel()))
	return nil
}

// queriedScope makes part of the id of each field that read needs in its query, such as a projectId.
func (l *lifecycle) queriedScope() (scope model.Template) {
	for _, f := range l.read.Query {
		field, words := l.Item.Field(f.Name), l.Speller.Split(f.Name)
		if field == nil || words.Last() != "id" || len(words) < 2 || l.self.known(f.Name) != nil || l.namesSubject(f) || !l.isRequired(f, l.read) {
			continue
		}
		param := l.self.add(field, rule.InPath)
		param.Wire = field.Name
		scope += model.Template(l.Speller.Plural(words[:len(words)-1]).Camel() + "/{" + param.Var + "}/")
	}
	return scope
}

// findAddress sets the address, and returns the parameters that tell the resource from its siblings.
func (l *lifecycle) findAddress() (own []*Param, err error) {
	item, keys := l.route(l.read), l.keysOf(l.read)
	if l.readsList() {
		keys = nil
		if l.delete != nil && l.route(l.delete).endsInParam() && l.within == "" {
			item = l.route(l.delete)
		} else if keys = l.keysOf(l.delete); len(keys) == 0 {
			return nil, fmt.Errorf("nothing tells which item of %s it is", l.read.ShortID())
		}
	}
	if len(keys) > 0 {
		return l.addressByKeys(item, keys), nil
	}
	if item.verb != "" || !l.read.ByName && l.Key != l.Collection {
		// getSettings at .../getSettings: the verb is no part of an id.
		item = item.target()
		item.segments = append(slices.Clone(item.segments), segment{text: l.Noun.Camel()})
	}
	l.self = l.newAddress(item)
	inCreate := l.self.paramsOf(l.route(l.create))
	for i, param := range l.self.params {
		isLast := i == len(l.self.params)-1 && item.endsInParam()
		if isLast || !slices.Contains(inCreate, param) && !l.takenInQuery(param) {
			own = append(own, param)
		}
	}
	return own, nil
}

func (l *lifecycle) takenInQuery(param *Param) bool {
	return slices.ContainsFunc(l.create.Query, func(f *api.Field) bool { return l.self.known(f.Name) == param })
}

// supply decides where one of the resource's own parameters comes from.
func (l *lifecycle) supply(param *Param, last bool) error {
	inPath := slices.Contains(l.self.paramsOf(l.route(l.create)), param)
	switch assigned := last && l.assignedIn.Text != ""; {
	case last && inPath && l.createsUnderItem():
		return fmt.Errorf("the %s that create takes is its parent's, and no other is known", param.Var)
	case assigned && inPath:
		l.Rules.Failf(l.assignedIn.Pos, "%s takes %s in its path, so the server cannot assign it", l.create.ShortID(), param.Var)
	case assigned:
		if l.idInput = l.findIDInput(); l.byName() {
			l.Outputs["name"] = rule.NameFromServer
		}
		l.assign(param, l.assignedIn.Text)
		return nil
	case last && !inPath && takesNumber(param) && l.Item.Field("id") != nil:
		l.assign(param, "id")
		return nil
	}
	field := l.Item.Field(l.namedBy)
	if !last || !l.isNamedBy(field) {
		if inPath {
			l.nameInPath(param)
			return nil
		}
		if l.supplyOutsideBody(param, last) {
			return nil
		}
		field = l.bodyFieldFor(param, last)
	}
	switch {
	case field == nil:
		return fmt.Errorf("nothing says where its %s comes from", param.Var)
	case l.isNamedBy(field) || l.clientNames(field):
		l.nameInBody(param, field, last)
		return nil
	case !last:
		return errors.New("the server picks more than one part of its id")
	case l.shape == rule.AddAndRemove || l.shape == rule.AddAndGet:
		return errors.New("the server names it, and nothing tells the name")
	}
	l.assign(param, field.Name)
	return nil
}

// takesNumber reports whether a parameter's pattern has digits and no letters, so that it is no name.
func takesNumber(param *Param) bool {
	return strings.Contains(param.Field.Pattern, "[0-9]") && !strings.Contains(param.Field.Pattern, "a-z")
}

// supplyOutsideBody looks for the parameter in create's query and request, and in a reference object.
func (l *lifecycle) supplyOutsideBody(param *Param, last bool) bool {
	if last {
		l.idInput = l.findIDInput()
	}
	if last && l.idInput != nil {
		l.self.become(param, l.spelledOut(l.idInput))
		l.self.alias(l.idInput.Name, param)
		param.Generated = l.idInput.Schema.Kind == api.String
		l.joinBodyField(param)
		if l.Item.Field("name") != nil && param.Wire != "name" && l.byName() {
			l.Outputs["name"] = rule.NameFromPath
		}
		return true
	}
	return l.supplyByReference(param)
}

// byName reports whether the resource's name field holds its whole path.
func (l *lifecycle) byName() bool { return l.read.ByName || l.delete != nil && l.delete.ByName }

// nameInPath supplies a parameter that create has in its path, as a PUT does.
func (l *lifecycle) nameInPath(param *Param) {
	name := l.Item.Field("name")
	param.Generated = l.shape == rule.CreateAndGet || l.shape == rule.CreateAndList
	param.Field = new(*param.Field) // a key's field is the schema's own, which others may share
	param.Field.Doc = "The ID of the " + l.Noun.Phrase() + "."
	switch {
	case name == nil || l.Item.Field(param.Field.Name) != nil && !l.byName() || !l.API.Google && !strings.HasSuffix(param.Var, "name"):
		l.joinBodyField(param)
	case !l.isOutput(name) && (param.Generated || !l.byName()):
		l.nameInBody(param, name, param.Generated)
	case l.byName():
		l.Outputs["name"] = rule.NameFromPath
		id := *param.Field
		id.Name = l.Noun.Camel() + "Id"
		l.self.become(param, &id)
		l.joinBodyField(param)
	}
}

// aboutAnother are the words that start the id of some other resource of the same kind: replaceJobId.
var aboutAnother = []string{"base", "parent", "replace", "source"}

// namesSubject reports whether a parameter is called after the subject, as clusterId is.
func (d *draft) namesSubject(f *api.Field) bool {
	words := d.Speller.Split(f.Name)
	if words.Last() != "id" || f.Schema.Kind != api.String || slices.Contains(aboutAnother, words[0]) && !slices.Contains(d.Noun, words[0]) {
		return false
	}
	stem, noun := strings.Join(words[:len(words)-1], ""), strings.Join(d.Noun, "")
	return stem != "" && (strings.HasSuffix(stem, noun) || strings.HasSuffix(noun, stem) || stem == strings.Join(d.plural, ""))
}

// findIDInput returns the argument of create that names the new resource, or nil.
func (l *lifecycle) findIDInput() *api.Field {
	var others []*api.Field
	for _, s := range slots(l.create, l.written.beside) {
		words := l.Speller.Split(s.Name)
		switch {
		case isPlumbing(s.Field) || s.Schema.Kind != api.String || s.Deprecated:
		case l.namesSubject(s.Field):
			return s.Field
		case words.Last() == "id" && words[0] != "external" && l.byName() && l.self.known(words[:len(words)-1].Snake()) == nil:
			others = append(others, s.Field)
		case s.query != "" && (s.Name == "name" || s.Name == "id" || slices.Equal(words, l.Noun) || s.Name == l.Noun.Camel()+"Name") && l.Key == l.Collection:
			others = append(others, s.Field)
		case s.query != "" && strings.Contains(s.Doc, "The ID to use for"): // the words of AIP-133
			others = append(others, s.Field)
		}
	}
	if len(others) == 1 {
		return others[0]
	}
	return nil
}

// supplyByReference handles a body that holds its own address in an object: datasetReference.datasetId.
func (l *lifecycle) supplyByReference(param *Param) bool {
	reference := l.Item.Field(l.Noun.Camel() + "Reference")
	if reference == nil {
		return false
	}
	var args []model.Arg
	for _, f := range reference.Schema.Fields {
		if known := l.self.known(f.Name); known != nil {
			args = append(args, model.Arg{Kind: model.ArgParam, Body: reference.Name + "." + f.Name, From: known.Var})
			if known == param {
				param.Field, param.Generated = f, true
			}
		}
	}
	if param.Generated {
		l.shared, l.Outputs[reference.Name] = args, rule.NameFromPath
	}
	return param.Generated
}

// joinBodyField makes one input of a parameter and a field of the body that has its name.
func (l *lifecycle) joinBodyField(param *Param) {
	field := l.Item.Field(param.Field.Name)
	if field == nil || field.Schema.Kind != param.Field.Schema.Kind || field.Schema.Enum != nil && param.Field.Schema.Enum == nil {
		return
	}
	param.Wire = field.Name
	param.Unsent = l.isOutput(field) || !l.isRequired(field, l.create)
	if !param.Unsent && l.byName() && nameFormat.MatchString(field.Doc) && slices.Contains(l.self.route.id().Params(), param.Var) {
		param.Expand = l.expansion(param)
	}
}

// wireOf returns the field by which a list's items are matched with a parameter.
func (l *lifecycle) wireOf(param *Param) string {
	switch {
	case l.ID.Assigned != nil && l.ID.Assigned.Param == param.Var:
		return l.ID.Assigned.Wire
	case param.Wire != "":
		return param.Wire
	}
	return "name"
}
