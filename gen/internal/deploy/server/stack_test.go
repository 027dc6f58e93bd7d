package server_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/deploy/server"
	"github.com/discogen/discogen/gen/internal/emit"
	"github.com/discogen/discogen/gen/internal/emit/provider"
	"github.com/discogen/discogen/gen/internal/infer"
	"github.com/discogen/discogen/gen/internal/infer/override"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/model/bundle"
	"github.com/discogen/discogen/gen/internal/read/discovery"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func casePath(name, file string) string {
	return filepath.Join("..", "..", "..", "..", "golden", "cases", name, file)
}

// golden infers the module of a golden case.
func golden(name string) *model.Module {
	path := casePath(name, "api.json")
	return inferred(must(discovery.Read(path, must(os.ReadFile(path)))))
}

func inferred(description *api.API) *model.Module {
	return must(infer.Run(infer.Input{Package: "test", API: description, Overrides: must(override.Load(false, nil))})).
		Modules[0]
}

// stack drives a provider as the engine does.
type stack struct {
	*script
	provider *server.Server
	module   *model.Module
	warnings []string
}

func newStack(t *testing.T, m *model.Module) *stack {
	t.Helper()
	for _, setting := range m.Settings {
		for _, name := range setting.Env {
			t.Setenv(name, "")
		}
	}
	s := &stack{script: newScript(t), module: m}
	s.restart(nil, `{"project":"p"}`)
	return s
}

// restart starts a new provider on the stack's module, as each run of the engine does.
func (s *stack) restart(hooks map[string]server.Hooks, settings string) {
	pkg := &model.Package{Header: model.Header{Name: "test", Version: "1.0.0"}, Modules: []*model.Module{s.module}}
	files := fstest.MapFS{}
	for path, content := range must(emit.Render(provider.BundleWriter{Header: pkg.Header}, pkg)) {
		files[path] = &fstest.MapFile{Data: content}
	}
	s.provider = must(server.New(must(bundle.Open(files)), hooks, nil))
	s.provider.Pause = 50 * time.Microsecond
	s.provider.Warn = func(_, message string) { s.warnings = append(s.warnings, message) }
	args := props(settings)
	args.Fields["endpoint"] = structpb.NewStringValue(s.url)
	must(s.provider.Configure(s.t.Context(), &rpc.ConfigureRequest{Args: args}))
}

var secretMark = regexp.MustCompile(`secret\((.*?)\)`)

// props reads JSON in which "?" is unknown and secret(x) is secret.
func props(text string) *structpb.Struct {
	text = strings.ReplaceAll(text, `"?"`, `"`+plugin.UnknownStringValue+`"`)
	text = secretMark.ReplaceAllString(text, `{"`+sig.Key+`":"`+sig.Secret+`","value":$1}`)
	parsed := &structpb.Struct{}
	return must(parsed, parsed.UnmarshalJSON([]byte(text)))
}

// wantProps checks the properties that want names. A null is one that has to be absent.
func wantProps(t *testing.T, got *structpb.Struct, want string) {
	t.Helper()
	for name, v := range props(want).AsMap() {
		if got, want := must(json.Marshal(got.AsMap()[name])), must(json.Marshal(v)); string(got) != string(want) {
			t.Errorf("%s\n got %s\nwant %s", name, got, want)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, and should have %q in it", err, part)
		}
	}
}

// deployed is one resource in a stack's state.
type deployed struct {
	*stack
	urn, id         string
	inputs, outputs *structpb.Struct
	timeout         float64
}

func (s *stack) resource(name string) *deployed {
	return &deployed{
		stack: s, urn: "urn:pulumi:dev::app::" + model.Token("test", s.module.Name, name) +
			"::My_Very-Long_Logical_Name",
	}
}

func (d *deployed) tryCheck(desired string) *rpc.CheckResponse {
	return must(d.provider.Check(d.t.Context(),
		&rpc.CheckRequest{Urn: d.urn, Olds: d.inputs, OldOutputs: d.outputs, News: props(desired)}))
}

func (d *deployed) check(desired string) *structpb.Struct {
	d.t.Helper()
	checked := d.tryCheck(desired)
	if len(checked.Failures) > 0 {
		d.t.Fatalf("check: %v", checked.Failures)
	}
	return checked.Inputs
}

func (d *deployed) wantFailures(desired string, want ...string) {
	d.t.Helper()
	var got []string
	for _, failure := range d.tryCheck(desired).Failures {
		got = append(got, failure.Reason)
	}
	if !slices.Equal(got, want) {
		d.t.Errorf("failures\n got %q\nwant %q", got, want)
	}
}

func (d *deployed) tryDiff(desired string) error {
	d.t.Helper()
	_, err := d.provider.Diff(d.t.Context(),
		&rpc.DiffRequest{Urn: d.urn, Id: d.id, Olds: d.outputs, OldInputs: d.inputs, News: d.check(desired)})
	return err
}

// wantDiff checks a plan, written as "path:KIND" for each change and then "delete-first" if so.
func (d *deployed) wantDiff(desired, want string) {
	d.t.Helper()
	diff := must(d.provider.Diff(d.t.Context(),
		&rpc.DiffRequest{Urn: d.urn, Id: d.id, Olds: d.outputs, OldInputs: d.inputs, News: d.check(desired)}))
	var words []string
	for _, path := range slices.Sorted(maps.Keys(diff.DetailedDiff)) {
		words = append(words, path+":"+diff.DetailedDiff[path].Kind.String())
	}
	if diff.DeleteBeforeReplace && len(diff.Replaces) > 0 {
		words = append(words, "delete-first")
	}
	got := strings.Join(words, " ")
	if got != want || (diff.Changes == rpc.DiffResponse_DIFF_NONE) != (want == "") ||
		(len(diff.Replaces) > 0) != strings.Contains(want, "REPLACE") {
		d.t.Errorf("diff to %s\n got %q, %v, replaces %v\nwant %q", desired, got, diff.Changes, diff.Replaces, want)
	}
}

// tryUp creates or updates the resource, and records what the engine would.
func (d *deployed) tryUp(desired string, requests ...string) error {
	d.t.Helper()
	d.expect(requests...)
	defer d.expect()
	checked := d.check(desired)
	var err error
	if d.id == "" {
		d.around("404", "")
		var created *rpc.CreateResponse
		created, err = d.provider.Create(d.t.Context(),
			&rpc.CreateRequest{Urn: d.urn, Properties: checked, Timeout: d.timeout})
		if err == nil {
			d.id, d.inputs, d.outputs = created.Id, checked, created.Properties
		}
	} else {
		var updated *rpc.UpdateResponse
		request := &rpc.UpdateRequest{
			Urn: d.urn, Id: d.id, Olds: d.outputs, OldInputs: d.inputs, News: checked, Timeout: d.timeout,
		}
		updated, err = d.provider.Update(d.t.Context(), request)
		if err == nil {
			d.inputs, d.outputs = checked, updated.Properties
		}
	}
	for _, detail := range status.Convert(err).Details() {
		if partial, ok := detail.(*rpc.ErrorResourceInitFailed); ok {
			d.id, d.inputs, d.outputs = partial.Id, checked, partial.Properties
		}
	}
	return err
}

// up is tryUp for a step that has to succeed and leave an empty preview.
func (d *deployed) up(desired string, requests ...string) *deployed {
	d.t.Helper()
	if err := d.tryUp(desired, requests...); err != nil {
		d.t.Fatal(err)
	}
	d.wantDiff(desired, "")
	return d
}

func (d *deployed) tryRead(requests ...string) error {
	d.t.Helper()
	d.expect(requests...)
	defer d.expect()
	read, err := d.provider.Read(d.t.Context(),
		&rpc.ReadRequest{Urn: d.urn, Id: d.id, Inputs: d.inputs, Properties: d.outputs})
	if err == nil {
		d.id, d.inputs, d.outputs = read.Id, read.Inputs, read.Properties
	}
	return err
}

func (d *deployed) refresh(requests ...string) *deployed {
	d.t.Helper()
	if err := d.tryRead(requests...); err != nil {
		d.t.Fatal(err)
	}
	return d
}

func (d *deployed) withID(id string) *deployed {
	d.id = id
	return d
}

func (d *deployed) wantID(want string) {
	d.t.Helper()
	if d.id != want {
		d.t.Errorf("the id is %q, want %q", d.id, want)
	}
}

func (d *deployed) tryDestroy(requests ...string) error {
	d.t.Helper()
	d.expect(requests...)
	defer d.expect()
	d.around(`{"name":"as it was"}`, "404")
	_, err := d.provider.Delete(d.t.Context(),
		&rpc.DeleteRequest{Urn: d.urn, Id: d.id, OldInputs: d.inputs, Properties: d.outputs})
	return err
}

func (d *deployed) destroy(requests ...string) {
	d.t.Helper()
	if err := d.tryDestroy(requests...); err != nil {
		d.t.Fatal(err)
	}
}

func (s *stack) invoke(name, args string, requests ...string) (*structpb.Struct, error) {
	s.t.Helper()
	s.expect(requests...)
	defer s.expect()
	response, err := s.provider.Invoke(s.t.Context(),
		&rpc.InvokeRequest{Tok: model.Token("test", s.module.Name, name), Args: props(args)})
	if len(response.GetFailures()) > 0 {
		s.t.Fatal(response.Failures)
	}
	return response.GetReturn(), err
}

func (s *stack) wantWarning(part string) {
	s.t.Helper()
	if len(s.warnings) != 1 || !strings.Contains(s.warnings[0], part) {
		s.t.Errorf("the warnings are %q, want one with %q in it", s.warnings, part)
	}
	s.warnings = nil
}
