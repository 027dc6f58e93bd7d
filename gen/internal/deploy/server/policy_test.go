package server_test

import (
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/model"
)

// vault is a box that holds data, in a region that cannot change.
func vault(t *testing.T, byDefault model.DeletionPolicy, program string) *deployed {
	t.Helper()
	m, life := boxes(with(field("region", text), immutable), field("note", text),
		&model.Field{Name: "deletionPolicy", Role: model.RoleDeletionPolicy, Type: text})
	m.Settings = append(m.Settings, &model.Field{Name: "deletionPolicy", Type: text})
	life.HoldsData, life.DeletionPolicy = true, byDefault
	box := newStack(t, m).resource("Box").up(program, `POST boxes?id=b `+north+` => {}`, getBox+north)
	box.restart(nil, `{}`)
	return box
}

const (
	north, south = `{"region":"north"}`, `{"region":"south"}`
	deleteBox    = `DELETE boxes/b => {}`
	replaced     = "region:UPDATE_REPLACE delete-first"
)

// recheck is the second Check, with no old inputs, that the engine makes of a resource to replace.
func (d *deployed) recheck(desired string) (*rpc.CheckResponse, error) {
	return d.provider.Check(d.t.Context(), &rpc.CheckRequest{Urn: d.urn, News: props(desired)})
}

func (d *deployed) diffWithNoCheck(desired string) error {
	_, err := d.provider.Diff(d.t.Context(),
		&rpc.DiffRequest{Urn: d.urn, Id: d.id, Olds: d.outputs, OldInputs: d.inputs, News: props(desired)})
	return err
}

func TestDataIsReplacedOnlyIfTheProgramSaysSo(t *testing.T) {
	for _, byDefault := range []model.DeletionPolicy{"", model.Prevent} {
		box := vault(t, byDefault, north)
		wantError(t, box.tryDiff(south), "changing region replaces boxes/b", "set its deletionPolicy to DELETE")
		const allowed = `{"region":"south","deletionPolicy":"DELETE"}`
		if err := box.tryDiff(allowed); err != nil {
			t.Fatal(err)
		}
		must(box.recheck(allowed))
		box.destroy(deleteBox)
	}
}

func TestLeaveToDeleteEndsWithTheLineThatGaveIt(t *testing.T) {
	wantError(t, vault(t, "", `{"region":"north","deletionPolicy":"DELETE"}`).tryDiff(south), "would be lost")
}

func TestAReplacementCanAbandonTheOldResource(t *testing.T) {
	box := vault(t, "", north)
	const program = `{"region":"south","box":"c","deletionPolicy":"ABANDON"}`
	wantError(t, box.tryDiff(program), "with only its deletionPolicy changed first")
	box.up(`{"region":"north","deletionPolicy":"ABANDON"}`)
	wantError(t, box.tryDiff(`{"region":"south","deletionPolicy":"ABANDON"}`), "give the new one another name")
	box.wantDiff(program, "box:UPDATE_REPLACE region:UPDATE_REPLACE")
	must(box.recheck(program))
	box.destroy()
}

func TestReplaceOnChangesIsGuardedToo(t *testing.T) {
	box := vault(t, "", north)
	const noted = `{"region":"north","note":"n"}`
	box.wantDiff(noted, "note:ADD")
	_, err := box.recheck(noted)
	wantError(t, err, "with replaceOnChanges, changing note replaces boxes/b")
}

// Under --replace the engine shows the provider no old state until it deletes that.
func TestAForcedReplacementStopsAtTheDelete(t *testing.T) {
	box := vault(t, "", north)
	must(box.recheck(north))
	wantError(t, box.tryDestroy(), "this update replaces boxes/b")
}

func TestAValueThatOnlyTheUpdateKnows(t *testing.T) {
	box := vault(t, "", north)
	box.wantDiff(`{"region":"?"}`, replaced)
	box.wantWarning("the update will fail if region")
	must(box.recheck(`{"region":"?"}`))

	// The engine deletes a dependent before it learns the value, and before it checks the program.
	box.restart(nil, `{}`)
	wantError(t, box.diffWithNoCheck(`{"region":"?","box":"b"}`), "replacing the resource that gives it region",
		"before you make this change")
}

func TestARefreshIsNotStoppedByWhatItFinds(t *testing.T) {
	box := vault(t, "", north).refresh(getBox + south)
	if err := box.diffWithNoCheck(`{"region":"north","box":"b"}`); err != nil {
		t.Error(err)
	}
	box.destroy(deleteBox)
}

func TestRemovalByDefaultAndBySetting(t *testing.T) {
	vault(t, "", north).destroy(deleteBox)
	vault(t, model.Abandon, north).destroy()

	box := vault(t, model.Prevent, north)
	wantProps(t, box.outputs, `{"deletionPolicy":"PREVENT"}`)
	wantError(t, box.tryDestroy(), "protected by default", "on the resource or on the provider")
	box.restart(nil, `{"deletionPolicy":"DELETE"}`)
	box.wantDiff(south, replaced)
	box.destroy(deleteBox)

	kept := vault(t, model.Abandon, north)
	kept.restart(nil, `{"deletionPolicy":"DELETE"}`)
	kept.destroy()

	own := vault(t, "", `{"region":"north","deletionPolicy":"PREVENT"}`)
	own.restart(nil, `{"deletionPolicy":"DELETE"}`)
	wantError(t, own.tryDestroy(), "has the deletionPolicy PREVENT")
}

// The first release wrote DELETE into every state's outputs, and into the inputs of an import.
func TestAPolicyThatNoProgramGaveCountsForNothing(t *testing.T) {
	box := vault(t, model.Prevent, north)
	box.outputs = props(`{"region":"north","deletionPolicy":"DELETE"}`)
	wantError(t, box.tryDestroy(), "protected by default")
	box.inputs = props(`{"region":"north","box":"b","deletionPolicy":"DELETE","__imported":true}`)
	wantError(t, box.tryDestroy(), "protected by default")
	wantProps(t, box.resource("Box").withID("boxes/b").refresh(getBox+north).inputs, `{"deletionPolicy":null}`)
}
