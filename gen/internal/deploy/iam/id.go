package iam

import (
	"fmt"
	"slices"
	"strings"

	"github.com/discogen/discogen/gen/internal/deploy/ident"
	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

// part is the part of a policy that one resource owns.
type part struct {
	params value.Map // of the policy's owner
	grant  grant
	member string
}

func (m Manager) declared(props value.Map) part {
	return part{
		params: ident.Params(m.Resource.Fields, m.Resource.IAM.Of, props),
		grant:  grantOf(props),
		member: value.Text(props["member"]),
	}
}

// mayBe reports whether two parts could be one.
func (p part) mayBe(other part) bool {
	return p.mayHaveOwnerOf(other) && p.grant == other.grant && fold(p.member) == fold(other.member)
}

// mayHaveOwnerOf allows for an owner that goes by a name and by a number, as a project does.
func (p part) mayHaveOwnerOf(other part) bool {
	for _, name := range value.Keys(p.params, other.params) {
		a, b := value.Text(p.params[name]), value.Text(other.params[name])
		if a != b && ident.IsNumber(a) == ident.IsNumber(b) {
			return false
		}
	}
	return true
}

func (m Manager) owner(p part) string {
	id, _ := ident.Format(m.Resource.IAM.Of, p.params)
	return id
}

func (m Manager) id(p part) string {
	words := []string{m.owner(p), p.grant.role, p.member, p.grant.condition.title}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// locate finds the part that an id names. Of its condition, an id gives only the title.
func (m Manager) locate(id string, props value.Map) (part, error) {
	if p := m.declared(props); len(props) > 0 && m.id(p) == id {
		return p, nil
	}
	var p part
	owner := id
	if kind := m.Resource.IAM.Kind; kind != model.IAMPolicy {
		words := strings.Split(id, " ")
		// The owner's id may have spaces in it, and so may the title.
		role := 1 + max(0, slices.IndexFunc(words[1:], func(word string) bool {
			return strings.Contains(word, "roles/")
		}))
		title, form := role+1, " {role}"
		if kind == model.IAMMember {
			title, form = role+2, " {role} {member}"
		}
		if len(words) < title {
			return p, fmt.Errorf("the id %q does not have the form %s%s, with the title of any condition after it", id,
				m.Resource.IAM.Of, form)
		}
		owner, p.grant.role = strings.Join(words[:role], " "), words[role]
		p.member, p.grant.condition.title = strings.Join(words[role+1:title], ""), strings.Join(words[title:], " ")
	}
	var err error
	p.params, err = ident.Locate(m.Resource.Fields, m.ownerForms(), owner, nil, m.Settings)
	return p, err
}

func (m Manager) ownerForms() []model.Template {
	forms := []model.Template{m.Resource.IAM.Of}
	for _, form := range m.Resource.ID.Imports {
		owner, _, _ := strings.Cut(string(form), " ")
		if !slices.Contains(forms, model.Template(owner)) {
			forms = append(forms, model.Template(owner))
		}
	}
	return forms
}

// complete fills in a condition of which only the title is known.
func (p *part) complete(policy value.Map) error {
	title := p.grant.condition.title
	if title == "" || p.grant.condition.expression != "" {
		return nil
	}
	var found []grant
	for _, binding := range value.AsList(policy["bindings"]) {
		g := grantOf(binding)
		holds := p.member == "" || slices.Contains(memberSet(g.members(policy)), fold(p.member))
		if g.role == p.grant.role && g.condition.title == title && holds && !slices.Contains(found, g) {
			found = append(found, g)
		}
	}
	if len(found) > 1 {
		return fmt.Errorf("%s has %d conditions titled %q, so the id cannot tell them apart", p.grant.role, len(found),
			title)
	} else if len(found) == 1 {
		p.grant = found[0]
	}
	return nil
}
