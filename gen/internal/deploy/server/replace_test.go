package server_test

import (
	"net/http"
	"testing"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

func (d *deployed) wantDeleteFirst(desired string, want bool) {
	d.t.Helper()
	diff := must(d.provider.Diff(d.t.Context(),
		&rpc.DiffRequest{Urn: d.urn, Id: d.id, Olds: d.outputs, OldInputs: d.inputs, News: d.check(desired)}))
	if diff.DeleteBeforeReplace != want {
		d.t.Errorf("delete-first is %v for %s", diff.DeleteBeforeReplace, desired)
	}
}

// With replaceOnChanges the engine makes a replacement of an update, and keeps the provider's order.
func TestReplaceOnChangesDeletesFirstWhereTheIDIsFixed(t *testing.T) {
	m, _ := boxes(field("note", text))
	box := newBox(t, m, `{}`, `{}`)
	box.wantDeleteFirst(`{"note":"n"}`, true)
	box.wantDeleteFirst(`{"note":"n","box":"c"}`, false)
}

// Were the new part written first, deleting the old one would take the access away.
func TestIAMPartThatMayBeTheSameIsDeletedFirst(t *testing.T) {
	const granted = getPolicy + `{"bindings":[{"role":"roles/r","members":["user:a"]}]}`
	binding := newStack(t, golden("iam")).resource("LockerIamBinding").
		up(onLocker+`"role":"roles/r","members":["user:a"]}`, granted)
	binding.wantDeleteFirst(onLocker+`"role":"roles/r","members":["user:b"]}`, true)
	binding.wantDeleteFirst(onLocker+`"role":"roles/other","members":["user:a"]}`, false)
	binding.wantDiff(onLocker+`"project":"123","role":"roles/r","members":["user:a"]}`,
		"project:UPDATE_REPLACE delete-first")
	binding.wantDiff(onLocker+`"project":"q","role":"roles/r","members":["user:a"]}`, "project:UPDATE_REPLACE")
}

func TestAnotherSpellingOfTheServersValueReplacesNothing(t *testing.T) {
	m, _ := boxes(with(field("network", text), immutable))
	const selfLink = `{"network":"https://example.invalid/v1/projects/p/global/networks/n"}`
	newBox(t, m, `{"network":"n"}`, selfLink).
		wantDiff(`{"network":"projects/p/global/networks/n"}`, "network:UPDATE_REPLACE delete-first")
	m.NameSynonyms = true
	box := newBox(t, m, `{"network":"n"}`, selfLink)
	box.wantDiff(`{"network":"projects/p/global/networks/n"}`, "")
	box.wantDiff(`{"network":"projects/q/global/networks/n"}`, "network:UPDATE_REPLACE delete-first")
}

func TestResumedCreateLeavesAnotherOwnersResourceAlone(t *testing.T) {
	const taken = poll + `{"done":true,"error":{"code":6,"message":"Taken."}}`
	dock := newDock(t)
	dock.provider.Pause = time.Hour
	dock.onRequest = func(*http.Request) { must(dock.provider.Cancel(t.Context(), nil)) }
	wantError(t, dock.tryUp(dockProgram, postDock+pending), "cancelled")
	dock.onRequest = nil
	dock.restart(nil, `{"project":"p"}`)

	dock.destroy(taken)
	wantError(t, dock.tryUp(dockProgram, taken, getDock+`{"berths":2}`), "import it")
	dock.refresh(taken).wantID("")
}
