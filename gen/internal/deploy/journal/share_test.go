package journal

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/value"
)

func TestProcessesOfOneRunShareTheirEntries(t *testing.T) {
	folder := t.TempDir()
	open := func(run string) *Journal {
		j := &Journal{}
		if err := j.Share(folder, run); err != nil {
			t.Fatal(err)
		}
		return j
	}
	old, successor, stranger := open("run"), open("run"), open("another run")
	grant := Instance{Token: "grant", ID: "g"}
	err := successor.Note("renamed", func(e *Entry) {
		e.Stage, e.Declared, e.Inputs, e.Public = Written, grant, value.Map{"member": "hush"}, value.Map{"role": "r"}
	})
	if err != nil {
		t.Fatal(err)
	}
	others := func(j *Journal, deleted Instance) string {
		found, err := j.Explain("first", deleted)
		var inputs []value.Map
		for _, e := range found.Others {
			inputs = append(inputs, e.Inputs)
		}
		return fmt.Sprint(inputs, err)
	}
	if got := others(old, grant); got != "[map[role:r]] <nil>" {
		t.Errorf("the old provider sees %s", got)
	}
	got := others(stranger, grant) + others(old, Instance{Token: "grant", ID: "g", Account: "other"})
	if got != "[] <nil>[] <nil>" {
		t.Errorf("another run and another account see %s", got)
	}

	// A process that has ended holds no lock.
	if err := errors.Join(successor.shared.lock.Unlock(), successor.shared.file.Close()); err != nil {
		t.Fatal(err)
	}
	got = others(old, grant)
	if files, _ := os.ReadDir(folder); got != "[] <nil>" || len(files) != 4 {
		t.Errorf("afterwards the old provider sees %s, in %v", got, files)
	}
}

func TestAJournalOfAnotherFormatIsRefused(t *testing.T) {
	folder, old, newer := t.TempDir(), &Journal{}, &Journal{}
	if err := errors.Join(old.Share(folder, "run"), newer.Share(folder, "run")); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		text      string
		isRefused bool
	}{{`{"Format":2`, false}, {"}\n", true}} {
		if _, err := newer.shared.file.WriteString(step.text); err != nil {
			t.Fatal(err)
		}
		if _, err := old.Explain("urn", Instance{}); (err != nil) != step.isRefused {
			t.Errorf("after %q the error is %v", step.text, err)
		}
	}
}
