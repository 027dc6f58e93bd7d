package override

import "testing"

func TestOnlyTheUpdateHasAStyle(t *testing.T) {
	_, err := Load(false, []Source{{Path: "o.yaml", Data: []byte(`resources:
  Gate: {update: {method: patch, style: overlay}}
  Barn:
    update: {method: patch, style: marge}
    updates: [{method: resize, style: merge}]`)}})
	const want = `o.yaml:4:36: "marge" is none of merge, overlay, replace; did you mean "merge"?
o.yaml:5:39: only the call under update has a style`
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
