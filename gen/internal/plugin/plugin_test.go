package plugin_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/discogen/discogen/gen"
	"github.com/discogen/discogen/gen/internal/model/bundle"
	"github.com/discogen/discogen/gen/internal/plugin"
)

const (
	lighthouse = "testdata/lighthouse.yaml"
	overrides  = "testdata/overrides.yaml"
	lampURN    = "urn:pulumi:dev::app::lighthouse:lighthouse/lamp:Lamp::lamp"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func fromArgs(t testing.TB, args ...string) (*plugin.Server, error) {
	s := plugin.New("1.2.3", nil)
	_, err := s.Parameterize(t.Context(), withArgs(args))
	return s, err
}

func withArgs(args []string) *rpc.ParameterizeRequest {
	return &rpc.ParameterizeRequest{
		Parameters: &rpc.ParameterizeRequest_Args{Args: &rpc.ParameterizeRequest_ParametersArgs{Args: args}},
	}
}

func fromValue(t testing.TB, value []byte) (*plugin.Server, error) {
	s := plugin.New("1.2.3", nil)
	_, err := s.Parameterize(t.Context(), &rpc.ParameterizeRequest{
		Parameters: &rpc.ParameterizeRequest_Value{Value: &rpc.ParameterizeRequest_ParametersValue{Value: value}},
	})
	return s, err
}

func schemaOf(t testing.TB, s *plugin.Server) []byte {
	return []byte(must(s.GetSchema(t.Context(), &rpc.GetSchemaRequest{})).Schema)
}

type head struct {
	Name, Version, PluginDownloadURL string
	Parameterization                 struct {
		BaseProvider struct{ Name, Version string }
		Parameter    []byte
	}
}

func headOf(t testing.TB, s *plugin.Server) (h head) {
	return must(h, json.Unmarshal(schemaOf(t, s), &h))
}

func parameterOf(t testing.TB, args ...string) []byte {
	return headOf(t, must(fromArgs(t, args...))).Parameterization.Parameter
}

const firstLine = "discogen 1\n"

// unpack returns the files of a parameter.
func unpack(value []byte) map[string]string {
	zipped := bytes.TrimPrefix(value, []byte(firstLine))
	archive, files := must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))), map[string]string{}
	for _, file := range archive.File {
		files[file.Name] = string(must(fs.ReadFile(archive, file.Name)))
	}
	return files
}

func pack(files map[string]string) []byte {
	out := bytes.NewBufferString(firstLine)
	archive := zip.NewWriter(out)
	for name, content := range files {
		must(io.WriteString(must(archive.Create(name)), content))
	}
	must(0, archive.Close())
	return out.Bytes()
}

// without decodes a schema, and leaves out its parameter and any text under those keys.
func without(schema []byte, keys ...string) (decoded map[string]any) {
	must(0, json.Unmarshal(schema, &decoded))
	delete(decoded, "parameterization")
	var drop func(v any)
	drop = func(v any) {
		object, _ := v.(map[string]any)
		for key, member := range object {
			if _, isText := member.(string); isText && slices.Contains(keys, key) {
				delete(object, key)
			}
			drop(member)
		}
		list, _ := v.([]any)
		for _, item := range list {
			drop(item)
		}
	}
	drop(decoded)
	return decoded
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, and should have %q in it", err, part)
		}
	}
}

func TestThePackageIsTheOneThatGenerateWrites(t *testing.T) {
	for _, input := range []gen.Input{
		{Sources: []string{"redis", "pubsub"}},
		{Sources: []string{"pubsub"}, Package: "google"},
		{Sources: []string{lighthouse}, Overrides: []string{overrides}},
	} {
		out, args := t.TempDir(), input.Sources
		options := gen.GenerateOptions{Input: input, Out: out, Emit: []string{"schema", "provider"}}
		must(gen.Generate(t.Context(), options))
		for _, path := range input.Overrides {
			args = append(args, "--overrides", path)
		}
		added := must(fromArgs(t, args...))
		built, described := must(os.ReadFile(filepath.Join(out, "schema.json"))), schemaOf(t, added)
		if diff := cmp.Diff(without(built), without(described)); diff != "" {
			t.Errorf("the schemas differ (-built +parameterized):\n%s", diff)
		}

		value := headOf(t, added).Parameterization.Parameter
		for name, content := range unpack(value) {
			inBundle, _ := fs.ReadFile(bundle.Unpack(os.DirFS(filepath.Join(out, "provider"))), name)
			if strings.HasPrefix(name, bundle.Folder) && content != string(inBundle) {
				t.Errorf("%s is not the built provider's", name)
			}
		}

		prose, stored := []string{"description", "deprecationMessage"}, must(fromValue(t, value))
		if diff := cmp.Diff(without(described, prose...), without(schemaOf(t, stored), prose...)); diff != "" {
			t.Errorf("the schemas differ (-from the arguments +from the parameter):\n%s", diff)
		}
		if diff := cmp.Diff(headOf(t, added), headOf(t, stored)); diff != "" {
			t.Errorf("the parameter gives another package:\n%s", diff)
		}
	}
}

func TestThePackagesName(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "lamps.json")
	must(0, os.WriteFile(saved, []byte(`{"kind": "discovery#restDescription", "discoveryVersion": "v1", `+
		`"name": "lamps", "version": "v1", "rootUrl": "https://lamps.invalid/"}`), 0o644))
	for _, test := range []struct {
		args []string
		want string
	}{
		{[]string{"pubsub"}, "google"},
		{[]string{"pubsub", "redis"}, "google"},
		{[]string{saved}, "google"},
		{[]string{lighthouse}, "lighthouse"},
		{[]string{"pubsub", "--package", "acme"}, "acme"},
	} {
		s, said := plugin.New("1.2.3", nil), ""
		s.Warn = func(_, message string) { said += message }
		if got := must(s.Parameterize(t.Context(), withArgs(test.args))).Name; got != test.want {
			t.Errorf("%q gives the package %s, want %s", test.args, got, test.want)
		}
		if strings.Contains(said, "is named "+test.want) == slices.Contains(test.args, "--package") {
			t.Errorf("for %q the plugin says %q", test.args, said)
		}
	}
}

func TestTheParameterIsSmall(t *testing.T) {
	if size := len(parameterOf(t, "redis")); size > 12<<10 {
		t.Errorf("that of redis takes %d bytes", size)
	}
}

func TestTheParameterTellsNothingOfWhereItWasMade(t *testing.T) {
	want := parameterOf(t, lighthouse, "--overrides", overrides)
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata")))
	site := httptest.NewServer(http.FileServerFS(os.DirFS(dir)))
	defer site.Close()
	t.Chdir(dir)
	must(0, os.WriteFile("go.mod", []byte("module private.invalid/app\n"), 0o644))
	if !bytes.Equal(want, parameterOf(t, filepath.Join(dir, "lighthouse.yaml"), "--overrides", "overrides.yaml")) {
		t.Error("the parameter depends on the folder")
	}

	address := strings.Replace(site.URL, "//", "//ann:hush@", 1) + "/lighthouse.yaml?token=hush"
	held := fmt.Sprint(unpack(parameterOf(t, address, "--overrides", "overrides.yaml")))
	for _, text := range []string{"hush", "lighthouse.yaml", "overrides.yaml", "warns ships"} {
		if strings.Contains(held, text) {
			t.Errorf("the parameter holds %q", text)
		}
	}
}

func TestAConfig(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata")))
	config := filepath.Join(dir, "discogen.yaml")
	must(0, os.WriteFile(config, []byte("version: 1\nsources: [./lighthouse.yaml]\noverrides: [overrides.yaml]\n"+
		"package: {name: acme, version: 2.0.0, pluginDownloadUrl: 'https://acme.invalid/built'}\n"), 0o644))
	got := headOf(t, must(fromArgs(t, "--config", config)))
	text := fmt.Sprint(got.Name, "@", got.Version, got.Parameterization.BaseProvider, got.PluginDownloadURL)
	if text != "acme@2.0.0{discogen 1.2.3}" {
		t.Errorf("got %s", text)
	}
}

func TestBadArguments(t *testing.T) {
	for args, want := range map[string]string{
		"":                                   "no source is named\n\nThe discogen plugin makes",
		"--help":                             "--overrides PATH",
		"redis --emit go":                    "unknown flag: --emit",
		"redsi":                              `did you mean "redis"?`,
		"./absent.yaml":                      "absent.yaml: no such file",
		overrides:                            "overrides.yaml:1:1",
		"redis --config discogen.yaml":       "either sources or a config",
		"redis --package discogen":           "the plugin's own name",
		"redis --overrides " + overrides:     "overrides.yaml:1:",
		"redis:v1 redis:v1beta1 --package x": "would both be the module redis",
	} {
		_, err := fromArgs(t, strings.Fields(args)...)
		wantError(t, err, want)
	}
	bare := plugin.New("1.2.3", nil)
	_, err := bare.GetSchema(t.Context(), &rpc.GetSchemaRequest{})
	wantError(t, err, "pulumi package add discogen")
	_, err = bare.CheckConfig(t.Context(), &rpc.CheckRequest{})
	wantError(t, err, "no resources of its own")
}

func TestBadParameters(t *testing.T) {
	sound := parameterOf(t, lighthouse)
	edited := func(file, old, replacement string) []byte {
		files := unpack(sound)
		files[file] = strings.Replace(files[file], old, replacement, 1)
		return pack(files)
	}
	flipped := slices.Clone(sound)
	flipped[len(flipped)*2/3]++
	const upgrade, again = "): upgrade the discogen plugin", "): run `pulumi package add` again"
	for _, test := range []struct {
		value []byte
		want  string
	}{
		{[]byte("discogen 2\nanything"), "it has format 2, and this plugin reads up to 1" + upgrade},
		{edited(bundle.ModelFile("lighthouse"), `"lifecycle":{`, `"lifecycle":{"guarded":true,`),
			`the key "guarded", which this plugin does not know` + upgrade},
		{nil, again},
		{[]byte(`{"remote": {}}`), again},
		{sound[:len(sound)/2], again},
		{flipped, again},
	} {
		s, err := fromValue(t, test.value)
		if err == nil {
			_, err = s.Check(t.Context(), &rpc.CheckRequest{Urn: lampURN})
		}
		wantError(t, err, test.want)
	}
}

// testdata/parameter-1 was made of lighthouse.yaml and overrides.yaml. Stacks hold such values, so never make it anew.
func TestAStoredParameterDeploys(t *testing.T) {
	var requests []string
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests = append(requests,
			fmt.Sprintf("%s %s %s %s", r.Header.Get("Authorization"), r.Method, r.URL, must(io.ReadAll(r.Body))))
		fmt.Fprint(w, `{"id":"7","name":"north","coast":"east"}`)
	}))
	defer api.Close()
	s, ctx := must(fromValue(t, must(os.ReadFile("testdata/parameter-1")))), t.Context()
	props := func(values map[string]any) *structpb.Struct { return must(structpb.NewStruct(values)) }
	must(s.Configure(ctx, &rpc.ConfigureRequest{Args: props(map[string]any{"endpoint": api.URL, "token": "t"})}))

	inputs := props(map[string]any{"name": "north", "coast": "east"})
	created := must(s.Create(ctx, &rpc.CreateRequest{Urn: lampURN, Properties: inputs}))
	want := []string{`Bearer t POST /v1/lamps {"coast":"east","name":"north"}`, "Bearer t GET /v1/lamps/7 "}
	if created.Id != "lamps/7" || !slices.Equal(requests, want) {
		t.Errorf("made %s by %q", created.Id, requests)
	}
	diff := must(s.Diff(ctx, &rpc.DiffRequest{
		Urn: lampURN, Id: created.Id, OldInputs: inputs, Olds: created.Properties,
		News: props(map[string]any{"name": "south", "coast": "west"}),
	}))
	if got := fmt.Sprint(diff.Diffs, diff.Replaces); got != "[coast name] [coast]" {
		t.Errorf("changes and replaces %s", got)
	}
	for _, part := range []string{`"listInputs"`, `"name":"DeepRed"`} {
		if !bytes.Contains(schemaOf(t, s), []byte(part)) {
			t.Errorf("the schema lacks %s", part)
		}
	}
}
