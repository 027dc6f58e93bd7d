package server_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/infer/infertest"
)

func TestEachDesiredFieldHasARequestOfItsOwn(t *testing.T) {
	lamp := object("Lamp", "watts:int")
	_, methods := barns("paint", holding("light", lamp), holding("north", object("Wall", "height:int", "lock:bool")),
		holding("south", object("Gate", "height:int")))
	changes := object("Changes", "desiredPaint", holding("desiredBarnLamp", lamp), "desiredLock:bool",
		"desiredHeight:int")
	methods[2] = method("farms.barns.update", "PUT "+barnPath, object("Update", holding("update", changes)), nil)
	const before = `"paint":"red","light":{"watts":1},"north":{"height":1}`
	barn := newFarm(t, "", methods...).barn(before, "{"+before+"}")
	const after = `"paint":"blue","light":{"watts":2},"north":{"height":1,"lock":true}`
	put := func(change string) string { return `PUT ` + onBarn + ` {"update":{` + change + `}} => {}` }
	barn.up(inBarn(after), getBarn+"{"+before+"}", put(`"desiredBarnLamp":{"watts":2}`), getBarn+"{"+after+"}",
		put(`"desiredLock":true`), getBarn+"{"+after+"}", put(`"desiredPaint":"blue"`), getBarn+"{"+after+"}")
	// Two fields are called height, so nothing says which one desiredHeight is.
	wantError(t, barn.tryUp(inBarn(`"paint":"blue","light":{"watts":2},"north":{"height":2,"lock":true}`)),
		"no method that changes north.height")
}

func TestAListIsChangedByAddingAndRemoving(t *testing.T) {
	roles := infertest.ListOf(object("Role", "name"))
	_, methods := barns(holding("roles", roles))
	methods[2] = method("farms.barns.modifyRoles", "POST "+barnPath+":modifyRoles", object("Modify",
		holding("addRoles", roles), holding("removeRoles", infertest.ListOf(&api.Schema{Kind: api.String}))), nil)
	const before, after = `"roles":[{"name":"a"},{"name":"b"}]`, `"roles":[{"name":"a"},{"name":"c"}]`
	newFarm(t, "", methods...).barn(before, "{"+before+"}").up(inBarn(after), getBarn+"{"+before+"}",
		`POST `+onBarn+`:modifyRoles {"addRoles":[{"name":"c"}],"removeRoles":["b"]} => {}`, getBarn+"{"+after+"}")
}

func TestAFieldThatAPatchIsSaidNotToTakeFailsThePreview(t *testing.T) {
	for _, doc := range []string{
		"Patches a barn. Currently, you can only patch the paint_colour field.",
		"Patches a barn. Only the following fields can be modified: paintColour.",
		"Patches a barn. Only paintColour can be modified.",
		"Patches a barn. This cannot be used to update the stalls in it.",
	} {
		_, methods := barns("paintColour", "stalls:int")
		patchOf(methods).Query, patchOf(methods).Doc = nil, doc
		barn := newFarm(t, "", methods...).barn(`"stalls":1`, `{"stalls":1}`)
		barn.wantDiff(inBarn(`"stalls":1,"paintColour":"red"`), "paintColour:ADD")
		wantError(t, barn.tryUp(inBarn(`"stalls":2`)), "no method that changes stalls")

		newFarm(t, "resources: {Barn: {fields: {stalls: {immutable: false}}}}", methods...).
			barn(`"stalls":1`, `{"stalls":1}`).up(inBarn(`"stalls":2`), getBarn+`{"stalls":1}`,
			`PATCH `+onBarn+` {"stalls":2} => {}`, getBarn+`{"stalls":2}`)
	}
}

func TestPreconditions(t *testing.T) {
	_, methods := barns("note", "metageneration", "etag")
	patch := patchOf(methods)
	patch.Doc, patch.Query = "Patches a barn.", []*api.Field{
		holding("ifMetagenerationMatch", &api.Schema{Kind: api.String}),
		holding("ifMetagenerationNotMatch", &api.Schema{Kind: api.String}),
	}
	live := func(n, note string) string {
		return `{"note":"` + note + `","metageneration":"` + n + `","etag":"e` + n + `"}`
	}
	write := func(n string) string {
		return `PATCH ` + onBarn + `?ifMetagenerationMatch=` + n + ` {"etag":"e` + n + `","note":"b"} => `
	}
	barn := newFarm(t, "conventions: {ifMatch: true}", methods...).barn(`"note":"a"`, live("1", "a"))
	var matched []string
	barn.onRequest = func(r *http.Request) { matched = append(matched, r.Header.Values("If-Match")...) }
	barn.up(inBarn(`"note":"b"`), getBarn+live("2", "a"), write("2")+`412 {"error":{}}`,
		getBarn+live("3", "a"), write("3")+`{}`, getBarn+live("4", "b"))
	if !slices.Equal(matched, []string{"e2", "e3"}) {
		t.Errorf("If-Match was %q", matched)
	}
}

func TestAFieldGoesAlongWithTheOneThatNeedsAMethod(t *testing.T) {
	barn, methods := barns("edition", "tier")
	methods = append(methods, method("farms.barns.upgrade", "POST "+barnPath+":upgrade", barn, nil))
	const rule = "resources: {Barn: {updates: [{method: upgrade, for: [edition], args: {edition: edition, tier: " +
		"tier}}]}}"
	const first, second, third = `"edition":"a","tier":"1"`, `"edition":"a","tier":"2"`, `"edition":"b","tier":"3"`
	newFarm(t, rule, methods...).barn(first, "{"+first+"}").
		up(inBarn(second), getBarn+"{"+first+"}", `PATCH `+onBarn+`?updateMask=tier {"tier":"2"} => {}`,
			getBarn+"{"+second+"}").
		up(inBarn(third), getBarn+"{"+second+"}", `POST `+onBarn+`:upgrade {`+third+`} => {}`, getBarn+"{"+third+"}")
}

func TestAnImportedValueThatAnOutputShowsIsNoChange(t *testing.T) {
	_, methods := barns("size", "sizeNow")
	methods[2] = method("farms.barns.resize", "POST "+barnPath+":resize", object("Resize", "size"), nil)
	const rules = `resources: {Barn: {fields: {size: {inputOnly: true}, sizeNow: {output: true}},
  updates: [{method: resize, args: {size: size}, into: sizeNow}]}}`
	barn := newFarm(t, rules, methods...).resource("Barn").withID("farms/f/barns/b")
	barn.refresh(getBarn + `{"sizeNow":"s"}`)
	barn.wantDiff(inBarn(`"size":"s"`), "")
	barn.wantDiff(inBarn(`"size":"m"`), "size:ADD")
}
