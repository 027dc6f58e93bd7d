package provider_test

import (
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/provider"
	"github.com/discogen/discogen/gen/internal/emit/schema"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
)

func module(name string) *model.Module {
	fields := []*model.Field{{
		Name: "note", Python: "note", Wire: "note", Doc: "Prose.", Type: model.Type{Kind: model.KindString},
	}}
	call, docs := &model.Call{Verb: "GET", Path: "box"}, model.Docs{Doc: "Prose."}
	return &model.Module{
		ModuleInfo: model.ModuleInfo{Name: name, Doc: "Prose.", Settings: fields},
		Resources: []*model.Resource{{
			Token: model.Token("test", name, "Box"), Name: "Box", Docs: docs, Fields: fields,
			Aliases:   []string{model.Token("test", "old"+name, "Box")},
			Lifecycle: &model.Lifecycle{Create: call, Read: call},
		}},
		Functions: []*model.Function{{
			Token: model.Token("test", name, "getBox"), Name: "getBox", Docs: docs, Args: fields, Results: fields,
			Call: call,
		}},
		Objects: []*model.Object{{Name: "Lid", Doc: "Prose.", Fields: fields}},
	}
}

func render(t *testing.T, newTarget func(emit.Options) (emit.Target, error)) emit.Files {
	t.Helper()
	pkg := &model.Package{
		Header: model.Header{Name: "test", Version: "1.0.0"}, Modules: []*model.Module{module("a"), module("b")},
	}
	target, err := newTarget(emit.Options{Package: pkg.Header})
	if err != nil {
		t.Fatal(err)
	}
	files, err := emit.Render(target, pkg)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func embedded(t *testing.T) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	for path, content := range render(t, provider.New) {
		files[strings.TrimPrefix(path, "provider/")] = &fstest.MapFile{Data: content}
	}
	return files
}

func open(t *testing.T, files fs.FS) *bundle.Bundle {
	t.Helper()
	b, err := bundle.Open(bundle.Unpack(files))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestOnlyTheSchemaHasProse(t *testing.T) {
	files := embedded(t)
	for _, path := range []string{bundle.IndexFile, bundle.ModelFile("a"), bundle.ModelFile("b")} {
		content, err := fs.ReadFile(bundle.Unpack(files), path)
		if err != nil || bytes.Contains(content, []byte("Prose.")) {
			t.Errorf("%s has prose, or cannot be read (%v): %s", path, err, content)
		}
	}
	got, err := open(t, files).Schema()
	if want := render(t, schema.New)["schema.json"]; err != nil || !bytes.Equal(got, want) {
		t.Errorf("the embedded schema is not the schema target's: %v\n%s", err, got)
	}
}

func TestOnlyTheModuleInUseIsRead(t *testing.T) {
	files := embedded(t)
	delete(files, "bundle/models/b.json.zst")
	b := open(t, files)
	if _, r, err := b.Resource("test:olda/box:Box"); err != nil || r.Token != "test:a/box:Box" {
		t.Errorf("by a former token: %v, %v", r, err)
	}
	if _, _, err := b.Resource("test:b/box:Box"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("from the missing file: %v", err)
	}
	_, _, err := b.Function("test:a/getLid:getLid")
	if err == nil || err.Error() != "version 1.0.0 of the test provider has no test:a/getLid:getLid" {
		t.Errorf("no such function: %v", err)
	}
}

func TestAnotherFormatIsRefused(t *testing.T) {
	_, err := bundle.Open(fstest.MapFS{"bundle/index.json": {Data: []byte(`{"format":99}`)}})
	if err == nil || !strings.Contains(err.Error(), "generated in format 99") {
		t.Error(err)
	}
}
