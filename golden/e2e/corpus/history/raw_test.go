package history_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	discovery "google.golang.org/api/discovery/v1"

	"github.com/discogen/discogen/golden/e2e/harness"
)

// This file finds changes in the raw documents. It shares no code with discogen.

type document struct {
	Resources map[string]discovery.RestResource
	Schemas   map[string]discovery.JsonSchema
}

// archive returns the paths of a release's documents, by "api:version".
func archive(t *testing.T, release string) map[string]string {
	var module struct{ Dir string }
	output := harness.Run(t, t.TempDir(), []string{"GOWORK=off"}, "go", "mod", "download",
		"-json", "google.golang.org/api@"+release)
	_, object, _ := strings.Cut(output, "{") // after any progress lines
	if err := json.Unmarshal([]byte("{"+object), &module); err != nil {
		t.Fatal(err)
	}
	paths := map[string]string{}
	for _, pattern := range []string{"*/*/*-api.json", "*/*/*/*-api.json"} {
		found, _ := filepath.Glob(filepath.Join(module.Dir, pattern)) // The pattern is sound.
		for _, path := range found {
			var header struct{ Name, Version string }
			readJSON(t, path, &header)
			paths[header.Name+":"+header.Version] = path
		}
	}
	return paths
}

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// collection is one that can be created in and read from.
type collection struct {
	create    string // the method's id
	body      string // the schema's name
	updatable bool
}

func collections(resources map[string]discovery.RestResource, prefix string) map[string]collection {
	found := map[string]collection{}
	for name, r := range resources {
		create, ok := r.Methods["create"]
		if !ok {
			create, ok = r.Methods["insert"]
		}
		if get := r.Methods["get"]; ok && get.Response != nil {
			found[prefix+name] = collection{create.Id, get.Response.Ref,
				r.Methods["patch"].Id+r.Methods["update"].Id != ""}
		}
		maps.Copy(found, collections(r.Resources, prefix+name+"."))
	}
	return found
}

// finding is a change, or for the kind rewrapped a description that differs only in white space.
type finding struct{ kind, create, path, value string }

const rewrapped = "rewrapped"

func rawFindings(before, after *document) []finding {
	var findings []finding
	remaining := collections(after.Resources, "")
	for name, old := range collections(before.Resources, "") {
		current, ok := remaining[name]
		if !ok {
			findings = append(findings, finding{kind: "resource-removed", create: old.create})
			continue
		}
		w := walker{before: before, after: after, create: old.create}
		w.schemas(discovery.JsonSchema{Ref: old.body}, discovery.JsonSchema{Ref: current.body},
			"", old.updatable && current.updatable, nil)
		findings = append(findings, w.findings...)
	}
	return findings
}

type walker struct {
	before, after *document
	create        string
	findings      []finding
}

var (
	immutableMark = regexp.MustCompile(`(^|\.\s+)Immutable\.`)
	outputMark    = regexp.MustCompile(`(?i)output[ -]only`)
)

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

// schemas compares two schemas at a path. Mutable says that a program could change the value there in place.
func (w *walker) schemas(old, current discovery.JsonSchema, path string, mutable bool, within []string) {
	switch {
	case old.Ref != "" && slices.Contains(within, old.Ref):
		return
	case old.Ref != "":
		w.schemas(w.before.Schemas[old.Ref], current, path, mutable, append(slices.Clip(within), old.Ref))
		return
	case current.Ref != "":
		current = w.after.Schemas[current.Ref]
	}
	if old.Items != nil && current.Items != nil {
		w.schemas(*old.Items, *current.Items, path, mutable, within)
	}
	if old.AdditionalProperties != nil && current.AdditionalProperties != nil {
		w.schemas(*old.AdditionalProperties, *current.AdditionalProperties, path, mutable, within)
	}
	for _, value := range old.Enum {
		if !slices.Contains(current.Enum, value) {
			w.findings = append(w.findings, finding{"enum-value-removed", w.create, path, value})
		}
	}
	for name, was := range old.Properties {
		at := strings.TrimPrefix(path+"."+name, ".")
		is, ok := current.Properties[name]
		if !ok {
			w.findings = append(w.findings, finding{"property-removed", w.create, at, ""})
			continue
		}
		if was.Description != is.Description && squeezed(was.Description) == squeezed(is.Description) {
			w.findings = append(w.findings, finding{rewrapped, w.create, at, ""})
		}
		output := was.ReadOnly || is.ReadOnly || outputMark.MatchString(was.Description+is.Description)
		wasMutable := mutable && !output && !immutableMark.MatchString(was.Description)
		nowImmutable := wasMutable && immutableMark.MatchString(is.Description)
		if nowImmutable {
			w.findings = append(w.findings, finding{"now-replaces", w.create, at, ""})
		}
		w.schemas(was, is, at, wasMutable && !nowImmutable, within)
	}
}
