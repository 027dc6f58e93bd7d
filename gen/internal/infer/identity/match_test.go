package identity_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/infertest"
	"github.com/discogen/discogen/gen/internal/model"
)

func TestAnItemIsPickedOutOfAListByWhatItsPathSays(t *testing.T) {
	id, user := "id:"+integer, fields("id:"+integer, "login")
	for _, c := range []struct{ path, item, want string }{
		{"{pet_id}", fields(id, "name"), "id"},
		{"{username}", fields(id, "name", "login"), "login"},
		{"{user_id}", fields(id, "user:"+user), "user.id"},
		{"{owner}/{pet}", fields(id, "name", "owner:"+user), "owner.login name"},
		{"{owner}/{pet}", fields(id, "name"), "no resource"},
		{"{video_id}", fields("name", "uri"), "no resource"},
	} {
		last := strings.Trim(c.path[strings.LastIndexByte(c.path, '{'):], "{}")
		schema := "{type: string}"
		if strings.HasSuffix(last, "_id") {
			schema = integer
		}
		list := operation("get", "", "", "{items: "+c.item+"}")
		paths := fmt.Sprintf("  /pets: {%s}\n  '/pets/%s': {parameters: [{name: %s, in: path, schema: %s}], "+
			"put: {summary: Add one}, delete: {}}\n", list, c.path, last, schema)
		got := []string{"no resource"}
		if r, _ := pet(paths, ""); r != nil {
			got = nil
			for _, match := range r.Lifecycle.Find {
				got = append(got, match.Wire)
			}
		}
		infertest.Equal(t, paths, strings.Join(got, " "), c.want)
	}
}

func TestAParameterThatNamesAnotherThingIsNotTheOwnID(t *testing.T) {
	id := "id:" + integer
	for _, c := range []struct {
		pets
		want string
	}{
		{pets{param: "user_id", schema: integer, pet: fields(id, "user:"+fields(id))}, "user.id"},
		{pets{param: "pet_name", written: fields("username"), pet: fields(id, "username")}, "given: pets/{username}"},
		{
			pets{param: "revision", schema: "{type: integer, description: Its number.}",
				pet: fields(id, "number:"+integer)},
			"number",
		},
	} {
		r, _ := pet(c.paths(), "")
		infertest.Equal(t, c.paths(), lastPart(r), c.want)
	}
}

func TestAnAssignedInThatHoldsNoIDIsAnError(t *testing.T) {
	paths := pets{param: "id", pet: fields("id", "tame:{type: boolean}", "tags:{items: "+fields("code")+"}")}.paths()
	for _, field := range []string{"tame", "tags", "tags.code"} {
		_, faults := pet(paths, "resources: {Pet: {assignedIn: "+field+"}}")
		if !strings.Contains(faults, "not one text") {
			t.Errorf("%s gives the faults %s", field, faults)
		}
	}
}

func TestAnArgumentThatMeansSomethingElseDoesNotNameTheResource(t *testing.T) {
	for _, c := range []struct {
		pets
		want string
	}{
		{pets{param: "id", written: fields("a", "petId"), pet: fields("a", "id")}, "given: pets/{pet_id}"},
		{pets{param: "petArn", written: fields("a", "petId"), pet: fields("a", "petArn")}, "petArn"},
		{
			pets{param: "id", written: fields("a", "petId:{type: string, description: That of an existing pet.}"),
				pet: fields("a", "id")},
			"id",
		},
	} {
		r, _ := pet(c.paths(), "")
		infertest.Equal(t, c.paths(), lastPart(r), c.want)
	}
}

func TestAVersionAtTheEndOfAPathIsNoNoun(t *testing.T) {
	r, _ := pet(pets{at: "pets/v4", param: "id", pet: fields("id", "name")}.paths(), "")
	infertest.Equal(t, "the last part", lastPart(r), "id")
}

func TestAnIDThatCreateAsksForIsAnInput(t *testing.T) {
	pet, _ := pet(pets{param: "userId", written: fields("userId"), pet: fields("userId", "a", "b")}.paths(), "")
	isInput := func(f *model.Field) bool { return f.Wire == "userId" && !f.Output }
	infertest.Equal(t, "userId is an input", slices.ContainsFunc(pet.Fields, isInput), "true")
}
